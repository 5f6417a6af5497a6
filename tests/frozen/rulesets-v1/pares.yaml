# An invented game: four cards, and side bets on matching ranks instead of matching suits.
extends: mano-a-mano
about:
  title: Pares
  summary: Four tricks, a bet on the best pair, and a prize for three of a kind

table:
  players: [2, 4]

deal:
  cards: 4

tricks:
  tie_break: nobody           # two tricks each is a draw...
  all_tied: carry-over        # ...whose value goes to the winner of the next hand

bets:
  envido: null
  pares:
    decided_by: count
    count: {kind: same-rank, cards: 2, bonus: 30, values: {1: 13}}
    until: own-card
    interrupts: [truco]
    calls:
      pares: {adds: 2}
      suben: {free: {min: 1, max: 5}, after: [pares, suben], times: 2}
  terna:
    decided_by: count
    count: {kind: same-rank, cards: 3, values: {1: 13}, otherwise: nothing}
    announce: {each: 4, compulsory: false}
    cancels: [pares]
    interrupts: [truco, pares]
    calls:
      terna: {role: announce}

match:
  target: 21

examples:
  - name: Aces are the best pair
    record: |
      players: Ana, Beto
      hand
      deal Ana: 12o 12c 4e 5b; deal Beto: 1o 1c 6e 7b
      Ana: pares; Beto: suben 3; Ana: quiero; Ana: 54; Beto: 56
      Beto: mazo
    score: [1, 5]
  - name: A terna cancels the pares
    record: |
      players: Ana, Beto
      hand
      deal Ana: 12o 12c 4e 5b; deal Beto: 6o 6c 6e 7b
      Ana: pares; Beto: terna
      Ana: mazo
    score: [0, 5]
  - name: A drawn hand is carried over
    record: |
      players: Ana, Beto
      hand
      Ana: truco; Beto: quiero
      Ana: 3e; Beto: 4c; Ana: 2o; Beto: 5c; Ana: 6b; Beto: 10o; Beto: 12e; Ana: 11b
      hand
      Beto: truco; Ana: no quiero
    score: [0, 3]

# An invented game: five cards and five tricks, where the late tricks matter most.
extends: argentino
about:
  title: Cinco
  summary: Five tricks, an envido of three cards, and a ladder that climbs to five

table:
  players: [2, 4]

deal:
  cards: 5

tricks:
  tie_break: latest-trick     # so saving a card pays
  lead_after_tie: tie-maker

bets:
  truco:
    calls:
      vale-cinco: {worth: 5, after: [vale-cuatro], say: [vale 5]}
  envido:
    count: {cards: 3, bonus: 30}

duels: null

examples:
  - name: Two tricks are not enough
    record: |
      players: Ana, Beto
      hand
      Ana: 1e; Beto: 4c; Ana: 3o; Beto: 5c; Ana: 6b; Beto: 10o; Beto: 2e; Ana: 11b; Beto: 7o; Ana: 4e
    score: [0, 1]
  - name: With tricks level, the last one won decides
    record: |
      players: Ana, Beto
      hand
      Ana: 1e; Beto: 4c; Ana: 3o; Beto: 5c; Ana: 6b; Beto: 10o; Beto: 2e; Ana: 11b; Beto: 12o; Ana: 12e
    score: [0, 1]
  - name: The envido needs three of a suit
    record: |
      players: Ana, Beto
      hand
      deal Ana: 7o 6o 1e 3b 2c; deal Beto: 10c 11c 4c 5e 4b
      Ana: envido; Beto: quiero; Ana: 7; Beto: 34
      Ana: truco; Beto: retruco; Ana: vale cuatro; Beto: vale 5; Ana: no quiero
    score: [0, 6]

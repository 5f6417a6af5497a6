about:
  title: Tute for partners
  summary: Ten tricks with the Spanish pack; card points, and ten for the last trick.
  terms: {trumps: triunfos, turn_up: pinte}
table: {players: [4]}
deck: {suits: spanish, ranks: [1, 2, 3, 4, 5, 6, 7, 10, 11, 12]}
deal: {cards: 10, turn_up: 1, dealer_keeps: true}
ranking: [1, 3, 12, 11, 10, 7, 6, 5, 4, 2]
trumps: {kind: turned-suit}
tricks:
  won_by: led-suit
  must: [follow-suit, head, trump]
  pays:
    card_points: {1: 11, 3: 10, 12: 4, 11: 3, 10: 2}
    last_trick: 10
bets:
  tricks: {decided_by: tricks}
leaving: {allowed: false}
match: {target: 301}
fouls:
  revoke: {remedy: award, points: 50, booked: last}
examples:
  - name: The last trick adds ten
    record: |
      players: Ana, Beto, Caro, Dani
      hand
      deal Ana: 1e 3e 7e 2b 12b 2c 10c 6o 11o 7c
      deal Beto: 2e 5e 12e 3b 6b 1c 5c 7o 12o 11b
      deal Caro: 10e 11e 4o 4b 7b 4c 3c 1o 10o 11c
      deal Dani: 4e 6e 5o 1b 5b 12c 6c 2o 3o 10b
      turn-up: 2o
      Ana: 1e; Beto: 2e; Caro: 10e; Dani: 4e
      Ana: 3e; Beto: 5e; Caro: 11e; Dani: 6e
      Ana: 7e; Beto: 12e; Caro: 4o; Dani: 5o
      Dani: 1b; Ana: 2b; Beto: 3b; Caro: 4b
      Dani: 5b; Ana: 12b; Beto: 6b; Caro: 7b
      Ana: 2c; Beto: 1c; Caro: 4c; Dani: 12c
      Beto: 5c; Caro: 3c; Dani: 6c; Ana: 10c
      Caro: 1o; Dani: 2o; Ana: 6o; Beto: 7o
      Caro: 10o; Dani: 3o; Ana: 11o; Beto: 12o
      Dani: 10b; Ana: 7c; Beto: 11b; Caro: 11c
    score: [53, 77]
  - name: A revoke costs fifty
    record: |
      players: Ana, Beto, Caro, Dani
      hand
      turn-up: 2o
      Ana: 1e; Beto: 2e; Caro: 10e; Dani: 4e
      Ana: 3e; Beto: 5e; Caro: 11e; Dani: 6e
      Ana: 7e; Beto: 12e; Caro: 4o; Dani: 5o
      Dani: 1b; Ana: 2b; Beto: 3b; Caro: 4b
      Dani: 5b; Ana: 12b; Beto: 6b; Caro: 7b
      Ana: 2c; Beto: 1c; Caro: 4c; Dani: 12c
      Beto: 5c; Caro: 3c; Dani: 6c; Ana: 10c
      Caro: 1o; Dani: 2o; Ana: 6o; Beto: 7o
      Caro: 10o; Dani: 10b; Ana: 11o; Beto: 12o
      Beto: 11b; Caro: 11c; Dani: 3o; Ana: 7c
    score: [103, 77]
    findings: [revoke]

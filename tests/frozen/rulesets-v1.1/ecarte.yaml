about:
  title: Short Écarté
  summary: Five tricks and a turned trump; three tricks score 1, all five score 2.
table: {players: [2]}
deck: {suits: french, ranks: [7, 8, 9, 10, J, Q, K, A]}
deal: {cards: 5, turn_up: 1}
ranking: [K, Q, J, A, 10, 9, 8, 7]
trumps: {kind: turned-suit}
tricks:
  won_by: led-suit
  must: [follow-suit, head, trump]
  pays: {to: most-tricks, every_trick: 2}
bets:
  point: {decided_by: tricks}
leaving: {allowed: false}
match: {target: 5}
fouls:
  revoke: {remedy: hand-over-bet}
examples:
  - name: Three tricks score one
    record: |
      players: Ana, Beto
      hand
      deal Ana: Kh Qh Ks 8d 7c
      deal Beto: 9h 8h As Jd Qc
      turn-up: 7h
      Ana: Kh; Beto: 8h
      Ana: Qh; Beto: 9h
      Ana: Ks; Beto: As
      Ana: 8d; Beto: Jd
      Beto: Qc; Ana: 7c
    score: [1, 0]
  - name: The vole scores two
    record: |
      players: Ana, Beto
      hand
      turn-up: 7h
      Ana: Kh; Beto: 8h
      Ana: Qh; Beto: 9h
      Ana: Ks; Beto: As
      Ana: Jd; Beto: 8d
      Ana: 7c; Beto: 9d
    score: [2, 0]
  - name: A revoke loses the point
    record: |
      players: Ana, Beto
      hand
      turn-up: 7h
      Ana: 8d; Beto: 8h
      Beto: Ks; Ana: 7s
      Beto: Qs; Ana: 8s
      Beto: Jd; Ana: 9d
      Beto: Kc; Ana: 7c
    score: [1, 0]
    findings: [revoke]

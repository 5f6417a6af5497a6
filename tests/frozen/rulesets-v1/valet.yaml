# An invented game that extends nothing: 32 French cards, played two at a time, with a doubling stake.
about:
  title: Valet
  summary: A piquet pack, plays of two cards, and the jack and nine of the turned suit as trumps

table:
  players: [2, 4]

deck:
  suits: french
  ranks: [7, 8, 9, 10, J, Q, K, A]
  names: {jass: trump 1, manille: trump 2}

deal:
  cards: 6
  turn_up: 1

ranking: [A, 10, K, Q, J, 9, 8, 7]

trumps:
  kind: turned-suit
  ranks: [J, 9]
  stand_in: 7

tricks:
  cards_per_play: 2
  plays_rank_by: high-card
  lead_after_tie: same-leader
  all_tied: dealer

bets:
  stake:
    decided_by: tricks
    when: own-turn
    calls:
      double: {worth: 2}
      redouble: {worth: 4, after: [double]}
      capot: {worth: 8, after: [redouble]}
  point:                      # the best three cards, of any suits, with the turn-up shared
    decided_by: count
    count: {kind: any-cards, cards: 3, with_turn_up: true, values: {A: 11, K: 4, Q: 3, J: 2, 9: 0, 8: 0, 7: 0}}
    until: first-card
    showdown: {decided_by: cards, ties: farthest-from-mano}
    calls:
      point: {worth: {max: [2, gap]}, declined: 1}

say: {accept: accept, decline: decline, leave: fold, concede: good}

special_hands:
  last-stand: {sides: one, within: 2, play_for: 4, give_up_for: 2}

match:
  target: 16

examples:
  - name: The jack of the turned suit beats a pair of aces
    record: |
      players: Ana, Beto
      hand
      turn-up: 8♥
      Ana: double; Beto: accept
      Ana: A♠ A♣; Beto: J♥ 7♣; Beto: 10♦ 8♣; Ana: K♦ K♠
    score: [0, 2]
  - name: The point is worth the gap between the scores
    record: |
      players: Ana, Beto
      score: 9-3
      hand
      turn-up: 10♥
      deal Ana: K♠ Q♠ 9♣ 8♣ 7♦ J♦; deal Beto: A♦ 10♣ 9♠ 8♠ 7♠ Q♥
      Beto: point; Ana: accept
      Beto: fold
    score: [10, 9]

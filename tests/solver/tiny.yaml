format: 1
name: tiny
table: {players: [2]}
deck: {suits: spanish, ranks: [1, 2, 3]}
deal: {cards: 2}
ranking: [3, 2, 1]
tricks: {lead_after_tie: mano, tie_break: latest-trick, all_tied: mano}
bets:
  truco:
    decided_by: tricks
    base: 1
    when: own-turn
    calls:
      truco: {worth: 2}
match: {target: 3}

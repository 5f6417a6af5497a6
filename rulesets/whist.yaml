# Short whist, without honours.
format: 1
name: whist
about:
  title: Whist
  summary: Short whist to 5, a point for each trick over six
  few_sources: true
  sources:
    - The English club laws of whist, 71-72 and 81-82, in excerpts
    - trapapps.com and paloaltobridge.org, in excerpts
  own_choices: [leaving, fouls.revoke.booked]

table: {players: [4]}
deck:
  suits: french
  ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]
deal: {cards: 13, turn_up: 1, dealer_keeps: true}
ranking: [A, K, Q, J, 10, 9, 8, 7, 6, 5, 4, 3, 2]
trumps: {kind: turned-suit}

tricks:
  won_by: led-suit
  must: [follow-suit]
  pays: {each_over: 6}

bets:
  tricks: {decided_by: tricks}
leaving: {allowed: false}
match: {target: 5}

fouls:
  revoke: {remedy: award, points: 3, booked: last, cannot_win: true}

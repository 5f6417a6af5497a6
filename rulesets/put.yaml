# English Put, for two. The first trick has no special weight, and an accepted put is for the game.
format: 1
name: put
about:
  title: Put
  summary: The English ancestor, for two, to 5
  few_sources: true
  sources:
    - Hoyle's Games, at childrensnursery.org.uk/hoyles-games
    - Enquire Within Upon Everything, at bennetdictionary.com/put-card-game
  own_choices: [tricks.all_tied, bets.truco.base, leaving]

table:
  players: [2]

deck:
  suits: french
  ranks: [4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2, 3]

ranking: [3, 2, A, K, Q, J, 10, 9, 8, 7, 6, 5, 4]

tricks:
  lead_after_tie: same-leader
  tie_break: nobody           # trick and tie
  all_tied: nobody            # our choice

bets:
  truco:
    decided_by: tricks
    base: 1                   # our choice: the old texts are unclear on a hand with no put
    when: leading
    calls:
      put: {worth: game, say: [I put]}

leaving:
  takes_out: side             # our choice: a hand may be thrown in at any time

say: {accept: accept, decline: decline, leave: fold}

match:
  target: 5

bots:
  bluff_one_in: 20            # a put is for the whole game

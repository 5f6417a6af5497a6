names: Ana, Beto, Caro, Dani, Eva, Fito, Gabi, Hugo
ruleset: ruleset
players: players
sides: sides
solo: solo
score: score
hand: hand
deal: deal
turn-up: turn-up
result: result
target: target
mano: mano
trick: trick
tie: tie
award: award
void: void
title: "{title}. Fill this in, then run: truco referee FILE"
about-players: in playing order, from the mano
about-score: before the first hand
about-chips: chips before the first hand
about-hand: each deal starts with a line like this
example: "Write what happened, in order. Anything after # is ignored, like this example:"
about-deal: optional; ? is a card nobody saw
about-turn-up: face up on the table
cards-spanish: "Cards: a number and e, b, o or c, as in 7o. 7x if the suit is forgotten; unknown if the card is."
cards-french: "Cards: as in 7♥ or 7 of hearts. 7x if the suit is forgotten; unknown if the card is."
calls: "Calls: {calls}."
chips: "Chips: raise to {amount}, raise by {amount}, all in."
answers: "Answers: {answers}."
counts: "Counts: \"{name}: 27\", \"{name}: {concede}\", \"{name}: shows\" and the cards."
poker: "Claims: \"{name}: two pair K 7\", \"{name}: {concede}\", \"{name}: shows\" and the cards."
last: "End a hand with the score that the table wrote, if any, as in \"{result}: {score}\"."
bad-path: "A record cannot name the ruleset \"{path}\". Rename the file without ; # or braces."
bad-players: "Separate the players with commas, and leave ; # and braces out of their names."
written: "Wrote {path}. Fill it in with any text editor."

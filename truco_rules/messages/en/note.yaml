not-a-count: "{name} said {count}, which no hand can count, so it is not a declaration."
early-card: "{name} did not play again, so the early card took effect when the turn came."
void: The referee annulled this hand. It scores nothing, and the same mano plays the next.
on-trust: The record does not settle this hand, but the table's {written} is a possible outcome, so it is taken on trust.
makes-no-difference: The record does not give {facts:nor}, but the points are the same either way.
some-slip: "On every reading of the record some action was not allowed, but it does not show which, or why."
left-alone: "{name} left the hand alone, as these rules allow, and the side played on with {partners:and}."
left-with-side: "{name} went to the deck, which under these rules also takes out {partners:and}."
winner-in-doubt: "No winner is declared: the points left undetermined could have given the game to {sides:or} first."
turn-up-assumed: "The record does not give the turn-up. This ruling, and anything that it calls proved, assumes one that fits the play; with another there would be a foul. Add a \"turn-up:\" line to settle it."
duels: "This hand is played as duels: {pairs:and}."
duel: "{first} against {second}"

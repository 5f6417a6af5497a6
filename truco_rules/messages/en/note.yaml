not-a-count: "{name} said {count}, which no hand can count, so it is not a declaration."
early-card: "{name} did not play again, so the early card took effect when the turn came."
void: The referee annulled this hand. It scores nothing, and the same mano plays the next.
on-trust: The record does not settle this hand, but the table's {written} is a possible outcome, so it is taken on trust.
makes-no-difference: The record does not give {facts:or}, but the points are the same either way.
some-slip: No reading of the forgotten cards makes every action legal, but the record does not show which was at fault.

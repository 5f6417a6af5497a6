not-a-count: "{name} said {count}, which no hand can count, so it is not a declaration."
early-card: "{name} did not play again, so the early card took effect when the turn came."
void: The referee annulled this hand. It scores nothing, and the same mano plays the next.
on-trust: The record does not settle this hand, but the table's {written} is a possible outcome, so it is taken on trust.
makes-no-difference: The record does not give {facts:nor}, but the points are the same either way.
left-alone: "{name} left the hand alone, as these rules allow, and the side played on with {partners:and}."
left-with-side: "{name} went to the deck, which under these rules also takes out {partners:and}."
winner-in-doubt: "No winner is declared: that hangs on the points left undetermined."
turn-up-assumed: "The record does not give the turn-up. This ruling assumes one that fits what was played and said. Add a \"turn-up:\" line to be sure."
duels: "This hand is played as duels: {pairs:and}."
duel: "{first} against {second}"
counts-accept: "No answer to {call} is written, but the counts show that it was accepted."
card-chooses: "{side} played a card, and so chose to play the hand."
struck-card: "{name} never replaced the card that was struck out, so it counts as a forgotten one. Those who followed it are not at fault."
trick-after-end: "The hand was already decided, so this trick changes nothing."
settled-later: "This hand alone does not settle its points, but only this outcome fits what follows, so it is taken on trust."

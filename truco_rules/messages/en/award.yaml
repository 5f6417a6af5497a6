took-tricks: "{side} took {tricks:trick|tricks} {tricks:and}."
earliest-trick: "{side} took {tricks:trick|tricks} {tricks:and}. With a tie or with tricks level, the earliest trick won decides."
latest-trick: "{side} took {tricks:trick|tricks} {tricks:and}. With a tie or with tricks level, the latest trick won decides."
nearest-live: Nobody still in the hand took a trick, so it goes to {side}, nearest the mano.
all-tied-mano: Every trick was tied, which gives the hand to the side nearest the mano.
all-tied-dealer: Every trick was tied, which gives the hand to the dealer's side.
all-tied-nobody: Every trick was tied, so nobody scores the hand.
all-tied-carry-over: Every trick was tied, so the hand's value is carried over to the next.
drawn: The tricks were level, so nobody scores the hand.
carried: Carried over from a hand in which every trick was tied.
left: "{sides:and} went to the deck."
folded: "{sides:and} folded."
left-early: "{side} went to the deck at the very start, which pays {worth}."
ran: "{side} chose not to play the {hand}."
base: With no call accepted, the hand is worth {worth}.
raised-to: With {call} accepted, the hand is worth {worth}.
special: The {hand} is worth {worth}.
declined: "{side} declined {call}, which pays {worth}."
declined-raise: "{side} declined {call}, which pays what stood after {before}: {worth}."
withdrawn: "{side} left with {call} unanswered, and so gives up what had been accepted before it."
accepted: "Accepted: {calls}, worth {worth}."
accepted-by-score: "Accepted: {calls}, worth {worth} at {score} in a game to {target}."
best-stated: "{name} stated the best count: {count}."
proved: The known cards prove it.
on-trust: It is taken on trust; the known cards neither prove nor disprove it.
tie-nearest: Equal counts go to the seat nearer the mano.
tie-farthest: Equal counts go to the seat farther from the mano.
conceded: The opponents conceded to {side}.
has-count: "{name} has {count}"
cards-decide: "The cards decide: {counts:and}."
whatever-the-rest: Whatever the unknown cards are, the best count is with {side}.
stated-stand-in: The count stated by {names:and} stands in for unknown cards, on trust.
true-count-unknown: "The opponent's count was false, and the true counts are not all known."
by-result: "The record does not show who won it; this follows from what the table wrote or did next."
on-every-reading: "It goes this way on every reading of what the record leaves out."
cancelled: The {by} cancelled the {bet}.
not-yet-settled: The {bet} is not counted yet, since an opponent could still contest it.
unopposed: "{names:and} announced {bet}, unopposed, which is worth {each} each."
given-up: "{names:and} announced {bet} and the opponents gave it up, which is worth {each} each."
contested: Both sides announced {bet} and nobody bet, so the better scores {worth}.
rival-false: The opponents' {bet} was false.
by-referee: Awarded by the referee.
reason: "Reason: “{reason}”."
cites: It cites article {number}, which is not in this ruleset.
pot: The pot held {total}, of which {own} {own:was|were} the winner's own.
stake-lost: This stake went to {side}.
others-folded: The other bettors folded.
layer-tricks: Only {sides:and} can win this layer of the pot, so the tricks are ranked again between them.
unmatched: "Nobody matched {n} {n:chip|chips} that {side} put in for the {bet}, so {n:it goes|they go} back."
pot-returned: The chips put in for the {bet} go back.
refused-opening: "{side} refused the {bet}, which has a price."
fine-paid: Paid to {sides:and}.
fine-short: Paid to {sides:and}, as far as the chips went.
fine-received: Paid by {side}.
shown: "The cards that the table saw make that count; the rest are not known."
basis-leader-lacks: "That is what the side ahead lacks to win."
basis-half-lacks: "That is what the side ahead lacks to end the half it is in."
all-tied-mano-of-several: "Every trick was tied, so of those tied in the last one, the nearest to the mano takes the hand."
all-tied-dealer-of-several: "Every trick was tied, so of those tied in the last one, the farthest from the mano takes the hand."
still-open: "The record stops while a bet on the {bet} was still possible, so it is counted as it stands."
the-tricks: "tricks"
made-of: "It is made up of {sum}."
not-collected: "A side that denied its {by} collects no {bet}."
whichever-tricks: "The tricks give the hand to this side, whichever way the forgotten ones went."
from-the-sheet: "The record does not show how this was won; it is taken from the score sheet."
the-rest: "What was left open so far comes to this, whichever way it went."
one-short: "It is cut, since a side that fouled so stops one short of the target."
every-trick: "{side} took every trick, which scores {n}."
tricks-over: "{side} took {n} {n:trick|tricks}, and each over {over} scores 1."
card-points: "The tricks of {side} hold {n} card points."
card-points-from: "The tricks of {side} hold at least {n} card points."
times-the-stake: "Each point counts as the stake, {worth}."
nobody-scores: "Nobody scores."
last-trick: "{side} took the last trick that was won, which decides."
tied-call: "{side} called over a card on the table and only tied it, which loses the hand."
all-tied-last-tied: "Every trick was tied, so of those who tied the last one, the nearest to the mano takes the hand."
wrong-challenge: "{side} claimed that a {bet} had been denied, and none was."
backed-down: "{side} backed down with {bet}, which pays {worth}."
reserved: "{name} had the {count}, which is worth {n} in all."
with-last-trick: "That includes {n} for the last trick."
plain: "The hand is worth {worth}."
however-it-ended: "The record stops short, but every way of finishing the hand gives this."

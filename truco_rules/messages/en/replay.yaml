card-unseen: unseen card
card-suitless: "{rank}, suit forgotten"
card-spanish-0: "{rank} of swords"
card-spanish-1: "{rank} of clubs"
card-spanish-2: "{rank} of coins"
card-spanish-3: "{rank} of cups"
card-french-0: "{rank} of spades"
card-french-1: "{rank} of clubs"
card-french-2: "{rank} of diamonds"
card-french-3: "{rank} of hearts"
no-such-match: "There is no match {number}: the file holds {n}. Choose one with --match."
several-matches: This is match 1 of {n} in the file. Choose another with --match N.
no-such-hand: "There is no hand {number} to replay: the first is {first} and the last is {last}."
no-hands: This match has no hands to replay. Each starts with a "hand" line.
unreadable-secret: This line cannot be read. It is not shown, as it may give away cards; "truco referee" says what is wrong.
not-in-variation: A variation keeps the hand's deal, turn-up and mano. Move this line out of the brackets.
quiz-needs-input: The quiz reads its answers from standard input, so give the record as a file.
written: Wrote {path}.
seen-by: as {name} saw it
seen-by-note: Comments, marks and variations are left out. Each hand is judged only on what {name} saw and heard, so the referee's ruling may differ.
hand: Hand {number}
hand-heading: "{hand} (mano: {mano})"
score-to: "{scores} (to {target})"
chips: "Chips: {scores}"
points-column: To {target}
chips-column: Chips
deal: The deal
duel: "Duel: {names:and}"
outcome: "Result: {score}"
so-far: "So far: {score}"
line-trick: "Trick: {text}"
line-award: "The referee awards {who}: {text}"
line-void: The hand is annulled
play: "{cards}"
play-unknown: "{n:an unknown card|unknown cards}"
hide: "{cards} face down"
hide-unknown: "{n:a card|cards} face down"
show: shows {cards}
aside-supplied: implied, not recorded
aside-struck: no effect
aside-early: played early, counts now
assumed: The record leaves cards out, so the order of play shown is one reading among several. The points are those on which all agree.
trick-open: The record does not settle trick {number}.
trick-nobody: Trick {number} is tied.
trick-taken: Trick {number} to {name}.
stops: Play stops here, with {names:or} to act.
is-unreadable: unreadable
is-illegal: illegal
is-undetermined: undetermined
is-unfinished: unfinished
no-points: no points
instead: Variation, instead of {move}
line-result: "This line: {summary} → {score}"
mano: mano
left: out
watching: watching
no-chips: no chips
untraced: "{n} of these gone"
turn-up: Turn-up
trumps: Trumps
holds: Holds
trick: Trick {number}
moves: Moves
variation: Variation
your-line: Your line
variations: Instead of this
leave-variation: Leave the variation
go-to-hand: Go to a hand
page-keys: "Keys: ← → step, n p hand, v variation, Esc leave it, f finding."
key-back: Back
key-forward: Next
key-finding: Finding
key-first: Start of the hand
key-last: End of the hand
link: Link to this position
link-copied: Link copied
key-bar: "←→ step|n p hand|v variation|t try|f finding|? help|q quit"
key-bar-variation: "←→ step|Esc leave variation|v variation|t try|? help|q quit"
more-notes: j k scroll
help: Keys
help-forward: Next step
help-back: Step back
help-ends: Start, end of the hand or variation
help-hands: Next, previous hand
help-go: Go to a hand
help-finding: Next, previous finding
help-enter: Enter a variation
help-leave: Leave the variation
help-try: Try another action from this position
help-scroll: Scroll the notes
help-quit: Quit
help-signs: "▸ to act|* took the trick|= tied|(7o) face down|⚑ finding|✎ comment|+1 variations"
at-the-end: This is the end.
no-findings: There are no findings.
no-variation: There is no variation here. Press t to try one.
nothing-to-try: The hand is over here. Step back to try another action.
try: Try an action
try-hint: Choose with ↑ ↓ and Enter, or type it
try-more: Press t to play on.
cancel: Esc cancel
quiz-start: Step forward with →. You are asked before each of this player's actions.
quiz-ask: What would you do?
quiz-same: That is what was played.
quiz-other: Something else was played.
quiz-tally: "Mistakes: {mistakes}. Same as the record: {same} of {asked}."
quiz-holding: You hold {cards}.
quiz-prompt: Type a number or an action; Enter shows it; q quits.
quiz-not-offered: That is not one of the choices.
quiz-sound: "A sound choice."
quiz-mistake: "A mistake."
quiz-unproved: "Nothing proves it wrong."
quiz-ungraded: "This one cannot be graded."

standard-input: standard input
versus: v
score: "{scores}."
winner: Game to {side}.
walkover: Game to {side} by a walkover.
on-time: Game to {side} on time.
series: "In the best of {n}: {scores}."
series-winner: Series to {side}.
already-won: This line names {named}, but by the score the win goes to {side}. Correct one or the other.
table-wrote: The table wrote {written}.
clean: No fouls.
findings: "{n} {n:finding|findings}, at {lines:line|lines} {lines:and}."
provisional: The record leaves {n} {n:hand|hands} undetermined, so this score counts only what is certain.
unreadable: "No ruling: {n} {n:problem|problems} in the record must be fixed first."
hand: "Hand {number} (mano: {mano}) → {score}"
award: "{side} {points} {bet}"
bet-penalty: penalty
bet-award: award
note: Note
for-the-foul: For the foul at line {line}.
cite-line: "[line {line}]"
cite: "[line {line}, {rule}]"
cite-house-rule: "[line {line}, {rule} in {place}]"
article: "Article {number}: “{text}”"
article-number: Article {number}.
article-text: "“{text}”"
place: Line {line}, column {column}
stops: The record stops here.
to-act: "{names:or} to act: {options:or}."
play-card: "{n:a card|cards}"
hide-card: "{n:a card|cards} face down"
code-out-of-turn: Out of turn
code-answer-owed: Answer owed
code-nothing-to-answer: Nothing to answer
code-call-not-allowed: Call not allowed
code-bad-amount: Bad amount
code-card-not-held: Card not held
code-duplicate-card: Duplicate card
code-play-not-allowed: Play not allowed
code-hand-over: Hand over
code-match-over: Game over
code-misdeal: Misdeal
code-false-count: False count
code-false-flor: False flor
code-denied-flor: Denied flor
code-not-shown: Not shown
code-score-mismatch: Score sheet
code-trick-mismatch: Trick
code-undetermined: Undetermined
code-unreadable: Unreadable
list-name: Ruleset
list-players: Players
list-about: About
list-few-sources: "* Rests on few sources: check it against your own rulebook."
basis: Ruled from {scores}, in a game to {target}, with {mano} as mano.
basis-chips: Ruled from stacks of {scores}, with {mano} as mano.
basis-seats: Seated in the order {names}.
bet-tricks: "tricks"
bet-result: "for the hand"
ask: "Ask"
assume: "--assume \"{line}\""
try: "Then add {lines:or}."
try-such-as: "Then add it, as in {lines:or}."
code-revoke: "Revoke"

listening: The referee's desk is at {address}
other-addresses: If the phone does not reach it, try {addresses:or}
one-match: The desk takes one game at a time, and another starts at line {line}. Take it out of the text.
unknown-rulebook: This desk has no rulebook called "{name}". Choose one under Rulebooks, or start the server with --ruleset and its file.
no-rulebook: The record names no rulebook. Choose one under Rulebooks.
too-long: The desk takes up to {limit} characters. Keep only the disputed hand, or download the text and use truco referee.
too-slow: There was no ruling within {seconds} seconds. Keep only the disputed hand, or download the text and use truco referee.
testimony: testimony
testimony-instead: testimony, in place of {old:and}
assumes-turn-up: The turn-up is only assumed.
counts-awaited: No count from {names:or} so far.
in-hand: "Hand {number}: {question}"
answer-one: "{answer}, to one call…"
has: has
tie: Tied
forgotten: Nobody remembers
points: Points (negative to deduct)
poker: Declares…
ranks: The ranks that were named, if any
article: Under which article?
no-article: No article
reason: The reason, if you give one
move-play: Card…
move-forgotten: Forgotten card
move-hide: Face down…
move-deal: Was holding…
move-claim: Count…
move-show: Shows…
move-turn-up: Turned up…
move-trick: Who took the trick…
move-result: The table wrote…
move-award: My own award…
move-void: Annul the hand
move-mano: Who was mano…
move-hand: Next hand
move-hand-duels: Hand of duels
move-hand-team: Team hand
move-remark: Remark…
move-score: Score before the hand
title: Referee's desk
language: Language
disputes: Disputes
new: New dispute
rulebook: Rulebook
players: Players
in-teams: "{n} against {n}"
alone: "{n}, solo"
names: Names in playing order, from the mano
player: Player {n}
first-player: Mano
chips: Chips before the hand
target: Game to
kind: Kind of hand
start: Start
paste: Paste a record
drafts: Kept on this phone
untitled: No names yet
delete: Delete
delete-draft: Delete this dispute? It is kept nowhere else.
to-tables: To the playing tables
undo: Undo
tab-hand: Hand
tab-ruling: Ruling
tab-rivals: Rulebooks
tab-text: Text
print: Print
who: Who? Tap a name.
more: More…
group-cards: Cards
group-calls: Calls
group-answers: Answers
group-counts: Counts
group-table: The table and the referee
suitless: Nobody remembers the suit
other-number: Another number
done: Done
cancel: Cancel
line: Line {n}
change: Change it
insert: Add a step before it
retype: Or retype it
changing: In place of line {n}
inserting: Before line {n}
stands-own: The record's rulebook
stands-other: These rule differently
stands-any: Choose a rulebook
stands-same: These give the same score and findings
stands-unfit: These cannot read this hand
adopt: Use this rulebook
about-text: Type or paste here. truco referee gives the same ruling on this text.
download: Download
working: Ruling…
no-ruling: No ruling for now.
unreachable: The server does not answer. What you enter is kept on this phone.
failed: The server could not do that. What you entered is kept on this phone.
not-kept: This browser is not saving. Download the text before you leave the page.

title: Ruling
findings-foul: Findings
findings-undetermined: What the record leaves open
findings-unreadable: Lines to fix
hands: The record, hand by hand
not-judged: Hand {number} (not judged)
rules: The rules applied
article: Article {number}.
line: line {line}
assumed: assumed
hides: face down
shows: shows
trumps-match: With {turned} turned up, {trumps:and} {trumps:is a trump, which matches|are trumps, which match} any card.
makes-group: "{cards} count as {group}, which is {bet}."
if-so: With “{line}” the score is {scores:or}.
for-example: "For example:"
line-hand: New hand
line-mano: Mano
line-deal: Dealt to {name}
line-turn-up: Turned up
line-trick: Trick
line-award: Awarded to {name}
line-void: Hand annulled
line-result: The table wrote
check: To check this ruling
program: Program
record-hash: Record file (SHA-256)
ruleset-hash: Ruleset settings (SHA-256)
command: Command
referee: Referee's signature
date: Place and date

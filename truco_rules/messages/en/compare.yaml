needs-two: "This record has no \"ruleset:\" line, so give at least two rulesets to compare."
agree: These rulebooks rule alike on this record.
part: The rulebooks part at line {line}.
part-same-score: The rulebooks part at line {line}, but reach the same score.
score: Score
status: Verdict
status-clean: No fouls
status-foul: Has findings
status-undetermined: Undetermined
status-unreadable: Unreadable
line: Line {line}
more-lines: They differ on {n} more {n:line|lines}; --json lists them all.
finding: "{finding} ({player})"
trick: Trick {n} to {side}
trick-tied: Trick {n} tied
winner: Game to {side}
void: Hand annulled
to-act: "{names:or} to act"
opening: Starts at {score}
sentence: "{text}."
nothing-here: No foul, and nothing is scored on this line.
reads-this: This line can be read.
pair-parts: "{names:and} part at line {line}: {source}"
setting: “{name}” ({key})
cause-single: "The cause is {keys}. With only that changed, {changed} rules here as {other} does."
cause-along: "The cause is {keys}. With that changed, and {along:and} to keep the ruleset valid, {changed} rules here as {other} does."
cause-any: "No single setting is the cause. With any one of these {n} changed, {changed} rules here as {other} does."
cause-together: "No single setting is the cause. With these {n} changed together, {changed} rules here as {other} does."
later: "The rest of the difference between the verdicts comes from:"
not-set: not set
default: by default

progress: Judging
counted: "{n} {n:match|matches} counted."
some-left-out: "{n} more {n:is|are} listed below and not counted."
player: Player
partnership: Partnership
played: Played
won: Won
lost: Lost
points-for: For
points-against: Against
difference: Diff
fouls: Fouls
left-out: Not counted
notes: Notes
why-unfinished: "Unfinished: the record stops at {score}, before anyone has won."
why-undetermined: "Undetermined: the record does not settle the {lines:hand|hands} at {lines:line|lines} {lines:and}. Only {score} is certain; \"truco referee\" says what is missing."
why-unreadable: "Unreadable at line {line}: {problem}"
same-player: "{names:and} are counted as one player."
copy: The match at {place} is the same as the one at {first}. Both are counted; remove one if it is a copy.
corrected: The match at {place} is counted as {score}, by the rules. The table wrote {written}.
chips-and-points: Some matches were played for chips and others for points. The table adds them together.

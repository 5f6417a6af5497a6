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
series-played: Series
series-won: Won
series-lost: Lost
games: Games
rank: Place
title: Standings
players: Players
results: Results
group: "{tag} {value}"
no-group: With no {tag}
beside: "{name} (with {partners:and})"
walkover: walkover
on-time: on time
not-played: not played
marked: "{score} ({how})"
left-out: Not counted
notes: Notes
why-unfinished: "Unfinished: the record stops at {score}, before anyone has won."
why-undetermined: "Undetermined: the record does not settle the {lines:hand|hands} at {lines:line|lines} {lines:and}. Only {score} is certain; \"truco referee\" says what is missing."
why-unreadable: "Unreadable at line {line}: {problem}"
why-series: "Unfinished series: it stands at {won} in games, and is the best of {n}. Its games are counted, but nobody has won it."
why-copy: "A copy of the match at {first}, which is counted. If it is another game, give the two different tags, such as \"round: 1\" and \"round: 2\"."
same-player: "{names:and} are counted as one player."
copy: The match at {place} has the same sides and score as the one at {first}. Both are counted; remove one if it is a copy.
corrected: The match at {place} is counted as {score}, by the rules. The table wrote {written}.
chips-and-points: Some matches were played for chips and others for points. The table adds them together.
namesakes: "{name} is in {pairs:and}, and is counted as a different person in each. If those are one side, write its names alike."
behind-on-time: The match at {place} goes to {side} on time, though they were not ahead at {score}.
series-on-time: The series at {place} stopped on time at {won} in games, and goes to {side}.
between-them: "{names:and} are separated by the result between them."
several-orders: The rulesets of these matches rank in different orders. The table follows {ruleset}.
no-such-tag: "No match has a \"{tag}:\" line. Add one to each header, or use a tag that they have: {tags}."
sheet-written: The spreadsheet is saved as {path}.

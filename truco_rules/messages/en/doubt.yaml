facts: The record does not give {facts:nor}.
count: the {bet} {names:count|counts} or the cards of {names:and}
turn-up: the turn-up
layers: the cards that decide the upper layers of the pot
unfinished: the end of the hand
sheet: The players may have taken the score to be {sheets:or}, not {score}, and that changes what this hand allowed or was worth.
outcomes: "It could be {outcomes:or}."
outcome: "{changes:and} (to {score})"
no-points: no points so far
others: something else
scores-nothing: Only what is certain is counted.
referred: The rules leave the {lines:foul|fouls} at {lines:line|lines} {lines:and} to the referee. Write the decision in this hand as "award NAME:" with the points (0 for none), or as "void".
trick: "the cards or the winner of trick {number}"
answer: "the answer to the call at line {line}"
kind: "whether this was a team hand or duels"
earlier-score: "the score that the earlier hands left"
stacks-unknown: "The earlier hands leave the stacks unknown, so this one cannot be judged. Add a \"result:\" line to the hand before."
suspects: "Not everything in this hand can be as recorded, and the record cannot say which is at fault: {suspects:or}."
suspect: "{name} at line {line} ({what})"
suspect-line: "line {line} ({what})"
cut-short: "So much is forgotten that the search for cards that fit was cut short. What it did not rule out is taken as possible, and a foul may have gone unseen."
outcome-alone: "{changes:and}"
as-is: "{text}"
line-said: "{name}: {words}"
tie: "tie"
accepted: "It was accepted"
duels: "Duels"
team: "A team hand"
ask-trick: "Who took trick {number}?"
ask-count: "Who had the best {bet}?"
ask-answer: "Was the call at line {line} accepted? If it was never made, take it out."
ask-kind: "Was this a team hand, or duels?"
ask-turn-up: "Which card was turned up?"
ask-cards: "Which cards did {name} hold?"
ask-result: "What did the table write after this hand?"
line-in-hand: "hand {number}: {line}"
line-trick: "trick {number}: {name}"
line-result: "result: {score}"
line-deal: "deal {name}: {cards}"
line-turn-up: "turn-up: {cards}"
line-duels: "hand pica-pica"
line-team: "team hand"

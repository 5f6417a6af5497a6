facts: The record does not give {facts:nor}.
count: the {bet} {names:count|counts} or the cards of {names:and}
tricks: the cards or the winner of {tricks:trick|tricks} {tricks:and}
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

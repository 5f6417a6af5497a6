empty: There is no match here. A record starts with "ruleset:" and "players:" lines; "truco new argentino" prints one to fill in.
empty-folder: The folder {path} has no .truco files.
several-matches: A second match starts here. Use parse_records for text with more than one.
no-players: 'The header needs a line such as "{players}: Ana, Beto", in playing order.'
no-ruleset: The header needs a "{ruleset}:" line, or give --ruleset. The built-in ones are {names:and}.
needs-hand-line: This comes at the end of a hand. Move it below the play, or add a line saying "{hand}" above it.
header-in-hand: This belongs in the header, above the play. If it is the score after the hand, write "{result}:" instead.
header-needs-colon: Put a colon after "{word}".
near-header: "\"{name}\" is not a header. Did you mean \"{near}\"? If it is a tag of your own, give it a less similar name."
near-keyword: "\"{text}\" is not a statement. Did you mean \"{near}\"?"
not-a-statement: '"{text}" cannot be read. Start with who did it, as in "{name}: 3x", or write "{trick}: {name}", "{result}: 12-9" or "{hand}". {remark}'
nothing-after-colon: Nothing follows "{label}:". Write what happened, or remove the line.
nothing-said: This says nothing. Write a card, a call or an answer.
said-twice: "\"{what}\" is already given at line {line}. Keep one of the two."
twice-in-hand: This hand already has "{what}" at line {line}. Keep one, or add a "hand" line if a new hand starts here.
stray-colon: This colon is out of place. Write one action as "NAME:" and what was done, and separate actions with ";".
stray-brace: This "}}" closes no comment. Remove it, or open the comment with "{{".
stray-bracket: This ")" closes no variation. Remove it, or open the variation with "(".
unclosed-comment: This comment is never closed. End it with "}}", before any other comment starts.
unclosed-variation: This variation is never closed. End it with ")".
variation-needs-action: Brackets hold another way to play the action before them, and there is none here. If this happened, remove the brackets; for a comment, use {{ }}.
question-mark: '"?" is a card only in a deal line. For a card that nobody recalls, write "{unknown}".'
bad-name: "\"{name}\" will not do as a name. Separate players with commas, and use 1 to {limit} characters without : ; # or brackets."
keyword-name: A player cannot be called "{name}", which is a word of the notation. Add an initial in front.
same-name: Two players are called "{name}". Add an initial to tell them apart.
too-many-players: A table has at most 8 players.
near-player: No player is called "{name}". Did you mean "{near}"?
unknown-player: No player is called "{name}". The players are {names:and}.
table-size: "{ruleset} is played by {sizes:or} players, not {players}. List everyone, separated by commas."
needs-solo: "{players} players cannot form two sides. Add the line \"sides: solo\"."
no-solo: "{ruleset} is played in two sides. Remove this line."
bad-sides: "Write \"sides: solo\" if everyone plays alone, or remove this line."
bad-suits: "Write \"suits: en\" for s h d c, or \"suits: pt\" for e c o p."
bad-target: The target must be a whole number from 1 to {limit}.
target-with-chips: A game for chips has no target. Give the stacks with "score:".
bad-score: "\"{text}\" is not a score. Write one number for each side, as in {example}."
score-size: This score has {given} {given:number|numbers}, but there are {sides} sides. Write one for each, none below zero.
no-chips: Nobody has any chips. Give each side's stack.
bad-award: "An award is a whole number, and may cite its grounds, as in \"award Ana: 2, article 12: the others came late\"."
score-far-past: No game to {target} ends at {points}. Correct the score, or give the target that was played to.
game-unfinished: Nobody has won at {score}, yet another game follows. Give its final score; a game won on time needs a record of its own.
game-missing: Game {number} of the series is missing. Add its score.
bad-best-of: A series is the best of an odd number of games, up to {limit}. Write a number such as 3.
too-many-games: That makes {n} games, in a series that is the best of {length}. Correct the games, or the "{best_of}:" line.
series-of-two-sides: A series is between two sides. Record each of these games by itself.
walkover-or-time: A game is won by a walkover or on time, not both. Remove one of the two lines.
time-needs-score: "A game won on time needs the score at which it stopped. Add a line such as \"{score}: 21-17\"."
play-in-reason: This reason seems to hold another statement. Put that on a line of its own, or leave out the colon.
unknown-article: The ruleset has no article {number}. Cite one that it has ({numbers}), or add this one to it.
amount-too-large: This number is past the limit of {limit}.
whole-number: An amount or count must be a whole number, with no sign or separator.
by-or-to: "\"raise {amount}\" can mean two things. Write \"raise to {amount}\" for the total, or \"raise by {amount}\" for the increase."
needs-amount: "\"{word}\" needs an amount, as in \"{example}\"."
accept-or-raise: This could accept the {call}, or raise with another. Write just "quiero", or just "{call}".
two-at-once: "\"{word}\" is two things at once. Write each as an action of its own, each call followed by its answer."
not-an-answer: "\"{word}\" is not an answer under the rules, however it sounds. If the player really said \"{near}\", write that."
several-meanings: "\"{word}\" means different things at different tables. Write {options:or}."
near-call: "\"{word}\" is not a call or a card in {ruleset}. If the player really said \"{near}\", write that; a sound-alike is no call."
unknown-phrase: '"{word}" is not a call, an answer or a card in {ruleset}. Here it could be a card, {options:or}. If it was only table talk, put # before it.'
bad-poker-claim: These ranks do not fit that hand. Give each once, most significant first, as in "two pair K 7".
which-cards: Say which cards.
not-a-card: "\"{word}\" is not a card. Write the rank and then the suit: {letters:or}."
not-a-spanish-card: "\"{word}\" is not a card. Write the rank as a number (10, 11 and 12 for the face cards) and then the suit: {letters:or}."
not-in-deck: This deck has no {card}. Its ranks are {ranks:and}.
card-left-out: This deck has no {card}. Check the suit, or the ruleset.
ambiguous-suit: "In \"{word}\", c could be clubs or copas (hearts), and nothing in this match settles which. Add \"suits: en\" or \"suits: pt\" to the header, or write ♣ or ♥."
ambiguous-name: "\"{word}\" could be {options:or}. Write the card itself."
trump-number: trump number {n}
needs-turn-up: This name depends on the card turned up. Add a "turn-up:" line to the hand, or write the card itself.
incomplete-deal: Give {cards} different cards for every player still in the game, and {turn_up} turned up.
line-too-long: This line is past the limit of {limit} characters, so the rest of the file is not read. Is it a text file?
comment-too-long: A comment runs past the limit of {limit} characters, so the rest of the file is not read. Is its "}}" missing?
variations-too-deep: Variations are nested past the limit of {limit}, so the rest of the file is not read.
hand-too-long: This hand is past the limit of {limit} statements, so the rest of the file is not read.
match-too-long: This match is past the limit of {limit} statements, so the rest of the file is not read. Start each game with a "ruleset:" line.
match-too-large: This match is past the limit of {limit} characters, so the rest of the file is not read.
too-many-hands: This match is past the limit of {limit} hands, so the rest of the file is not read. Start each game with a "ruleset:" line.
too-many-findings: There are more findings from here on, past the limit of {limit} that are listed for one match.
too-many-annotations: "This match is past the limit of {limit} comments, remarks and brackets, so the rest of the file is not read."
leaves-or-concedes: "\"{word}\" leaves the hand, yet this player plays on. If it only gave up the count, write \"{concede}\"."
penalty-is-award: "Write a penalty as \"award NAME: 2\" for the side that gains the points, or \"award NAME: -2\" for the side that loses them."
not-a-header: '"{text}" cannot be read. Write the score as "{score}: 12-9", the points that win as "{target}: 15", and play as "{name}: 3x". {remark}'
remark: 'If it is only a remark, put # before it.'
remark-if-no-fact: 'Do not turn it into a remark if it says what happened: the ruling would miss it.'
not-a-variation: What is in brackets cannot stand for the action before it, and would not count. If it happened, write it on a line of its own with no brackets; for a comment, use {{ }}.
play-in-header: This stands above the first "{hand}" line. If it is play, move it below; if it is the score, write both numbers on one line.
play-in-tag: '"{text}" seems to tell of the play, but stands among the titles and tags. Write it below a "{hand}" line, with the name of a player first. If it is no part of the play, put # before it.'
score-in-tag: '"{text}" may be the score. If so, write it once, as "{score}:" and a number for each side. If not, put # before it.'
target-in-tag: '"{text}" may be the points that win the game. If so, write them once, after "{target}:". If not, put # before it.'
rule-in-tag: '"{text}" states a rule, which only the "{ruleset}:" line can do. Name there a ruleset that has it ("truco rules list" shows them), and remove this line.'
special-needs-score: At this score it is no {hand}. Give the score before the hand, in a "{score}:" line.
whose-score: '"{text}" does not say clearly which side has what. Write it as "{example}".'
unclear-teams: It is not clear who plays with whom. Write "Ana & Caro vs Beto & Dani", or after "{players}:" list everyone in playing order, with commas.
teams-differ: These teams are not made of the players listed, who are {names:and}.
not-partners: '{names:and} are not partners. Write what each did, one after the other.'
which-player: 'Say who did this: {names:or}.'
true-count: Only cards can show that the count was really {count}. Write them after "{example}:", with ? for any that nobody saw.
answer-without-call: Nobody has called {call} in this hand. Write that call first, with its player.
call-or-card: '"{word}" could be a call or a card here. Write "{call}" or "{card}".'
tag-in-hand: '"{name}" is no player. If this only explains the lines above, put # before it; if it adds something that happened, write that as an action.'
hand-or-trick: This could be a new deal or a trick. Write "{hand} {number}" or "{trick} {number}".
player-in-tag: '"{text}" may say who was mano. If so, write "mano: {name}". If not, put # before it.'
no-duels: "{ruleset} has no duels for {players} players. Remove this, or check the ruleset and the players."
duels-or-not: "The header and this line disagree on whether the hand is played as duels. Keep one of them."
bad-duel: "Write \"{word}: yes\", \"{word}: no\", or two players who face each other, as in \"{word}: {example}\"."
both-won: "Both sides cannot have reached {target}. Check the score, or write the game's target in a \"target:\" line."
trumps-by-turn-up: "Give the card that was turned, as in \"turn-up: 7\" and its suit. Trumps follow from it."

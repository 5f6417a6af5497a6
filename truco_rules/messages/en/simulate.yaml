unknown-bot: "There is no bot called \"{name}\". Choose {names:or}."
too-many-bots: "--bots names {bots} bots, but this table has {sides} sides. Give one for everyone, or one for each side."
bot-form: "\"{typed}\" does not name a bot. Give its file and its class, as in my.py:MyBot."
bot-no-class: "{path} has no class {name} with a choose(self, turn) method. Give the bot one that returns a move from turn.legal."
bot-other-class: "{path} has no class {name}. Choose {names:or}."
bot-failed: "The bot {name} failed. {cause}"
bot-illegal: "The bot {name} answered {answer}, which is not a legal move. It could choose {moves:or}."
bot-where: "That was in hand {hand} of game {game} of {ruleset}, with seed {seed}."
no-solo: "{ruleset} is played in two sides. Leave out --solo."
table-size: "{ruleset} is for {sizes:or} players, not {players}. Change --players."
no-shared-table: "{rulesets:and} have no table in common, so they cannot play the same deals. Simulate each on its own."
one-output: "{options:and} cannot share the standard output. Give a file name instead of -."
same-file: "--html and --record name the same file. Give each its own."
too-many-to-record: "--record saves at most {most} games. Lower --games, or leave out --record."
stuck: "Under {ruleset}, hand {hand} of game {game} could not be played to its end. Run truco rules check on the ruleset to see why."
worker-lost: "One of the command's processes was stopped, perhaps for lack of memory. Try again with less work, or fewer --workers."
progress: Playing
saved: "Wrote {path}."

title: "Simulation of {ruleset}"
title-versus: "Simulation of {a} against {b}"
section-settings: What differs in the rules
settings-differ: "{n} {n:setting differs|settings differ}: {keys}"
settings-same: No setting differs.
games: "{n} {n:game|games}, seed {seed}."
games-versus: "{n} {n:game|games} of each on the same deals, seed {seed}."
table-two: Two players.
table-teams: "{players} players in two teams."
table-solo: "{players} players, each on their own."
one-bot: "Bots: {first} in every seat."
two-bots: "Bots: {first} against {second}."
bots-by-seat: "Bots, by seat: {bots}."

decimal-mark: "."
interval: "({low}–{high})"
signed-interval: "({low} to {high})"
difference: Difference
stakes-points: points
stakes-chips: chips
stakes-both: points or chips

section-bots: Games won
section-mano: The mano's edge
section-length: Game length
section-points: "Where the {stakes} come from"
section-calls: Calls made, as a share of hands
section-declines: Calls declined, as a share of those made
section-bluffs: Bluffs
section-ties: Ties
section-comebacks: Comebacks

alone-bots: "Games won by {label}"
alone-mano: "{label}"
alone-length: "{label}"
alone-points: "Share of {stakes} from {label}"
alone-calls: "Hands with {label}"
alone-declines: "How often {label} is declined"
alone-bluffs: "{label}"
alone-ties: "{label}"
alone-comebacks: "{label}"

wins: "{subject}"
first-mano-wins: First mano wins the game
mano-share: "Mano's share of the {stakes}"
mano-wins-bet: "Mano wins {subject}"
hands-per-game: Hands in a game
points-per-hand: Points in a hand
chips-per-hand: Chips won in a hand
winning-margin: Points the loser lacks
played-out: Hands decided by the cards
duels: Hands played as duels
unfinished: Games left unfinished
special-hands: "Hands that are {subject}"
won-without-call: "{subject}, with no bet"
won-accepted: "{subject}, accepted"
won-declined: "{subject}, declined"
called: "{subject}"
raised: "a raise on {subject}"
declined: "{subject}"
raise-declined: "a raise on {subject}"
bluffs: "Hands in which {subject} bluffs"
bluffs-won: "Bluffs that {subject} wins"
tied-tricks: Tricks tied
hands-with-tie: Hands with a tied trick
drawn-hands: Hands that nobody takes
tied-counts: "Equal counts in {subject}"
comebacks: Games won from far behind
lead-changes: Changes of lead in a game

real-some: "{n} of {compared} differences {n:is|are} real:"
real-none: "None of the {compared} differences is larger than luck could explain. More games would show smaller ones."
real-too-few: "There are too few games to compare. Play at least {fewest}."
real-difference: "{figure}: {first} in {a}, {second} in {b}."

notes: How to read this
note-intervals: In parentheses are 95% intervals. They allow for the hands of one game depending on each other.
note-differences: A difference is the second ruleset less the first, in percentage points for a share, and * marks a real one. Their intervals are widened so that luck alone puts a * anywhere in at most about 1 report in 20.
note-few-games: "With fewer than {enough} games, the intervals of differences can be too narrow. Play more before deciding."
note-missing: A dash means that the thing never arose under that ruleset, or too seldom to compare.
note-bluffs: A bluff is opening the bet on the tricks with a weak hand, as the house bot judges it.
note-comebacks-points: Far behind is by a third of the game's points or more.
note-comebacks-chips: With chips, far behind is down to half the starting stack or less.
note-duels: In shares of hands, each duel counts as a hand.
note-unfinished: "A game is stopped after {most} hands, or {idle} in a row with no score. It has no winner, and its length is understated."
note-thresholds: The house bot has other thresholds in each ruleset (see their bots sections), so a difference may come from the bot and not the rules.
note-bots: The figures describe these bots. People bet differently.

chart-key: A black line spans each bar's 95% interval. A dotted red line marks an even share.
chart-lengths: Share of games, by the number of hands that they lasted
chart-bin: "{ruleset}, {hands} {n:hand|hands}: {share}% of games"

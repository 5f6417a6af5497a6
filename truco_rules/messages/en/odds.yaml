percent: "{whole}%"
percent-tenths: "{whole}.{tenths}%"
estimate: "{value} ({low} to {high})"
not-solved: too hard to solve
as-is: "{text}"

table-two: One on one.
table-teams: "{players} players in two sides; the chances are your side's."
table-solo: "{players} players, each for themselves."
seat: "Seat {seat}."
seat-mano: "Seat {seat}, the mano."
turn-up: "Turn-up: {cards}."
any-turn-up: No turn-up was given, so the figures are averages over the possible ones.
tricks-title: Tricks
method-title: Method
label-count: Count
label-rank: Rank
label-win: Wins
label-alone: Against all
label-plain: Plain play
label-drawn: Drawn
label-not-played: Not played
of-all: "{share} of {n} possible {n:deal|deals}"
of-sample: "{share} of {n} sampled {n:deal|deals}"
place: "{place} of {total} holdings, level with {level} {level:other|others} and better than {share}"
beats: "better than {share} of holdings"
count-share: "{count} ({share})"
by-turn-up: "depends on the turn-up: {counts:or}"
by-turn-up-more: "depends on the turn-up; most often {counts:or}"
nobody-has: "{share} of deals, in which nobody has {bet}"
cancelled: "{share} of deals, in which {by:or} cancels it; the chance above is for the rest"
always-cancelled: "{by:or} cancels it"

method-exact: The chances are exact, counting once each holding that the opponent could have.
method-sampled: "The chances come from a random sample of the possible deals (seed {seed}), with 95% intervals in brackets."
method-mixed: "Chances with a 95% interval in brackets come from a random sample of the possible deals (seed {seed}). The others are exact."
method-open-cards: Trick odds assume best play with open cards, over all holdings consistent with the player's view, and that nobody leaves the hand. Real players cannot see each other's cards, and what their bets suggest is not counted.
method-solo: With more than two sides, "against all" is best play when all the others join forces against the player, so it is a floor. "Plain play" is the chance if everyone just makes their strongest play each time.
method-counts: A bet on counts goes to the best true count among those still in it, with ties settled as the ruleset says.
method-announcing: Whoever has a holding to announce is taken to announce it. The chance in a bet that this would cancel is for the deals in which it is played.
method-approximate: Where several stated counts were hard to fit together, holdings were drawn one player at a time, so those intervals are approximate.
method-unsolved: Some deals were too hard to solve. The interval allows for them going either way.
method-strength: The rank for the tricks is by raw strength, adding up how many other plays each of the holding's plays beats.
method-view: "Analysis by the {ruleset} rules, from what each player could know: their own cards, the cards played or shown, and the counts and announcements made, which are taken as true."
method-break-even: "At the break-even chance, accepting and declining are as likely to win the game, by a rough rule for what each score is worth. Draws and later raises are left aside."
method-pot-odds: "At the break-even chance, calling and folding are worth the same in chips, if those yet to answer call and nobody raises. With a player all in, the chances against the caller cover every pot, each by its size; the others are for the pot that everyone contests."
method-marks: "What is wrong whatever the others hold is marked ??, and declining with a count that almost nothing beats is marked ?. A sound bluff is never marked."
method-rank: "The rank for the tricks is by each holding's chance of them against one opponent."
method-solved: "The chance of the game after each action is against the solved strategy, whose calls and cards count as evidence, with best play from there. An action that good play never takes is marked ? if it gives up 2% of the game, and ?? if 10%."
method-bluffing: "A caller's strong holdings are the best third of those possible. A call with any other counts as a bluff."
method-solve: "For the worth of every action, run truco solve on this ruleset first."

figures: "Chances: {figures}."
figures-after: "Chances after it: {figures}."
figure: "{bet} {share}"
figure-cancelled: "{bet} would be cancelled"
figure-tricks: "tricks {share}"
figure-alone: "tricks against all {share}"
figure-plain: "with plain play {share}"
figure-drawn: "a draw {share}"
the-tricks: tricks
uncounted: "No figure for {bets:or}, because a suit is forgotten."
break-even: "Accepting needs {share} ({bet}) to break even."
set-aside: "No holding was found that fits what {names:and} said or left unsaid, so that is set aside."
skipped-own-cards-unknown: "Not analysed for {names:and}: the record does not give all their cards. Add a deal line{names:| for each}."
skipped-partner-cards-unknown: "Not analysed for {names:and}: partners may see each other's cards in this hand, and the record does not give them all."
skipped-played-card-unknown: "Not analysed from here on for those who saw a played card that the record does not give."
skipped-suit-unknown: "Not analysed: a forgotten suit decides what the counts and announcements gave away."
skipped-played-early: "Not analysed: this card was played too soon."
skipped-tricks-decided: "Not analysed from here on: the tricks are decided. What is left to play for, such as the chips above an all-in, is not weighed."
skipped-turn-up-unknown: This hand is not analysed, because the record does not give the turn-up. Add a turn-up line.
skipped-blind-hand: This hand is not analysed, because it is played without looking at the cards.
skipped-cards-clash: This hand is not analysed, because the recorded cards cannot all have been dealt. See truco referee.
after-the-match: This hand is not analysed, because the match was already over.
nothing-analysed: No decision in this match could be analysed.
progress: Analysing
summary: "Wrote {path}. Analysed {done} of {total} {total:decision|decisions}, and found {marked} {marked:mistake|mistakes}."
summary-mark: "Hand {hand}, {play}. {why}"

by-suit: "No odds are given for {ruleset}, because they would ignore the suits and card points that count in its tricks."
hand-size: "A holding in {ruleset} is {due} {due:card|cards}, not {given}."
turn-up-size: "{ruleset} turns up {due} {due:card|cards}, not {given}. Give --turn-up once for each."
no-turn-up: "{ruleset} turns up no card. Leave out --turn-up."
card-twice: "{card} is given twice, and the deck has only one."
needs-whole-cards: Odds need the rank and the suit of every card.
needs-turn-up: That name depends on the card turned up. Give it with --turn-up, or write the card itself.
ambiguous-suit: "In \"{word}\", c could be clubs or copas (hearts). Write ♣ or ♥, or the suit in full, as in \"4 of clubs\" or \"4 de copas\"."
table-size: "{ruleset} is for {sizes:or} players, not {players}. Change --players."
no-solo: "{ruleset} is played in two sides. Leave out --solo."
no-such-seat: "There is no seat {seat} at a table of {players}. Seats count from 1, the mano."

needs-extra: 'Solving needs Numba and NumPy. Install them with: pip install "truco-rules[solve]"'
refused: "{ruleset} cannot be solved, because {reason}."
chips: it is played for chips, and only games for points are
suits: suits or card points count in its tricks
calls-by-score: the score decides which raises are allowed
no-two: it has no table for two players
several-cards: a play is more than one card
many-cards: it has too many possible holdings; the most is {cards} cards from an ordinary deck
turn-ups: more than one card is turned up
long-game: the game is to more than {points} points
blind-calls: bets are made in a hand that is played blind
too-large: its bets can be made in too many ways
unsolved: "The expert needs a solution of {ruleset}. Make one first with: truco solve RULESET"
expert-for-two: The expert plays only one on one.
progress: "Solving {ruleset}"
decimal-mark: "."

title: "Good play for two: {titles:and}"
figures: Figures
difference: difference
mano-wins: The first mano wins the game
mano-points: The mano's edge, in points a hand
hands-a-game: Hands in a game
gain: A best response gains, in points a hand
call-made: "{call}: called in, of all hands"
call-accepted: "{call}: accepted or raised"
call-bluffs: "{call}: bluffs"
note-figures: "The figures are from {hands} hands of the strategy against itself, in whole games; ± gives a 95% interval."
note-bluff: A bluff is a call with cards that are more likely to lose than to win against random ones.
note-gain: "A best response knows the strategy, the exact score, every call and count, and the strength of each card played. Against perfect play it would gain 0."
note-difference: A difference is the second less the first. Two solutions of the same rules also differ a little.
left-out: What was abstracted
left-out-apart: "The side bets are played first, by the count and by whether the cards are weak, middling or strong. The tricks take from them the score and any count that was stated, but not who called or declined."
left-out-cards: "Cards are known by strength. It remembers who took each trick, the calls, when the last was made, and what the cards played so far suggest that each player holds. Hands that stand alike are played alike. It never wins or loses a trick with a higher card than it need."
left-out-turn-up: The turn-up sets the strengths and the counts, and is then forgotten.
left-out-scores: "The tricks have {tricks} {tricks:strategy|strategies} for the {total} scores; scores with much the same at stake share one."
left-out-side-scores: "The side bets are solved at {side} {side:score|scores}, and played at the others as at the nearest."
left-out-ladder: "After {ladder} {ladder:call|calls} in a side bet, it raises only with a call that cannot be raised again."
left-out-amounts: It names no amounts of its own. It answers one as it would the call nearest in price.
left-out-carry-over: Points carried over from a drawn hand are not counted.
stored: "Solved {ruleset} from {deals} deals in {seconds} s. It is kept in:"
was-stored: "{ruleset} was solved before, from {deals} deals; --again solves it afresh. It is kept in:"

by-count: "{bet}, by count"
by-strength: "{bet}, by strength"
about-counts: How often good play says each thing, in percent, while neither side is halfway to the target. Counts that seldom come to a spot are left out.
about-strength: Strength is the chance that your cards, with the tricks as they stand, take the hand against cards played at random. The bars are in percent, while neither side is halfway to the target.
as-mano: As the mano
as-pie: As the pie
trick: "Trick {n}"
opening: "{when}, with nothing called"
answering: "{when}, answering {call}"
accept: accept
decline: decline
pass: no call

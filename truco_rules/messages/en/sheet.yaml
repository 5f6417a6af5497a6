title-game: The game
title-cards: The cards
title-tricks: The tricks
title-main-bet: The bet on the tricks
title-side-bet: "Side bet: {name}"
title-every-bet: In every bet
title-every-side-bet: In every side bet
title-answers: Answering and leaving
title-talk: Signals
title-special-hands: Special hands
title-duels: Duels
title-fouls: Fouls
title-series: Tournaments
title-articles: Articles
title-sources: Sources
title-other-settings: Other settings
column-call: Call
column-when: When
column-accepted: Accepted
column-declined: Declined
column-run: Calls in order
column-foul: Foul
column-penalty: What follows
mark-own-choice: our choice
mark-house-rule: house rule
mark-article: art. {number}
note-base: Based on {base}.
note-house-rule: “{mark}” marks where these rules differ from it.
note-own-choice: “{mark}” marks a rule that the sources leave open or dispute, wholly or in part.
note-few-sources: "These rules rest on few sources: check them against your own rulebook."

quoted: “{word}”
either: "{options:or}"
and-then: "{first}; {second}"
bracketed: ({amount})
the-main-bet: the bet on the tricks
the-side-bet: the {name}
that-bet: that bet
nothing: nothing
amount-game: the game
amount-leader-lacks: what the leader lacks to win
amount-half-lacks: what the leader lacks to finish the current half of the game
amount-gap: the gap between the scores
amount-min: "{amounts:or}, whichever is less"
amount-max: "{amounts:or}, whichever is more"
amount-halves: "{first} while the leader has under half the target, then {second}"
amount-each-own: "{amount} per own announcement"
amount-each-rival: "{amount} per rival announcement"
amount-share: "{percent}% of the starting stack ({amount})"
amount-plus: "{first} + {second}"

two-players: Two players, one against the other.
players: "{sizes:or} players in two sides, seated alternately."
solo: Or {sizes:or} players, each on their own.
mano: The mano, who sits next after the dealer, leads the first trick. Both move on one seat with each hand.
no-leaving: Nobody may give up a hand.
target: The first side to reach {n} {n:point|points} wins.
target-except: The first side to reach {n} {n:point|points} wins ({others}).
target-for: "{n} with {players} players"
booking: "A hand's points are counted in this order, and the game ends as soon as a side has enough: {bets}."
stack: Each side starts with {amount}. A side with none after a hand is out, and the last one left wins.
ante: Before each deal every side puts in {amount}, or what it has left.
min-raise: A bet or raise is at least {amount} and at most all the side's chips. All in is always enough, and chips that nobody matches go back.
match-last-raise-yes: A raise must also be at least the last raise in the same exchange.
match-last-raise-no: A raise may be smaller than the one before it.
wait-after-call-yes: A side whose raise was called may not raise again until another side has, or the trick is over.
wait-after-call-no: A side whose raise was called may raise again at once.
play-out-layers-yes: Unequal stakes split the pot into layers, each decided among those who paid into it. Play goes on until all are decided.
play-out-layers-no: Unequal stakes split the pot into layers, each decided among those who paid into it, by the tricks played until the hand is won.

deck: "{kind}, {n} {n:card|cards}: {cards:and}."
deck-spanish: Spanish suits
deck-french: French suits
in-every-suit: "{ranks} in every suit"
letters-spanish: A record writes the suits as e (swords), b (clubs), o (coins) and c (cups).
letters-french: A record writes the suits as {alphabets:or}.
letters-en: “s h d c”
letters-pt: “e c o p”
suit-spanish-0: swords
suit-spanish-1: clubs
suit-spanish-2: coins
suit-spanish-3: cups
suit-french-0: spades
suit-french-1: clubs
suit-french-2: diamonds
suit-french-3: hearts
card: "{rank} of {suit:or}"
any-of-rank: any {rank}
deal: Each player is dealt {n} {n:card|cards}.
turn-up: "{n} more {n:card is|cards are} turned face up, and not played."
dealer-keeps: One of the dealer's cards is turned up for all to see, and is then played like any other.
ranking-in-a-suit: "Within each suit, strongest first:"
trumps-fixed: Trumps are always {suit}. They keep their usual order, and beat every card of another suit.
trumps-whole-suit: The suit of the turned card is trumps. They keep their usual order, and beat every card of another suit.
term-turn-up: The turned card is called “{word}”.
term-trumps: The trumps are called “{word}”.
ranking-below-trumps: "Below the trumps, all the other cards, strongest first; cards listed together tie:"
ranking-heading: "Strongest first; cards listed together tie:"
ranking: "Strongest first: {items:space}"
step: ({n}) {cards}.
trumps-next-rank: "Trumps are the four cards one step stronger than the turned card in the ranking; after the strongest comes the weakest. They beat every other card and never tie. By suit, strongest first: {suits}."
trumps-turned-suit: "These cards of the turned suit are trumps and beat every other card, strongest first: {ranks}."
stand-in: If the turned card is one of them, the {rank} of its suit takes its place and its value.
trump-values: In a count a trump matches any card. From the strongest down, they are worth {values:and}.
trumps: Trumps
trumps-under: "{trumps} with the {card} turned, strongest first:"
turned: turned
counts: counts {n}
aside: "{text} ({aside})"
succession: "Each turned rank, and the rank that it makes trumps:"
gives: "{first} → {second}"
nicknames: "Nicknames: {items}."
nickname: "{names:or} ({cards:or})"
first-trump: strongest trump
nth-trump: trump no. {n}

tricks: A hand has {n} {n:trick|tricks}. In turn, each player plays {cards} {cards:card|cards} to a trick.
face-down-never: Cards are always played face up.
face-down-always: A card may be played face down, and then loses to any card face up.
face-down-later: From trick {n} on, a card may be played face down, and then loses to any card face up.
face-down-not: But no card goes face down {times:or}.
face-down-not-leading: to lead a trick
face-down-not-after-tie: once a trick has been tied
face-down-not-special-hand: in a special hand
face-down-per-side: A side may play at most {n} {n:card|cards} face down in a hand.
must-nothing: Any card may be played, with no need to follow suit.
must-follow-suit: A player who holds a card of the suit led must play one.
must-any-when-void: A player who has none may play any card.
must-trump: A player who has none must play a trump, and with no trump either may play any card.
must-head: Among the cards that they are bound to play, they must choose one that beats the best so far, if they can.
led-suit: The highest card of the suit led takes the trick, and its player leads the next.
led-suit-or-trump: The highest trump takes the trick; with no trump in it, the highest card of the suit led does. Its player leads the next.
equal-cards-tie: Equal best plays by opponents tie it.
worked-trick: "{suit} led: the {card} wins"
plays-rank-by-sets: Cards of equal strength played together beat any play with fewer such cards. Then the higher card decides.
plays-rank-by-high-card: The play with the highest card wins. Pairs count for nothing.
kickers-yes: If those are equal, the other cards of the play decide.
kickers-no: The other cards of a play never break a tie.
trick-winner: The best play takes the trick, and its player leads the next. Equal best plays by opponents tie it.
partners-tie: Equal best plays by partners alone take the trick, and the earlier of them leads.
lead-after-tie-mano: After a tied trick, the mano leads.
lead-after-tie-same-leader: After a tied trick, the same player leads again.
lead-after-tie-first-tied: After a tied trick, whoever played the first of the tied cards leads.
lead-after-tie-tie-maker: After a tied trick, the player who made the tie leads.
tie-after-call-caller-loses-trick: A side that calls over an opponent's card on the table, and then only ties it, loses the trick.
tie-after-call-caller-loses-hand: A side that calls over an opponent's card on the table, and then only ties it, loses the hand.
after-tie-stacked: In the trick after a tie, everyone must play their highest card, face up. If that ties too, only the players who tied it play on.
after-tie-highest-card: In the trick after a tie, everyone must play their highest card, face up.
tie-break-earliest-trick: The side with the most tricks takes the hand; with equally many, the one that won a trick first.
tie-break-latest-trick: The side with the most tricks takes the hand; with equally many, the one that won a trick last.
tie-break-nobody: The side with the most tricks takes the hand; with equally many, nobody does.
three-tricks: So two tricks win. If the first is tied, the next trick that is won decides; if only a later one is tied, the winner of the first takes the hand.
play-stops: Play stops as soon as that is certain.
play-goes-on: Every trick is played all the same.
pays-last-trick: Every trick is played, and the last side to take one takes the hand.
pays-each: Every trick is played, and a side scores 1 for each that it takes.
pays-each-over: Every trick is played, and a side scores 1 for each that it takes over {n}.
pays-card-points: "Every trick is played, and each side adds up the cards in its tricks: {values:and}. Any other card counts nothing, so the deck holds {total}."
pays-last-bonus: The last trick adds {n} to that total.
pays-bands: By its total, a side scores {bands}. With less, it scores nothing.
band: "{n} with {least} or more"
pays-no-bands: Each side scores its total.
pays-every-trick: A side that takes every trick scores {n} instead.
pays-times-stake: Such a score is multiplied by what the hand is worth.
all-tied-last-tied: If every trick is tied, the hand goes to the player nearest the mano among those who tied the last.
all-tied-mano: If every trick is tied, the mano's side takes the hand.
all-tied-dealer: If every trick is tied, the dealer's side takes the hand.
all-tied-nobody: If every trick is tied, nobody takes the hand.
all-tied-carry-over: If every trick is tied, nobody takes the hand. The value of a hand that nobody takes goes to the winner of the next.
solo-tied-mano: With three or more sides, that is the one nearest the mano among those tied in the last trick.
solo-tied-dealer: With three or more sides, that is the one farthest from the mano among those tied in the last trick.
folded-tricks-nobody: A trick whose winner later folds counts for nobody.
folded-tricks-next-best: A trick whose winner later folds goes to the best play among those still in.

base: With no call accepted, the hand is worth {amount}.
base-always: A hand is worth {amount}.
main-pot: The antes and raises make the main pot, which goes to the side that takes the hand. A raise is called, raised again or folded to.
side-pot: “{call}” opens a side pot of N chips, once a hand. It is called and raised like the main pot, and paid when the hand ends.
side-pot-refused: Refusing the opening bet costs {amount}. Folding later loses what the side has put into this pot. The tricks go on.
ladder: Sides call in turn. Accepted, the bet goes to its winner; declined, it goes to the caller, and the hand ends.
side-ladder: Sides call in turn. Accepted, the bet goes to the side with the best count; declined, it goes to the caller. The tricks go on.
group-same-suit: "{n} cards of one suit"
group-same-rank: "{n} cards of one rank"
group-any-cards: "{n} cards"
group-single: card
count: A player's count is the value of their best {group}.
count-with-bonus: A player's count is {bonus} plus the value of their best {group}.
count-poker: "A player's count is their best poker hand of five cards. From the top: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card. The ace is high, or low in A-2-3-4-5."
values: Each card is worth its number.
values-except: Each card is worth its number, except that {entries}.
values-listed: "Card values: {entries}."
rank-value: "{ranks:and} {ranks:is|are} worth {value}"
otherwise-best-card: With no such group, the count is the value of the best single card.
otherwise-nothing: A player with no such group has no part in this bet.
nothing-by-name: "If that card is worth nothing, it is stated by name. These beat each other in this order, and lose to any count above 0: {names}."
reserved: A hand with {n} {n:trump|trumps} is “{name}”. It beats any count, scores {amount} in place of an ordinary announcement, and need not be announced.
worked-named: "{shape}: {name}"
shapes: "A trump, at its own value, goes with any card. So any of these will do: {shapes}."
shape-same-suit: "{n} cards of one suit"
shape-same-rank: "{n} cards of one rank"
shape-any-cards: any {n} cards
shape-single: any card
shape-trumps: "{n} {n:trump|trumps}"
shape-with-trumps: "{n} {n:trump|trumps} and {group}"
examples: "For example:"
examples-under: "For example, with the {card} turned:"
examples-with-turn-up: "For example, the face-up cards included:"
worked: "{cards} — {working}"
worked-sum: "{shape}: {terms} = {total}"
worked-best-card: "the best single card: {total}"
worked-nothing: no {name}
with-turn-up-yes: The face-up cards count as part of every player's hand.
with-turn-up-no: The face-up cards are not part of any player's count.
compulsory-yes: A player who has it must announce it.
compulsory-no: A player who has it may keep quiet, and then scores nothing for it.
announce-before: It is announced, in turn or not, before the player {deeds:or}.
deed-play: plays a card
deed-bet: makes another call
deed-accept: accepts a call
deed-decline: declines a call
deed-leave: leaves the hand
deed-main-bet: makes a call on the tricks
role-shy: “{call}” announces it, but gives the bet up if an opponent announces too.
role-none: “{call}” says that the player does not have it.
role-announce: “{call}” announces it.
role-match: “{call}” announces it in reply to an opponent's, and accepts their call if there is one.
role-concede: “{call}” announces it in reply to an opponent's, and gives the bet up.
announce-each: Unopposed, each announcement scores {amount}.
announce-contested: If both sides announce and nobody bets, the best count scores {amount}.
announce-conceded: If a side gives it up without a bet, the other scores {amount}.
after-leaving: When a side leaves, anyone but the player who said so may still announce. If an opponent does, the side that left loses its own.
challenge-anyone: Any player may claim that an opponent had it and kept quiet. If that is wrong, the opponents score {amount}.
challenge-holders: A player who has announced may claim that an opponent had it and kept quiet. If that is wrong, the opponents score {amount}.
announce-to-bet: Only a player who has it may bet on it, and only once an opponent has announced.
cancels: An announcement cancels {bets:and}, even if already settled.
lost-by-repeating: A side that answers an announcement with a mere announcement loses the right to bet on it.
lost-by-main-bet: A side that calls or accepts the bet on the tricks loses the right to bet on this one.
call: "{call} ({when}). Accepted: {accepted}. Declined: {declined}."
opens: first call
follows: after {calls:or}
opens-or-follows: first call, or after {calls:or}
any-call: any call
any-call-but: any call but {calls:or}
at-most-times: "{when}; at most {n} {n:time|times}"
free: N points ({low} to {high})
free-times: "{unit} × N points (N from {low} to {high})"
adds: adds {amount}
on-top: "{worth}; on top, {amount}"
what-stood: what stood before it
see-below: "{amount} (but see below)"
first-or-what-stood: "as first call, {amount}; else what stood before it"
raise-declined: A declined raise over {calls:or} pays {amount}, instead of what stood before it.
when-any-time: Any player may bet, in turn or not.
when-own-turn: Only the player due to play may bet, before playing; or a player who is answering a bet.
when-around-own-card: A player may bet just before or just after playing a card, or in answer to a bet.
when-holding-card: Any player who has yet to play in the trick may bet; or a player who is answering a bet.
when-leading: Only the player about to lead may bet; or a player who is answering a bet.
until-first-card: It must be opened before anyone plays a card.
until-own-card: It must be opened in the first trick, by a player who has not yet played a card.
until-first-trick: It must be opened before the first trick ends.
until-hand-end: It may be opened until the hand is decided.
opened-by-anyone: Either side may open it.
opened-by-pies: Only a pie, each side's last player in the first trick, may open it.
opened-by-mano: Only the mano may open it.
closed-by-called: It cannot be opened once {bet} has been called.
closed-by-accepted: It cannot be opened once {bet} has been accepted or raised, nor by the side that called that.
interrupts: It may come in while {bets:or} awaits an answer, and is settled first.
interrupted-call-resumes: The waiting call must then be answered.
interrupted-call-lapses: The waiting call lapses, and may be made again.
raise-accepts-yes: A raise is an answer by itself, and accepts the call before it.
raise-accepts-no: To raise, a player must first accept aloud.
raise-later-yes: The side that accepted may also raise later.
raise-later-no: Accepting closes the bidding.
max-calls: There may be at most {n} {n:call|calls} in this bet in one hand.
lifts-raises: A raise that adds less than the call before it counts as adding the same.
cap: Calls that add may not take the total past {amount}. A first call that would counts as {least} at most; a raise that would counts as the call before it, or as what is left if that is less.
never-lowers: “{call}” is never worth less than what stood before it.
no-needless-raise: A side may not call when what already stands would win it the game.
joins: It may be called in the same breath, just after opening {bets:or}.
blind: "Before seeing any card, a player may call blind: {calls:or}."
blind-waits: There, {calls:and} {calls:counts|count} only if an opponent announces.
joint-answer-in-order: Calls made at once get an answer each, the side bet first.
joint-answer-both: One answer does for calls made at once, unless it names one of them.
card-accepts-yes: A card played by the side that owes the answer accepts the call.
card-accepts-no: No card may be played while a call awaits its answer.
decided-by-spoken: Counts are stated aloud, and only those stated compete. If nobody speaks, the cards decide.
decided-by-cards: The cards decide, whatever is said. A stated count stands in for cards that are not known.
claims-exact: A stated count must be exact, and cannot be corrected.
claims-at-least: A stated count means “at least this”, and may be improved until the player concedes.
check-winner: Only the winner's stated count is checked against the cards.
check-everyone: Every stated count is checked against the cards, winning or not.
impossible-false-count: A number that no hand can count is a false count.
impossible-ignored: A number that no hand can count is taken as not said.
ties-nearest-mano: Of equal counts, the one nearest the mano in playing order wins.
ties-farthest-from-mano: Of equal counts, the one farthest from the mano in playing order wins.
must-show-yes: The winner must show the cards that prove it.
must-show-no: The winner need not show the cards.
also-said: "Other ways to say the calls: {items:space}"
synonyms: "For {call}, {words:or}."

words: "{words:and}."
word-accept: “{word}” accepts a bet
word-decline: “{word}” declines it
word-concede: “{word}” concedes a count
word-leave: “{word}” leaves the hand
first-answer: Any player of a side may answer, and the first answer binds the side.
takes-out-only: A player who leaves declines any call that awaits their answer, and loses the hand at its accepted value.
takes-out-side: A player who leaves takes the whole side out. It declines any call that awaits its answer, and loses the hand at its accepted value.
takes-out-player: A player leaves alone, and a card already played stands. Once all its players have left, a side declines any call that awaits its answer, and loses the hand at its accepted value.
takes-out-pot-side: A player who leaves takes the whole side out, and it loses what it has put into the main pot.
takes-out-pot-player: A player leaves alone. Once all its players have left, a side loses what it has put into the main pot.
alone-say: With {words:or}, a player leaves alone and the partners play on.
while-own-call-waits-yes: A player may leave at any moment.
while-own-call-waits-no: A player may leave at any moment, except while their side's own call awaits its answer.
early-until-any-action: A side that leaves before any card or call gives the opponents at least {amount}.
early-until-side-bets-close: A side that leaves while a side bet could still be opened gives the opponents at least {amount}.
signals: "To show a card to a partner, a player: {items}."
none-of-these: none of these
caught: At the live table, an opponent sees one signal in {n}.
never-caught: At the live table, opponents never see a signal.
phrases: At the live table, partners may say {phrases:or}.

special-one: "“{name}”: when one side, and only one, is within {within} of winning."
special-both: "“{name}”: when both sides are within {within} of winning."
special-partners-see: Its players see each other's cards.
special-give-up: Before any card, it chooses whether to play or to give the opponents {amount}.
special-worth: The hand is played for {amount}.
special-blind: Everyone plays without seeing their own cards.
special-calls: Calls are allowed.
special-no-calls: No bet may be called.
special-order: "If several fit the score, the first of these applies: {names}."
duels: With {n} players, every other hand is played as one-on-one duels across the table, the mano's first. Each is scored before the next begins.
duels-range: Duels are played while the leader has from {low} to {high} points.
duel-cap: In a duel, no bet's cap is above {amount}.
duel-worth: In a duel, {calls:and} {calls:is|are each} worth {amount}.
duel-adds: In a duel, {calls:and} {calls:adds|each add} {amount}.
single-games: Each game stands alone, unless a record makes it part of a series.
best-of: Two sides play a series, the best of {n} games.
unplayed: A game that a decided series does not need goes to its winner, with {score}.
walkover: A side whose opponents do not come wins each game with {score}.
game-value: "{winner} to {loser}"
the-target: the full points
all-the-chips: all the chips
rank-by: "Ranked by, in this order: {criteria}."
by-series: series won
by-games: games won
by-points: points for
by-difference: point difference
by-head-to-head: the result between them

foul: "{foul}: {penalty}"
foul-out-of-turn: A card, call or answer out of turn
foul-answer-owed: A card or another call while an answer is owed
foul-nothing-to-answer: An answer or a count with no call pending
foul-call-not-allowed: A call that is too late or out of order
foul-forbidden-call: A call in a special hand that allows none
foul-bad-amount: A bet below the least or above the most
foul-card-not-held: A card that the player does not hold
foul-duplicate-card: A card known to be somewhere else
foul-play-not-allowed: A play of a kind that the rules forbid
foul-hand-over: A card or call after the hand has ended
foul-misdeal: The wrong number of cards, or the wrong mano
foul-misdealt-play: Playing on with the wrong number of cards
foul-revoke: A revoke, which is a card that breaks a duty to the suit led
foul-needless-raise: A call when what stands would already win the game
foul-false-count: A stated count that the cards disprove
foul-false-flor: An announcement that the cards disprove
foul-denied-flor: A compulsory announcement not made
foul-not-shown: A winning count not shown
stands: It stands, if play can go on from it.
struck-out: It is struck out.
early-card: But an early card that is not played again stands once its turn comes.
no-penalty: No penalty.
remedy-warn: "{effect:space} Each player gets {n} {n:warning|warnings} in a game. After that: {then}"
remedy-award: The opponents get {amount}.
remedy-deduct: The side loses {amount}.
remedy-hand-over-bet: The side loses {bet}.
remedy-hand-over-all: The opponents get everything that was played for in the hand.
remedy-true-counts: The true counts decide if they are known; if not, the side loses {bet}.
remedy-forfeit-game: The side loses the game.
remedy-redeal-same: The hand is annulled, and the same dealer deals again.
remedy-redeal-next: The hand is annulled, and the deal passes on.
remedy-referee: The referee decides the penalty.
fine: It also pays a fine of {amount}.
at-least: For {bet} they get at least {amount}.
booked-last: That is counted after the tricks.
cannot-win: The side at fault cannot win the game in that hand.
paid-to-winner: With three or more sides, that goes to the winner of the bet.
paid-to-shared: With three or more sides, the others share that equally.
both-sides-cancel-bet: If every side is at fault, the bet is off and nobody is penalised.
both-sides-annul-hand: If every side is at fault, the hand is annulled and the deal passes on.
article: "Article {number}: “{text}”"
article-text: “{text}”
article-number: Article {number} covers {key}.

no-difference: "{a} and {b} have the same rules."
follows-from-others: as a result of other changes
setting: "{key}: {value}"

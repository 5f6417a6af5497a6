title: The table
language: Language
your-name: Your name
new-table: New table
ruleset: Game
players: Players
one-on-one: 2, one on one
in-teams: '{n}, in two teams'
solo: '{n}, each alone'
turn-time: Time for a turn
seconds: '{n} s'
no-clock: No clock
play-bots: Play the bot
play-expert: Play the expert
invite: Invite friends
link-desk: "Referee's desk: rule on a disputed hand"
have-code: Have a code?
code: Table code
join: Join
your-tables: Your tables
share: Send this link, or tell your friends the code. The game starts when every seat is taken.
link: Link to this table
local-link: This link works only on this computer. For friends elsewhere on your network, start truco serve with --host 0.0.0.0.
copy: Copy
copied: Copied.
empty-seat: Empty seat
team: Team {n}
sit: Sit here
add-bot: Seat a bot
fill-bots: Fill with bots and start
full: Every seat is taken. If one is yours, open this link in the browser that you joined with.
you: you
mano: mano
away: away
out: out
hand: Hand {n}
to-target: to {n}
turn-up: Turned up
trump: trump
trick: Trick {n}
tied: Tied
your-turn: Your turn
your-answer: Your answer
pick-cards: 'Your turn: pick {n} cards'
play-picked: Play {cards}
face-down: Face down
amount: Amount
waiting: Waiting for {names}
next-hand: The next hand is on its way
this-hand: This hand
last-hand: Last hand
last-game: Last game
nothing-yet: Nothing has been played yet.
timed-out: out of time
played-for-you: 'Time ran out, so the table played for you: {action}'
you-won: You won!
game-to: Game to {side}
stopped: The game was ended early
link-record: Download the record
link-ruling: Ruling
link-replay: Replay
link-rules: How to play
link-ruleset: Download its rules
again: Play again
stop: End the game
confirm-stop: End the game for everyone? Its record will say that you did, and will show every card.
offline: No connection to the server. Trying again…
unreachable: The server does not answer. Try again in a moment.
declaring: Counts
declare-freely: Players declare, and may lie
declare-honestly: The table declares the truth
us: Us
them: Them
menu: Menu
guide: Cards and calls
ranking: Strongest first; cards in one pile rank alike
close: Close
back: Back
less: Less
more: More
all-in: All in
confirm-leave: Give up this hand?
keep-playing: Keep playing
tricks-taken: 'Tricks: {n}'
duel: 'Next duel: {first} against {second}'
your-claim: Your turn to declare
other-claim: Say something else…
declare: Declare
true-claims: 'True'
false-claims: Lies
lie-warning: The cards come out after the hand, and a lie is then penalised as the rules say.
talk: Talk, signal
phrases: 'Say aloud: everyone hears'
signals: 'Signal: an opponent may catch it'
nothing-good: nothing
played-for-them: '{name} ran out of time, so the table played: {action}'
ready: 'Ready: {names}'
start-anyway: Start now anyway
points-taken: 'Points: {n}'

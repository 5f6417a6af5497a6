default-name: Player
word-quit: quit
word-help: help
welcome: '{title}, {goal}. Type an action or its number; "help" explains and "quit" leaves.'
to-target: to {n} {n:point|points}
for-chips: for chips
help: 'Type an action as it is written in a record, or its number in the list. Letters do for suit symbols: s c d h for ♠ ♣ ♦ ♥. An amount goes after the words or the number. "quit" or Ctrl-C saves the record and leaves.'
hand: 'Hand {number} (mano: {mano})'
duel: 'Duel: {names:and}.'
trick: Trick {n} to {side}.
tied: Trick {n} is tied.
you-hold: You hold {cards}
partner-holds: '{name} holds {cards}'
turn-up: 'Turned up: {cards}'
trump-mark: '* is a trump'
any-cards: any {n} cards, such as {example}
any-hidden: any {n} face down, such as {example}
out-of-turn: You may call out of turn, or press Enter to let {name} go on.
how-much: How much, from {least} to {most}?
no-such-number: There is no {number} in the list. A card needs its suit.
won: 'Game to {side}: {score}.'
left: The game stops at {score}.
saved: The record is in {path}.
exists: '{path} already exists. Give --output a new name, so that no game is lost.'

default-name: Player
word-quit: quit
word-help: help
word-hint: hint
welcome: '{title}, {goal}. Type an action or its number; "help" explains and "quit" leaves.'
to-target: to {n} {n:point|points}
for-chips: for chips
help: 'Type an action as it is written in a record, or its number in the list. An amount goes after the words or the number, and a comment for the record last, in braces. "hint" gives advice. "quit" or Ctrl-C saves the record and leaves.'
suit-letters: Type {letters:space} for {suits:space}.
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
not-saved: The record could not be saved, so here it is to copy.
word-talk: talk
may-talk: '"talk" lists what you can say or signal to a partner.'
talk-which: Type "talk" and a number. * marks a signal that fits your cards.
may-lie: Or type another count, such as {example}. A lie is caught when the cards come out.

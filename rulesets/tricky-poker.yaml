# Tricks of two cards, played for chips, with a side pot on the best poker hand.
# The game's description names no amounts and leaves several cases open: those lines say "our choice".
format: 1
name: tricky-poker
about:
  title: Tricky Poker
  summary: Tricks of two cards for chips, with a poker side pot
  sources:
    - The game's description, "Tricky Poker"
  own_choices:
    - tricks.kickers
    - tricks.lead_after_tie
    - tricks.all_tied
    - tricks.tie_break
    - tricks.folded_tricks
    - bets.envido.interrupts
    - bets.envido.opening_declined
    - bets.envido.showdown.claims
    - bets.envido.showdown.ties
    - match.chips
    - fouls.false-count.both_sides
    - fouls.false-count.paid_to
    - fouls.not-shown

table:
  players: [2, 4, 6]
  solo: [3, 4, 5, 6, 7, 8]

deck:
  suits: french
  ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]

deal:
  cards: 6
  turn_up: 2                  # the show, which counts only for the envido

ranking: [A, K, Q, J, 10, 9, 8, 7, 6, 5, 4, 3, 2]

tricks:
  cards_per_play: 2
  plays_rank_by: sets         # a pair beats any two unpaired cards
  kickers: true               # our choice: the lower card breaks a tie
  lead_after_tie: same-leader # our choice
  tie_break: earliest-trick   # our choice where three players take one each
  all_tied: mano              # our choice
  folded_tricks: nobody       # our choice

bets:
  tricks:
    decided_by: tricks
    when: any-time
  envido:
    decided_by: count
    count: {kind: poker, with_turn_up: true}
    until: first-card
    interrupts: [tricks]      # our choice: a pending raise waits for it
    opening_declined: 0       # our choice: refusing the opening bet is free
    showdown:
      decided_by: spoken
      claims: at-least        # our choice
      check: everyone
      ties: nearest-mano      # our choice
      must_show: true
    calls:
      envido: {free: {}}

leaving:
  takes_out: side

say: {accept: call, decline: fold, leave: fold, concede: good}

match:
  chips:                      # all our choice
    stack: 100
    ante: 5                   # also the least raise, unless min_raise is set
    match_last_raise: true
    wait_after_call: true
    play_out_layers: true

fouls:
  false-count: &lie
    remedy: hand-over-bet
    points: {percent_of_stack: 25}
    both_sides: cancel-bet    # our choice: the bets go back, with no fine
    paid_to: winner           # our choice: the best honest claim takes the fine
  not-shown: *lie             # our choice

talk:                         # our choice: the description allows talk and signals, and names none
  signals: {raise-eyebrows: [A], wink: [K], bite-lip: [Q], close-eyes: []}
  phrases: {what-have-you-got: ask, leave-it-to-me: strong, i-have-nothing: weak, take-it: other, call-it: other}

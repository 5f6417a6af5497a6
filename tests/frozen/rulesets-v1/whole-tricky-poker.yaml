format: 1
name: tricky-poker
about:
  title: Tricky Poker
  summary: Tricks of two cards for chips, with a poker side pot
  sources: ['The game''s description, "Tricky Poker"']
  own_choices: [tricks.kickers, tricks.lead_after_tie, tricks.all_tied, tricks.tie_break, tricks.folded_tricks,
    bets.envido.interrupts, bets.envido.opening_declined, bets.envido.showdown.claims, bets.envido.showdown.ties,
    match.chips, fouls.false-count.both_sides, fouls.false-count.paid_to, fouls.not-shown]
table:
  players: [2, 4, 6]
  solo: [3, 4, 5, 6, 7, 8]
deck:
  suits: french
  ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]
deal: {cards: 6, turn_up: 2}
ranking: [A, K, Q, J, 10, 9, 8, 7, 6, 5, 4, 3, 2]
tricks: {cards_per_play: 2, plays_rank_by: sets, kickers: true, lead_after_tie: same-leader, tie_break: earliest-trick,
  all_tied: mano, folded_tricks: nobody}
bets:
  tricks: {decided_by: tricks, when: any-time}
  envido:
    decided_by: count
    count: {kind: poker, with_turn_up: true}
    until: first-card
    interrupts: [tricks]
    opening_declined: 0
    showdown: {decided_by: spoken, claims: at-least, check: everyone, ties: nearest-mano, must_show: true}
    calls:
      envido:
        free: {}
leaving: {takes_out: side}
say: {accept: call, decline: fold, leave: fold, concede: good}
match:
  chips: {stack: 100, ante: 5, match_last_raise: true, wait_after_call: true, play_out_layers: true}
fouls:
  false-count:
    remedy: hand-over-bet
    points: {percent_of_stack: 25}
    both_sides: cancel-bet
    paid_to: winner
  not-shown:
    remedy: hand-over-bet
    points: {percent_of_stack: 25}
    both_sides: cancel-bet
    paid_to: winner

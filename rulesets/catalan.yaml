# Catalan truc: no special cards and no envit. The one-card hand is not included.
format: 1
name: catalan
about:
  title: Truc català
  summary: Catalan truc to 12, with no special cards
  few_sources: true
  sources:
    - Pagat's rules, in the translation at reglesdejeux.github.io/regles-du-jeu-de-cartes-truc
  own_choices: [leaving.takes_out, special_hands.onze.calls]

table:
  players: [2, 4]

deck:
  suits: spanish
  ranks: [1, 2, 3, 4, 5, 6, 7, 10, 11, 12]

ranking: [3, 2, 1, 12, 11, 10, 7, 6, 5, 4]

tricks:
  lead_after_tie: same-leader
  tie_break: earliest-trick
  all_tied: mano

bets:
  truco:
    decided_by: tricks
    base: 1
    when: around-own-card     # before playing, or just after
    card_accepts: true
    calls:
      truc: {worth: 2}
      retruc: {worth: 3, after: [truc]}

leaving:
  takes_out: side

special_hands:
  onze: {sides: one, within: 1, play_for: 3, give_up_for: 1}
  onze-iguals: {sides: both, within: 1}

match:
  target: 12

talk:                         # the senyes. They vary from place to place
  signals: {wink: [3], kiss: [2], show-tongue: [1], close-eyes: []}
  phrases: {what-have-you-got: ask, leave-it-to-me: strong, i-have-nothing: weak, take-it: other, call-it: other}

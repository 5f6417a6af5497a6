# Valencian truc: 22 cards, an envit, and a ladder that ends with the whole cama.
format: 1
name: valenciano
about:
  title: Truc valencià
  summary: Valencian truc to 24, with 22 cards and envit
  few_sources: true
  sources:
    - github.com/angelbudo/trucvalencia-b91fe36a
    - vilapedia.wikis.cc/wiki/El_truc
  own_choices: [tricks.lead_after_tie, tricks.face_down_from, bets.truco.when, bets.envit.showdown, leaving, fouls]

table:
  players: [2, 4]

deck:
  suits: spanish
  ranks: [3, 4, 5, 6, 7]
  add: [1e, 1b]

ranking: [1e, 1b, 7e, 7o, 3, 7, 6, 5, 4]

tricks:
  face_down_from: 1
  lead_after_tie: same-leader # our choice, as in Catalonia
  tie_break: earliest-trick
  all_tied: mano

bets:
  truco:                      # the main bet has this key in every ruleset, so that house rules carry over
    decided_by: tricks
    base: 1
    when: any-time
    calls:
      truc: {worth: 2, say: [truque]}
      retruc: {worth: 3, after: [truc], say: [retruque]}
      quatre-val: {worth: 4, after: [retruc]}
      joc-fora: {worth: game, after: [quatre-val]}
  envit:
    decided_by: count
    count: {kind: same-suit, cards: 2, bonus: 20}
    until: own-card
    closed_by: {truco: accepted}
    interrupts: [truco]
    showdown: {check: winner}
    calls:
      envit: {adds: 2, say: [envide, envido]}
      torne: {adds: 2, after: [envit], say: [torne a envidar]}
      falta:
        worth: {first_half: game, second_half: leader-lacks}
        opens: true
        after: [envit, torne]
        say: [la falta, falta envit, envide la falta]

leaving:
  takes_out: player

match:
  target: 24

fouls:                        # our choice, as in Argentina
  false-count: {remedy: hand-over-bet}
  not-shown: {remedy: hand-over-bet}

talk:                         # the senyes. They vary from place to place
  signals: {raise-eyebrows: [1e], wink: [1b], mouth-right: [7e], mouth-left: [7o], bite-lip: [3], close-eyes: []}
  phrases: {what-have-you-got: ask, leave-it-to-me: strong, i-have-nothing: weak, take-it: other, call-it: other}

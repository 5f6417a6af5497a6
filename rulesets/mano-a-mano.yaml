# One-on-one Truco to 15, with a plain envido.
format: 1
name: mano-a-mano
about:
  title: Truco mano a mano
  summary: One-on-one Truco to 15, with a plain envido
  sources:
    - "The game's description, \"Truco one on one: the deck, the ranking, envido and when to lie\""
  translations:
    en: [manilla of spades, manilla of coins, envido comes first, flower]
    pt: [vale quatro]
  own_choices: [bets.envido.opened_by, bets.envido.showdown.claims, bets.envido.showdown.must_show, fouls]

table:
  players: [2]

deck:
  suits: spanish
  ranks: [1, 2, 3, 4, 5, 6, 7, 10, 11, 12]
  names:
    espadilla: 1e
    espadón: 1e
    el macho: 1e
    bastillo: 1b
    la hembra: 1b
    siete bello: 7o
    manilla of spades: 7e
    manilla of coins: 7o
    siete bravo: [7e, 7o]     # these name two cards each, so a record must say which
    ancho falso: [1o, 1c]
    siete falso: [7b, 7c]

deal:
  cards: 3

ranking:                      # strongest first; cards on one line tie
  - 1e
  - 1b
  - 7e
  - 7o
  - 3
  - 2
  - [1o, 1c]
  - 12
  - 11
  - 10
  - [7b, 7c]
  - 6
  - 5
  - 4

tricks:
  lead_after_tie: mano
  tie_break: earliest-trick
  all_tied: mano

bets:
  truco:
    decided_by: tricks
    base: 1
    when: own-turn
    calls:
      truco: {worth: 2}
      retruco: {worth: 3, after: [truco], say: [re truco]}
      vale-cuatro: {worth: 4, after: [retruco], say: [vale 4, valecuatro, vale quatro]}
  envido:
    decided_by: count
    count: {kind: same-suit, cards: 2, bonus: 20, values: {10: 0, 11: 0, 12: 0}}
    opened_by: anyone         # our choice: on one's turn only, the mano alone ever could
    until: first-card
    closed_by: {truco: called}
    showdown:
      decided_by: cards       # both counts are revealed
      check: everyone
    calls:
      envido: {adds: 2, say: [envite]}

leaving:
  takes_out: side
  while_own_call_waits: false

match:
  target: 15

fouls:                        # any other illegal action is struck out
  false-count: {remedy: true-counts}
  not-shown: {remedy: hand-over-bet}

bots:                         # how the house bot bets; no ruling depends on these
  counts: {envido: 27}
  raise_at: 80                # retruco with an 80% chance of the tricks
  bluff_one_in: 7

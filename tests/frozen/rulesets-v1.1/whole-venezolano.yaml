format: 1
name: venezolano
about:
  translations:
    en: [manilla of spades, manilla of coins, envido comes first, flower]
    pt: [vale quatro]
  own_choices: [bets.envido.showdown.check, bets.flor.announce.before, fouls, leaving.takes_out]
  title: Truco venezolano
  summary: Venezuelan Truco to 24, with perico, perica and the stacked tie
  few_sources: true
  sources: ['github.com/Giampiga/truco-venezolano, which follows Ludoteka and the FCCPV manual', github.com/LucioD93/la-mesa]
  terms: {trumps: piezas, turn_up: vira}
table:
  players: [2, 4]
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
    siete bravo: [7e, 7o]
    ancho falso: [1o, 1c]
    siete falso: [7b, 7c]
    perico: trump 1
    perica: trump 2
deal: {cards: 3, turn_up: 1}
ranking:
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
tricks: {lead_after_tie: mano, tie_break: earliest-trick, all_tied: last-tied, face_down_from: 1, after_tie: stacked}
bets:
  truco:
    decided_by: tricks
    base: 1
    when: any-time
    calls:
      truco: {worth: 3}
      retruco:
        worth: 6
        after: [truco]
        say: [re truco]
      vale-nueve:
        worth: 9
        after: [retruco]
        say: [vale 9]
      vale-juego:
        worth: game
        after: [vale-nueve]
        say: [vale el juego]
    raise_accepts: true
  envido:
    decided_by: count
    count:
      kind: same-suit
      cards: 2
      bonus: 20
      values: {'10': 0, '11': 0, '12': 0}
    opened_by: anyone
    until: own-card
    closed_by: {truco: accepted}
    showdown: {decided_by: spoken, check: winner}
    calls:
      envido:
        adds: 2
        say: [envite, el envido está primero, el envido va primero, envido comes first]
        opens: true
        after: [envido, envido-de]
      falta-envido:
        worth: leader-lacks
        opens: true
        after: [envido, envido-de]
        say: [la falta, falta]
        never_lowers: true
      envido-de:
        free: {}
        after: [envido, envido-de]
        say: [envido N, N más, N piedras, N piedras más]
    interrupts: [truco]
  flor:
    decided_by: count
    count:
      kind: same-suit
      cards: 3
      bonus: 20
      values: {'10': 0, '11': 0, '12': 0}
      otherwise: nothing
    announce:
      each: 3
      compulsory: false
      before: [main-bet]
      reserved: {trumps: 2, each: 5, say: reservada}
    cancels: [envido]
    interrupts: [truco]
    opening_declined: {each_own: 3}
    showdown: {check: winner}
    calls:
      flor:
        role: announce
        say: [flower]
      mi-flor-envida:
        adds: 2
        plus: {each_own: 3}
leaving: {takes_out: side, while_own_call_waits: true, early_pays: 0}
match: {target: 24}
fouls:
  false-count: {remedy: hand-over-bet}
  not-shown: {remedy: hand-over-bet}
bots:
  counts: {}
  raise_at: 80
  bluff_one_in: 7
talk:
  signals:
    raise-eyebrows: [1e]
    wink: [1b]
    mouth-right: [7e]
    mouth-left: [7o]
    bite-lip: [3]
    kiss: [2]
    open-mouth: [1o, 1c]
    close-eyes: []
    wrinkle-nose: [trump 1]
    show-tongue: [trump 2]
  phrases: {what-have-you-got: ask, leave-it-to-me: strong, i-have-nothing: weak, take-it: other, call-it: other}
trumps:
  kind: turned-suit
  ranks: [11, 10]
  stand_in: 12
  count_values: [10, 9]

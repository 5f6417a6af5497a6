# Venezuelan Truco, with the vira. What the sources name but do not define (a ley, cantando, privar) is left out.
extends: argentino
name: venezolano
about:
  title: Truco venezolano
  summary: Venezuelan Truco to 24, with perico, perica and the stacked tie
  few_sources: true
  sources:
    - github.com/Giampiga/truco-venezolano, which follows Ludoteka and the FCCPV manual
    - github.com/LucioD93/la-mesa
  terms: {trumps: piezas, turn_up: vira}
  own_choices: [bets.envido.showdown.check, bets.flor.announce.before, fouls, leaving.takes_out]

table:
  players: [2, 4]

deck:
  names: {perico: trump 1, perica: trump 2}

deal:
  turn_up: 1

trumps:
  kind: turned-suit
  ranks: [11, 10]
  stand_in: 12
  count_values: [10, 9]

tricks:
  face_down_from: 1
  after_tie: stacked
  all_tied: last-tied

bets:
  truco:
    calls:
      truco: {worth: 3}
      retruco: {worth: 6}
      vale-cuatro: null
      vale-nueve: {worth: 9, after: [retruco], say: [vale 9]}
      vale-juego: {worth: game, after: [vale-nueve], say: [vale el juego]}
  envido:
    calls:
      envido: {times: null, after: &any [envido, envido-de]}
      real-envido: null
      envido-de: {free: {}, after: *any, say: [envido N, N más, N piedras, N piedras más]}
      falta-envido: {after: *any, never_lowers: true}
  flor:
    decided_by: count
    count: {kind: same-suit, cards: 3, bonus: 20, values: {10: 0, 11: 0, 12: 0}, otherwise: nothing}
    announce:
      each: 3
      compulsory: false       # it is just lost
      before: [main-bet]
      reserved: {trumps: 2, each: 5, say: reservada}
    cancels: [envido]
    interrupts: [truco]
    opening_declined: {each_own: 3}
    showdown: {check: winner}
    calls:
      flor: {role: announce, say: [flower]}
      mi-flor-envida: {adds: 2, plus: {each_own: 3}}

leaving:
  takes_out: side
  early_pays: 0

duels: null

match:
  target: 24

talk:                         # our choice: the Argentine señas, and two more for the perico and the perica
  signals: {wrinkle-nose: [trump 1], show-tongue: [trump 2]}

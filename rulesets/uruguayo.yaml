# Uruguayan Truco, with the muestra.
extends: argentino
name: uruguayo
about:
  title: Truco uruguayo
  summary: Uruguayan Truco to 40, with muestra, piezas and flor
  sources:
    - Reglamento del Truco Uruguayo, as transcribed at github.com/tomasaldaya/truco-uruguayo
  terms: {trumps: piezas, turn_up: muestra}
  own_choices: [bets.envido.max_calls, bets.envido.calls.hasta-igualar, fouls.not-shown]

deck:
  names: {perico: trump 4, perica: trump 5}

deal:
  turn_up: 1

trumps:                       # the piezas (Art. 12)
  kind: turned-suit
  ranks: [2, 4, 5, 11, 10]
  stand_in: 12
  count_values: [10, 9, 8, 7, 7]

bets:
  truco:
    when: holding-card        # Art. 50
    joins: [envido]           # Art. 69: "envido y truco", answered in that order
    calls:                    # a ley de juego (Art. 70-82)
      todo-dicho:
        role: blind
        makes: [truco, falta-envido, contra-flor-el-resto]
        say: [a ley de juego todo dicho, a ley de juego está todo dicho, está todo dicho, echo los perros, los perros]
      a-ley-truco: {role: blind, makes: [truco], say: [a ley de juego truco]}
      a-ley-falta-envido: {role: blind, makes: [falta-envido], say: [a ley de juego falta envido]}
      a-ley-el-resto: {role: blind, makes: [contra-flor-el-resto], say: [a ley de juego el resto, a ley de juego contra flor el resto]}
  envido:
    max_calls: 30             # our choice: the reglamento has no limit, but every hand must end
    lifts_raises: true        # Art. 35
    cap: leader-lacks         # Art. 23 and 36: the falta
    showdown:
      check: everyone
      impossible: ignored     # Art. 43
    calls:                    # raises add up, in any order; the falta replaces the sum
      envido: {times: null, after: &any [envido, real-envido, tantos-envido, reales-envido, hasta-igualar]}
      real-envido: {after: *any}
      tantos-envido: {free: {min: 1, max: 100}, opens: true, after: *any, say: [N tantos envido, envido N, N envido]}
      reales-envido: {free: {min: 1, max: 30, times: 3}, opens: true, after: *any, say: [N real envido, N reales envido]}
      hasta-igualar:          # our reading: the gap between the scores, and at least 1
        {adds: {max: [gap, 1]}, opens: true, after: *any, say: [hasta igualar envido]}
      falta-envido: {after: *any}
  flor:                       # Art. 16-20 and 26-33
    decided_by: count
    count: {kind: same-suit, cards: 3, bonus: 20, values: {10: 0, 11: 0, 12: 0}, otherwise: nothing}
    announce:
      each: 3
      compulsory: true
      before: [bet, accept, decline, leave]
      bets_lost_by: [repeating, main-bet]
      after_leaving: true     # Art. 91
    lifts_raises: true        # Art. 26
    cap: leader-lacks
    cancels: [envido]
    interrupts: [truco]
    opening_declined: &own {each_own: 3}
    showdown: {impossible: ignored}
    calls:
      flor: {role: announce, say: [flower, con ley]}
      a-punto: {role: none}
      flor-chica: {role: match, say: [chica, con flor quiero]}
      con-flor-envido: {adds: 2, plus: *own, raise_declined: *own, opens: true,
                        after: &con [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido]}
      con-flor-real-envido: {adds: 3, plus: *own, raise_declined: *own, opens: true, after: *con}
      con-flor-tantos-envido: {free: {}, plus: *own, raise_declined: *own, opens: true, after: *con,
                               say: [con flor N tantos envido, con flor envido N]}
      con-flor-falta-envido: {worth: leader-lacks, plus: *own, declined: *own, opens: true, after: *con}
      contra-flor:
        adds: 2
        plus: &all {each_own: 3, each_rival: 3}
        opens: true
        after: &contra [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido,
                        contra-flor, contra-flor-real-envido, contra-flor-tantos-envido]
        say: [contraflor, contra flor envido, contraflor envido]
      contra-flor-real-envido: {adds: 3, plus: *all, opens: true, after: *contra, say: [contraflor real envido]}
      contra-flor-tantos-envido: {free: {}, plus: *all, opens: true, after: *contra,
                                  say: [contra flor N tantos envido, contra flor envido N, contraflor N tantos envido]}
      contra-flor-el-resto: {worth: leader-lacks, plus: *all, opens: true, after: *contra,
                             say: [contra flor al resto, contraflor al resto, contraflor el resto]}

leaving:                      # Art. 88-91
  takes_out: side
  alone_say: [paso]
  early_pays: 0

duels:                        # pico a pico (Art. 83-87)
  from: 0
  to: half
  cap: 10
  worth:
    falta-envido: &capped {min: [leader-lacks, 10]}
    con-flor-falta-envido: *capped
    contra-flor-el-resto: *capped

match:
  target: 40

fouls:                        # Art. 46 and 47
  false-count: &everything {remedy: hand-over-all, both_sides: annul-hand}
  false-flor: *everything
  denied-flor: *everything
  not-shown: *everything      # our reading: the article names only an unshown flor

bots:
  counts: {envido: 33}        # with the piezas, as rare as 27 is without them

talk:
  signals: {raise-eyebrows: [trump 1], kiss: [trump 2], wrinkle-nose: [trump 3], wink: [trump 4], wink-left: [trump 5],
            mouth-right: [1e, 1b], mouth-left: [7e, 7o], open-mouth: [2], show-tongue: [1o, 1c]}

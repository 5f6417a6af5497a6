format: 1
name: uruguayo
about:
  own_choices: [bets.envido.max_calls, bets.envido.calls.hasta-igualar, fouls.not-shown]
  title: Truco uruguayo
  summary: Uruguayan Truco to 40, with muestra, piezas and flor
  sources: ['Reglamento del Truco Uruguayo, as transcribed at github.com/tomasaldaya/truco-uruguayo']
table:
  players: [2, 4, 6]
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
    perico: trump 4
    perica: trump 5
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
tricks: {lead_after_tie: mano, tie_break: earliest-trick, all_tied: mano}
bets:
  truco:
    decided_by: tricks
    base: 1
    when: holding-card
    calls:
      truco: {worth: 2}
      retruco:
        worth: 3
        after: [truco]
        say: [re truco]
      vale-cuatro:
        worth: 4
        after: [retruco]
        say: [vale 4, valecuatro, vale quatro]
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
    showdown: {decided_by: spoken, check: everyone, impossible: ignored}
    calls:
      envido:
        adds: 2
        say: [envite, el envido está primero, el envido va primero, envido comes first]
        opens: true
        after: [envido, real-envido, tantos-envido, reales-envido, hasta-igualar]
      real-envido:
        adds: 3
        opens: true
        after: [envido, real-envido, tantos-envido, reales-envido, hasta-igualar]
      falta-envido:
        worth: leader-lacks
        opens: true
        after: [envido, real-envido, tantos-envido, reales-envido, hasta-igualar]
        say: [la falta, falta]
      tantos-envido:
        free: {min: 1, max: 100}
        opens: true
        after: [envido, real-envido, tantos-envido, reales-envido, hasta-igualar]
        say: [N tantos envido, envido N, N envido]
      reales-envido:
        free: {min: 1, max: 30, times: 3}
        opens: true
        after: [envido, real-envido, tantos-envido, reales-envido, hasta-igualar]
        say: [N real envido, N reales envido]
      hasta-igualar:
        adds:
          max: [gap, 1]
        opens: true
        after: [envido, real-envido, tantos-envido, reales-envido, hasta-igualar]
        say: [hasta igualar envido]
    interrupts: [truco]
    max_calls: 30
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
      compulsory: true
      before: [bet, accept, decline, leave]
      bets_lost_by: [repeating, main-bet]
    cancels: [envido]
    interrupts: [truco]
    opening_declined: {each_own: 3}
    showdown: {impossible: ignored}
    calls:
      flor:
        role: announce
        say: [flower]
      flor-chica:
        role: match
        say: [chica, con flor quiero]
      con-flor-envido:
        adds: 2
        plus: {each_own: 3}
        raise_declined: {each_own: 3}
        opens: true
        after: [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido]
      con-flor-real-envido:
        adds: 3
        plus: {each_own: 3}
        raise_declined: {each_own: 3}
        opens: true
        after: [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido]
      con-flor-tantos-envido:
        free: {}
        plus: {each_own: 3}
        raise_declined: {each_own: 3}
        opens: true
        after: [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido]
        say: [con flor N tantos envido, con flor envido N]
      con-flor-falta-envido:
        worth: leader-lacks
        plus: {each_own: 3}
        declined: {each_own: 3}
        opens: true
        after: [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido]
      contra-flor:
        adds: 2
        plus: {each_own: 3, each_rival: 3}
        opens: true
        after: [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido, contra-flor, contra-flor-real-envido,
          contra-flor-tantos-envido]
        say: [contraflor, contra flor envido, contraflor envido]
      contra-flor-real-envido:
        adds: 3
        plus: {each_own: 3, each_rival: 3}
        opens: true
        after: [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido, contra-flor, contra-flor-real-envido,
          contra-flor-tantos-envido]
        say: [contraflor real envido]
      contra-flor-tantos-envido:
        free: {}
        plus: {each_own: 3, each_rival: 3}
        opens: true
        after: [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido, contra-flor, contra-flor-real-envido,
          contra-flor-tantos-envido]
        say: [contra flor N tantos envido, contra flor envido N, contraflor N tantos envido]
      contra-flor-el-resto:
        worth: leader-lacks
        plus: {each_own: 3, each_rival: 3}
        opens: true
        after: [con-flor-envido, con-flor-real-envido, con-flor-tantos-envido, contra-flor, contra-flor-real-envido,
          contra-flor-tantos-envido]
        say: [contra flor al resto, contraflor al resto, contraflor el resto]
leaving:
  takes_out: side
  while_own_call_waits: true
  early_pays: 0
  alone_say: [paso]
match: {target: 40}
fouls:
  false-count: {remedy: hand-over-all, both_sides: annul-hand}
  not-shown: {remedy: hand-over-all, both_sides: annul-hand}
  false-flor: {remedy: hand-over-all, both_sides: annul-hand}
  denied-flor: {remedy: hand-over-all, both_sides: annul-hand}
bots:
  counts: {envido: 33}
  raise_at: 80
  bluff_one_in: 7
duels:
  players: 6
  from: 0
  to: half
  worth:
    falta-envido:
      min: [leader-lacks, 10]
    con-flor-falta-envido:
      min: [leader-lacks, 10]
    contra-flor-el-resto:
      min: [leader-lacks, 10]
trumps:
  kind: turned-suit
  ranks: [2, 4, 5, 11, 10]
  stand_in: 12
  count_values: [10, 9, 8, 7, 7]

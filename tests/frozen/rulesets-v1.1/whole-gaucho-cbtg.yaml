format: 1
name: gaucho-cbtg
about:
  translations:
    en: [manilla of spades, manilla of coins, envido comes first, flower]
    pt: [vale quatro]
    es: [espadilla, espadón, el macho, bastillo, la hembra, siete bello, siete bravo, ancho falso, siete falso,
      el envido está primero, el envido va primero, la falta, valecuatro, contra flor al resto]
  own_choices: [table.players, bets.envido.showdown.check, series.walkover]
  title: Truco cego (CBTG)
  summary: Truco gaúcho to 24 by the CBTG's tournament regulation, with testa
  sources: ['Confederação Brasileira da Tradição Gaúcha, Anexo 05, as copied at github.com/Argschadt/Truco']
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
    espadão: 1e
    espadilha: 1e
    bastião: 1b
    bastilho: 1b
    sete belo: 7o
    manilha de espadas: 7e
    manilha de ouros: 7o
deal: {cards: 3}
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
tricks: {lead_after_tie: same-leader, tie_break: earliest-trick, all_tied: last-tied, face_down_from: 1}
bets:
  truco:
    decided_by: tricks
    base: 1
    when: any-time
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
      tudo-dito:
        role: blind
        makes: [truco, falta-envido, contraflor-al-resto]
        say: [na lei do jogo está tudo dito, na lei do jogo tudo dito, está tudo dito, na lei do jogo]
    raise_accepts: false
    joins: [envido]
    joint_answer: both
  envido:
    decided_by: count
    count:
      kind: same-suit
      cards: 2
      bonus: 20
      values: {'10': 0, '11': 0, '12': 0}
      nothing_by_name: {rei: 12, cavalo: 11, sota: 10}
    opened_by: anyone
    until: own-card
    closed_by: {truco: accepted}
    showdown: {decided_by: spoken, check: winner}
    calls:
      envido:
        adds: 2
        say: [envite, el envido está primero, el envido va primero, envido comes first]
        opens: true
        after: [envido]
        times: 2
      real-envido:
        adds: 3
        opens: true
        after: [envido, real-envido]
      falta-envido:
        worth: leader-lacks
        opens: true
        after: [envido, real-envido]
        say: [la falta, falta]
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
      contested: {each_own: 3, each_rival: 3}
      compulsory: true
      before: []
      conceded: {each_own: 3, each_rival: 1}
      after_leaving: true
      challenge: {costs: 1, by: holders}
    cancels: [envido]
    interrupts: [truco]
    showdown: {check: winner}
    calls:
      flor:
        role: announce
        say: [flower]
      con-flor-quiero:
        role: match
        say: [com flor quero]
      con-flor-me-achico:
        role: concede
        say: [com flor me achico, me achico]
      contraflor:
        worth: {each_own: 3, each_rival: 3}
        say: [contra flor]
        declined: {each_own: 3, each_rival: 1}
        raise_declined: 6
      contraflor-al-resto:
        worth:
          sum: [leader-lacks, 6]
        opens: true
        after: [contraflor]
        say: [contra flor e o resto, contraflor e o resto, contra flor al resto]
      me-achico-com-flor: {role: shy}
    opening_declined: 4
leaving: {takes_out: player, while_own_call_waits: true, early_pays: 2}
match: {target: 24}
fouls:
  false-count: {remedy: hand-over-all}
  not-shown: {remedy: hand-over-all}
  false-flor: {remedy: hand-over-all}
  denied-flor: {remedy: hand-over-all}
  misdealt-play:
    remedy: hand-over-all
    at_least: {envido: 1}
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
  phrases: {what-have-you-got: ask, leave-it-to-me: strong, i-have-nothing: weak, take-it: other, call-it: other}
say: {accept: quero, decline: não quero, leave: ao baralho, concede: são boas}
duels:
  players: 6
  from: 0
  to: 17
  worth: {falta-envido: 6, contraflor-al-resto: 6}
series:
  best_of: 3
  unplayed: {winner: 24, loser: 0}
  rank_by: [series, games, points, head-to-head]
articles:
  match.target: {article: 9.II}
  duels: {article: 9.III}
  leaving: {article: 9.VIII.a}
  fouls.misdealt-play: {article: 9.VIII.d}
  bets.truco.raise_accepts: {article: 9.VIII.h}
  bets.truco.joins: {article: 9.VIII.i}
  fouls.not-shown: {article: 9.X}
  bets.flor.announce.challenge: {article: 9.XI}
  bets.flor: {article: 9.XIII}
  bets.flor.announce.contested: {article: 9.XIII.b}
  bets.flor.announce.conceded: {article: 9.XIII.g}
  bets.flor.calls.contraflor: {article: '9.XIII.c, f'}
  bets.flor.calls.contraflor-al-resto: {article: '9.XIII.d, e'}
  fouls.false-flor: {article: 9.XIII.f}
  fouls.denied-flor: {article: 9.XIII.f}
  bets.envido: {article: '9.XIV, XV'}
  fouls.false-count: {article: 9.XIV}
  tricks.all_tied: {article: 9.XVI}
  tricks.lead_after_tie: {article: 9.XVI}
  bets.truco.calls.tudo-dito: {article: 9.XVI}
  series.best_of: {article: '9.XVIII, XX'}
  series.unplayed: {article: '9.XVIII, XX'}
  series.rank_by: {article: 9.XX}

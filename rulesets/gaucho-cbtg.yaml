# Truco cego by the tournament regulation of the CBTG (Anexo 05). The numerals are sections of its Art. 9.
extends: gaucho
name: gaucho-cbtg
about:
  title: Truco cego (CBTG)
  summary: Truco gaúcho to 24 by the CBTG's tournament regulation, with testa
  sources:
    - "Confederação Brasileira da Tradição Gaúcha, Anexo 05, as copied at github.com/Argschadt/Truco"
  own_choices: [table.players, bets.envido.showdown.check, series.walkover]

tricks:
  lead_after_tie: same-leader
  all_tied: last-tied

bets:
  truco:
    raise_accepts: false
    joins: [envido]
    joint_answer: both
    calls:
      tudo-dito:
        role: blind
        makes: [truco, falta-envido, contraflor-al-resto]
        say: [na lei do jogo está tudo dito, na lei do jogo tudo dito, está tudo dito, na lei do jogo]
  envido:
    count:
      nothing_by_name: {rei: 12, cavalo: 11, sota: 10}
    calls:
      real-envido: {after: [envido, real-envido]}
  flor:
    announce:
      contested: &every-flor {each_own: 3, each_rival: 3}
      conceded: &backing-down {each_own: 3, each_rival: 1}
      after_leaving: true
      challenge: {costs: 1, by: holders}
    opening_declined: 4
    calls:
      me-achico-com-flor: {role: shy}
      contraflor: {worth: *every-flor, declined: *backing-down, raise_declined: 6}

leaving:
  early_pays: 2

duels:                        # testa, until a side lacks 6
  players: 6
  from: 0
  to: 17
  worth: {falta-envido: 6, contraflor-al-resto: 6}

match:
  target: 24

series:
  best_of: 3
  unplayed: {winner: 24, loser: 0}
  rank_by: [series, games, points, head-to-head]    # and then lots

fouls:
  false-count: &everything {remedy: hand-over-all}
  false-flor: {remedy: hand-over-all, points: null}
  denied-flor: {remedy: hand-over-all, points: null}
  not-shown: *everything
  misdealt-play: {remedy: hand-over-all, at_least: {envido: 1}}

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
  bets.flor.calls.contraflor: {article: "9.XIII.c, f"}
  bets.flor.calls.contraflor-al-resto: {article: "9.XIII.d, e"}
  fouls.false-flor: {article: 9.XIII.f}
  fouls.denied-flor: {article: 9.XIII.f}
  bets.envido: {article: "9.XIV, XV"}
  fouls.false-count: {article: 9.XIV}
  tricks.all_tied: {article: 9.XVI}
  tricks.lead_after_tie: {article: 9.XVI}
  bets.truco.calls.tudo-dito: {article: 9.XVI}
  series.best_of: {article: "9.XVIII, XX"}
  series.unplayed: {article: "9.XVIII, XX"}
  series.rank_by: {article: 9.XX}

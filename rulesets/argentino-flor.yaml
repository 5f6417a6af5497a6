# Argentine club rules with compulsory flor. Sources disagree on its prices.
extends: argentino
name: argentino-flor
about:
  title: Truco argentino con flor
  summary: Argentine club rules to 30, with compulsory flor
  sources:
    - Clarín's rules, as reprinted at rojas.com.ar/reglas-del-truco-argentino
    - github.com/jfrader/trucoshi
  own_choices: [bets.truco.raise_accepts, bets.envido.showdown.check, duels, fouls.false-flor, fouls.denied-flor]

bets:
  flor:
    decided_by: count
    count: {kind: same-suit, cards: 3, bonus: 20, values: {10: 0, 11: 0, 12: 0}, otherwise: nothing}
    announce:
      each: 3
      contested: 4
      compulsory: true
      before: [accept]
    cancels: [envido]
    interrupts: [truco]
    showdown: {check: winner}
    calls:
      flor: {role: announce, say: [flower]}
      con-flor-quiero: {role: match}
      con-flor-me-achico: {role: concede, say: [me achico]}
      contraflor: {worth: 6, declined: 4, say: [contra flor]}
      contraflor-al-resto:
        worth: game
        declined: 6
        opens: true
        after: [contraflor]
        say: [contra flor al resto, contraflor el resto, contra flor el resto]

fouls:                        # our choice: the sources forbid both, but agree on no amount
  false-flor: {remedy: award, points: 3}
  denied-flor: {remedy: award, points: 3}

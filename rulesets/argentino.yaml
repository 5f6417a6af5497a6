# Argentine club rules, without flor. No single official code exists; this is where the sources agree.
extends: mano-a-mano          # the deck, the ranking, the tricks and the truco ladder
name: argentino
about:
  title: Truco argentino
  summary: Argentine club rules to 30, without flor
  sources:
    - Juegos de Salón rules, at acanomas.com and as quoted by github.com/Chain-Table/ChainTable
    - pagat.com/put/truco_ar.html and the Juegos Bonaerenses 2026 reglamento, as quoted there
  own_choices: [bets.truco.raise_accepts, bets.envido.showdown.check, duels]

table:
  players: [2, 4, 6]

bets:
  truco:
    when: any-time
    raise_accepts: true       # our choice: some rulebooks want a spoken quiero first
  envido:
    until: own-card
    closed_by: {truco: accepted}
    interrupts: [truco]       # el envido está primero
    showdown:
      decided_by: spoken
      check: winner           # our choice: no source covers a loser's wrong count
    calls:
      envido:
        adds: 2
        opens: true
        after: [envido]
        times: 2
        say: [envite, el envido está primero, el envido va primero, envido comes first]
      real-envido: {adds: 3, opens: true, after: [envido]}
      falta-envido: {worth: leader-lacks, opens: true, after: [envido, real-envido], say: [la falta, falta]}

leaving:
  takes_out: player
  while_own_call_waits: true
  early_pays: 2

duels:                        # pica-pica. Our choice: the earlier seat is the mano of each duel
  players: 6
  from: 5
  to: 24
  worth: {falta-envido: 6}

match:
  target: 30

fouls:
  false-count: {remedy: hand-over-bet}

talk:                         # the señas. They vary from place to place
  signals: {raise-eyebrows: [1e], wink: [1b], mouth-right: [7e], mouth-left: [7o], bite-lip: [3], kiss: [2],
            open-mouth: [1o, 1c], close-eyes: []}
  phrases: {what-have-you-got: ask, leave-it-to-me: strong, i-have-nothing: weak, take-it: other, call-it: other}

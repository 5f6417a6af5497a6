# An invented club's evening: series of three, its own tie-breaks, and two articles on conduct.
extends: argentino
about:
  title: Torneo de parejas del Club La Parda

series:
  best_of: 3
  walkover: {winner: 30, loser: 15}
  rank_by: [series, games, head-to-head, difference]

articles:
  conduct.tardanza:
    article: 11
    text: La pareja que llega más de diez minutos tarde da dos puntos a sus rivales.
  conduct.señas:
    article: 12
    text: Solo valen las señas tradicionales. Cualquier otra da dos puntos a los rivales.

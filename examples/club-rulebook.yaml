# The rulebook of an invented club: Argentine rules, with its own penalties, article numbers and wording.
extends: argentino
about:
  title: Reglamento del Club La Parda

fouls:
  out-of-turn: {remedy: warn, times: 1, then: {remedy: award, points: 1}}
  misdeal: {remedy: redeal, dealer: same}
  card-not-held: {remedy: referee}
  not-shown: {remedy: hand-over-bet, points: 1}
  hand-over: {remedy: deduct, points: 1}

articles:
  fouls.misdeal:
    article: 3
    text: Si se reparte mal, la mano no vale y vuelve a dar el mismo jugador.
  fouls.out-of-turn:
    article: 5
    text: Quien juega fuera de turno es advertido. Cada reincidencia da un punto al rival.
  bets.truco.declined:
    article: 6
    text: El truco no querido paga lo que valía la mano antes del canto.
  fouls.false-count:
    article: "7.2"
    text: El tanto mal cantado pierde el envido.
  fouls.not-shown:
    article: "7.3"
    text: Quien gana el envido y no lo muestra lo pierde, y da un punto más.

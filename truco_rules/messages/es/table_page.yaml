title: La mesa
language: Idioma
your-name: Tu nombre
new-table: Mesa nueva
ruleset: Juego
players: Jugadores
one-on-one: 2, mano a mano
in-teams: '{n}, en dos equipos'
solo: '{n}, todos contra todos'
turn-time: Tiempo por turno
seconds: '{n} s'
no-clock: Sin reloj
play-bots: Jugar contra el bot
play-expert: Jugar contra el experto
invite: Invitar amigos
link-desk: "Mesa del árbitro: fallar una mano discutida"
have-code: ¿Tenés un código?
code: Código de la mesa
join: Entrar
your-tables: Tus mesas
share: Mandá este enlace, o pasales el código a tus amigos. La partida empieza cuando se ocupan todos los lugares.
link: Enlace a esta mesa
local-link: Este enlace solo funciona en esta computadora. Para amigos en tu red, iniciá truco serve con --host 0.0.0.0.
copy: Copiar
copied: Copiado.
empty-seat: Lugar libre
team: Equipo {n}
sit: Sentarme acá
add-bot: Sentar un bot
fill-bots: Completar con bots y empezar
full: Todos los lugares están ocupados. Si uno es tuyo, abrí este enlace en el navegador con el que entraste.
you: vos
mano: mano
away: ausente
out: fuera
hand: Mano {n}
to-target: a {n}
turn-up: Muestra
trump: triunfo
trick: Baza {n}
tied: Parda
your-turn: Te toca
your-answer: Te toca responder
pick-cards: 'Te toca: elegí {n} cartas'
play-picked: Jugar {cards}
face-down: Tapada
amount: Monto
waiting: Esperando a {names}
next-hand: Ya se reparte la próxima mano
this-hand: Esta mano
last-hand: Mano anterior
last-game: Partida anterior
nothing-yet: Todavía no se jugó nada.
timed-out: sin tiempo
played-for-you: 'Se acabó el tiempo, y la mesa jugó por vos: {action}'
you-won: ¡Ganaste!
game-to: Partida para {side}
stopped: La partida se terminó antes
link-record: Descargar el registro
link-ruling: Fallo
link-replay: Repetición
link-rules: Cómo se juega
link-ruleset: Descargar su reglamento
again: Jugar otra
stop: Terminar la partida
confirm-stop: ¿Terminar la partida para todos? El registro va a decir que fuiste vos, y va a mostrar todas las cartas.
offline: Sin conexión con el servidor. Reintentando…
unreachable: El servidor no responde. Probá de nuevo en un momento.
declaring: Los tantos
declare-freely: Cada uno canta, y puede mentir
declare-honestly: La mesa canta la verdad
us: Nosotros
them: Ellos
menu: Menú
guide: Cartas y cantos
ranking: De mayor a menor; las de una pila valen igual
close: Cerrar
back: Volver
less: Menos
more: Más
all-in: Todo
confirm-leave: ¿Abandonar esta mano?
keep-playing: Seguir jugando
tricks-taken: 'Bazas: {n}'
duel: 'Nuevo duelo: {first} contra {second}'
your-claim: Te toca cantar
other-claim: Cantar otra cosa…
declare: Cantar
true-claims: Verdad
false-claims: Mentiras
lie-warning: Las cartas se muestran al terminar la mano, y ahí la mentira se castiga según el reglamento.
talk: Hablar, señas
phrases: 'En voz alta: lo oyen todos'
signals: 'Señas: un rival las puede pescar'
nothing-good: nada
played-for-them: 'A {name} se le acabó el tiempo, y la mesa jugó: {action}'
ready: 'Para otra: {names}'
start-anyway: Empezar igual
points-taken: 'Puntos: {n}'

as-said: '{words}'
duels: duelos
own-count: 'Tu {bet}: {count}'
hide: '{cards} tapada'
turn-next: Dar vuelta la próxima carta
did-hide: juega tapado
did-raise: sube a {amount}
did-accept: paga
did-decline: no va
did-leave: se retira de la mano
did-concede: son buenas
do-raise: subir a {amount}
do-accept: pagar {n}
do-decline: no voy
do-leave: retirarse
not-your-card: Eso no está entre tus cartas.
not-played: 'Eso va contra el reglamento, así que no se jugó: {cause}'
amount-range: El monto tiene que ser de {least} a {most}.
no-solo: '{ruleset} se juega en dos bandos.'
table-size: '{ruleset} se juega de a {sizes:or}, no de a {players}.'
comment-timeout: Se acabó el tiempo, y esto lo jugó la mesa.
comment-stopped: '{name} terminó la partida acá.'
comment-expired: La partida quedó sin terminar, y su mesa se cerró.
needs-extra: 'La mesa web necesita tres paquetes más. Instalalos con: pip install "truco-rules[table]"'
listening: La mesa está en {address} (Ctrl-C la detiene).
only-here: Solo se llega desde esta computadora. Para que entren otros de tu red, agregá --host 0.0.0.0.
open-to-network: Cualquiera que llegue a esta computadora puede abrir una mesa. El tráfico no va cifrado.
records-in: Las partidas terminadas se guardan en {folder}.
restored: Se {n:recuperó|recuperaron} {n} {n:mesa|mesas}.
cannot-listen: 'No se puede escuchar en {host}, puerto {port}: {cause}. Probá con otro --port u otro --host.'
same-ruleset-name: Hay dos reglamentos distintos que se llaman {name}. Cambiale el `name:` a uno.
data-in-use: Otro `truco serve` está usando {path}. Detenelo, o dale a este otra carpeta con --data.
data-unreadable: '{path} está dañado o no es una base de mesas. Quedó como estaba. Usá otra carpeta con --data.'
data-newer: '{path} fue escrito por un truco-rules más nuevo (esquema {found}; este lee hasta el {known}). Quedó como estaba. Actualizá, o usá otra carpeta con --data.'
set-aside: No se pudo recuperar la mesa {code}, que queda intacta en la base. {cause}
bad-event: Su paso {step} no encaja en la partida.
bad-field: Falta "{field}" o tiene un valor no permitido.
error-bad-name: 'Un nombre tiene de 1 a {limit} caracteres, empieza con letra o número, y no lleva , : ; # ni paréntesis.'
error-illegal: Eso no se puede jugar ahora.
error-not-playing: No hay ninguna mano en juego.
error-not-over: La partida todavía no terminó.
error-stale: La mesa ya había avanzado, así que eso no se jugó. Mirá de nuevo.
error-malformed: El mensaje tiene que ser un objeto JSON.
error-too-large: El mensaje supera los {limit} bytes.
error-too-fast: Demasiados pedidos. Esperá un momento y probá de nuevo.
error-too-many-guesses: Demasiados códigos equivocados. Esperá un minuto y probá de nuevo.
error-too-many-tables: Este servidor no tiene lugar para otra mesa. Probá más tarde.
error-no-such-table: No hay ninguna mesa con ese código. Revisá las cuatro letras.
error-no-such-game: No hay una partida terminada en esta dirección. Puede que su mesa se haya cerrado.
error-table-full: Todos los lugares de esta mesa están ocupados.
error-seat-taken: Ese lugar no está libre. Elegí otro.
error-unknown-bot: No hay un bot con ese nombre.
error-unknown-ruleset: Este servidor no ofrece ese reglamento.
error-bad-token: Ese lugar ya no existe. Puede que su mesa se haya cerrado.
error-no-hello: Un socket tiene que empezar con "hello" y el token de un lugar.
error-replaced: Este lugar se abrió en demasiadas pestañas. Recargá para jugar acá.
error-expired: La mesa se cerró por falta de uso.
error-not-stored: 'El servidor no pudo guardarlo, así que no cuenta: {cause}.'
error-bad-host: Este servidor no responde a ese nombre. Detrás de un proxy, inicialo con --allow-host NOMBRE.
error-bad-origin: No se aceptan pedidos de otros sitios.
do-refuse: no quiero el {bet}
did-refuse: no quiere el {bet}
call-meaning: 'Querido: {accepted}. No querido: {declined}.'
do-concede: son buenas
to-declare: Canta {name}
to-beat: Canta {name}, contra {count}
to-refine: 'Empate en {count}: {name} tiene que dar más detalle'
declare-first: Se están cantando los tantos, y le toca a {name}.
bad-claim: Eso no se puede cantar ahora. Cantá algo posible que siga en carrera, o decí que son buenas.
nothing-good: nada bueno
comment-phrase: '{name} dice: «{words}»'
comment-signal: '{name} {words}, seña de {meaning}.'
comment-caught: '{name} la ve.'
cannot-tell: Ahora no se puede decir eso ni hacer esa seña.

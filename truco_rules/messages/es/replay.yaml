card-unseen: carta no vista
card-suitless: "{rank}, de palo olvidado"
card-spanish-0: "{rank} de espadas"
card-spanish-1: "{rank} de bastos"
card-spanish-2: "{rank} de oros"
card-spanish-3: "{rank} de copas"
card-french-0: "{rank} de picas"
card-french-1: "{rank} de tréboles"
card-french-2: "{rank} de diamantes"
card-french-3: "{rank} de corazones"
no-such-match: "No hay partido {number}: el archivo tiene {n}. Elegí uno con --match."
several-matches: Este es el partido 1 de {n} del archivo. Elegí otro con --match N.
no-such-hand: "No hay mano {number} para repasar: la primera es la {first} y la última, la {last}."
no-hands: Este partido no tiene manos para repasar. Cada una empieza con una línea "mano".
unreadable-secret: Esta línea no se puede leer. No se muestra porque podría revelar cartas; "truco referee" dice qué está mal.
not-in-variation: Una variante conserva el reparto, la muestra y quién es mano. Sacá esta línea de los paréntesis.
quiz-needs-input: El cuestionario lee las respuestas de la entrada estándar, así que pasá el registro como archivo.
written: Se escribió {path}.
seen-by: como lo vio {name}
seen-by-note: Se omiten comentarios, signos y variantes. Cada mano se juzga solo con lo que {name} vio y oyó, así que el fallo del árbitro puede ser otro.
hand: Mano {number}
hand-heading: "{hand} (es mano: {mano})"
score-to: "{scores} (a {target})"
chips: "Fichas: {scores}"
points-column: A {target}
chips-column: Fichas
deal: El reparto
duel: "Duelo: {names:and}"
outcome: "Resultado: {score}"
so-far: "Hasta acá: {score}"
line-trick: "Baza: {text}"
line-award: "El árbitro otorga a {who}: {text}"
line-void: Se anula la mano
play: "{cards}"
play-unknown: "{n:una carta desconocida|cartas desconocidas}"
hide: "{cards} boca abajo"
hide-unknown: "{n:una carta|cartas} boca abajo"
show: muestra {cards}
aside-supplied: se deduce, no está anotado
aside-struck: sin efecto
aside-early: jugada antes de tiempo, cuenta ahora
assumed: Al registro le faltan cartas, así que el orden de juego que se muestra es una lectura entre varias. Los puntos son aquellos en que todas coinciden.
trick-open: El registro no define la baza {number}.
trick-nobody: La baza {number} es parda.
trick-taken: Baza {number} para {name}.
stops: El juego queda acá; le toca a {names:or}.
is-unreadable: ilegible
is-illegal: ilegal
is-undetermined: sin determinar
is-unfinished: sin terminar
no-points: sin puntos
instead: Variante, en lugar de {move}
line-result: "Esta variante: {summary} → {score}"
mano: mano
left: se fue
watching: mira
no-chips: sin fichas
untraced: ya jugó {n} de estas
turn-up: Muestra
trumps: Triunfos
holds: Tiene
trick: Baza {number}
moves: Jugadas
variation: Variante
your-line: Tu variante
variations: En lugar de esto
leave-variation: Salir de la variante
go-to-hand: Ir a una mano
page-keys: "Teclas: ← → paso, n p mano, v variante, Esc salir, f falta."
key-back: Atrás
key-forward: Seguir
key-finding: Falta
key-first: Principio de la mano
key-last: Final de la mano
link: Enlace a esta posición
link-copied: Enlace copiado
key-bar: "←→ paso|n p mano|v variante|t probar|f falta|? ayuda|q salir"
key-bar-variation: "←→ paso|Esc dejar la variante|v variante|t probar|? ayuda|q salir"
more-notes: j k desplazar
help: Teclas
help-forward: Paso siguiente
help-back: Paso anterior
help-ends: Principio, final de la mano o variante
help-hands: Mano siguiente, anterior
help-go: Ir a una mano
help-finding: Falta o duda siguiente, anterior
help-enter: Entrar en una variante
help-leave: Salir de la variante
help-try: Probar otra jugada desde esta posición
help-scroll: Desplazar las notas
help-quit: Salir
help-signs: "▸ le toca|* ganó la baza|= parda|(7o) boca abajo|⚑ falta|✎ comentario|+1 variantes"
at-the-end: Este es el final.
no-findings: No hay faltas ni dudas.
no-variation: Acá no hay variante. Apretá t para probar una.
nothing-to-try: Acá la mano ya terminó. Retrocedé para probar otra jugada.
try: Probar una jugada
try-hint: Elegí con ↑ ↓ y Enter, o escribila
try-more: Apretá t para seguir jugando.
cancel: Esc cancelar
quiz-start: Avanzá con →. Se te pregunta antes de cada jugada de este jugador.
quiz-ask: ¿Qué harías?
quiz-same: Eso es lo que se jugó.
quiz-other: Se jugó otra cosa.
quiz-tally: "Errores: {mistakes}. Igual que el registro: {same} de {asked}."
quiz-holding: Tenés {cards}.
quiz-prompt: Escribí un número o una jugada; Enter la muestra; q sale.
quiz-not-offered: Esa no es una de las opciones.
quiz-sound: "Bien jugado."
quiz-mistake: "Es un error."
quiz-unproved: "Nada prueba que esté mal."
quiz-ungraded: "Esta no se puede calificar."

listening: La mesa del árbitro está en {address}
other-addresses: Si el teléfono no llega, probá con {addresses:or}
one-match: Acá va un solo partido por vez, y en la línea {line} empieza otro. Sacalo del texto.
unknown-rulebook: Acá no hay ningún reglamento "{name}". Elegí uno en Reglas, o iniciá el servidor con --ruleset y su archivo.
no-rulebook: El registro no dice con qué reglamento se jugó. Elegí uno en Reglas.
too-long: Acá entran hasta {limit} caracteres. Dejá solo la mano discutida, o descargá el texto y usá truco referee.
too-slow: No hubo fallo en {seconds} segundos. Dejá solo la mano discutida, o descargá el texto y usá truco referee.
testimony: testimonio
testimony-instead: testimonio, en lugar de {old:and}
assumes-turn-up: La muestra es solo un supuesto.
counts-awaited: Falta lo que {names:dijo|dijeron} {names:and}.
in-hand: "Mano {number}: {question}"
answer-one: "{answer}, a un solo canto…"
has: tengo
tie: Parda
forgotten: Nadie se acuerda
points: Puntos (negativos para descontar)
poker: Declara…
ranks: Los valores que nombró, si nombró
article: ¿Por qué artículo?
no-article: Sin artículo
reason: El motivo, si querés darlo
move-play: Carta…
move-forgotten: Carta olvidada
move-hide: Tapada…
move-deal: Tenía…
move-claim: Tanto…
move-show: Muestra…
move-turn-up: La muestra…
move-trick: Quién ganó la baza…
move-result: La mesa anotó…
move-award: Otorgar puntos…
move-void: Anular la mano
move-mano: Quién era mano…
move-hand: Otra mano
move-hand-duels: Mano de pica-pica
move-hand-team: Mano redonda
move-remark: Comentario…
move-score: Tanteo antes de la mano
title: Mesa del árbitro
language: Idioma
disputes: Discusiones
new: Nueva discusión
rulebook: Reglamento
players: Jugadores
in-teams: "{n} contra {n}"
alone: "{n}, individual"
names: Nombres en orden de juego, desde el mano
player: Jugador {n}
first-player: Mano
chips: Fichas antes de la mano
target: Partido a
kind: Tipo de mano
start: Empezar
paste: Pegar un registro
drafts: Guardadas en este teléfono
untitled: Todavía sin nombres
delete: Borrar
delete-draft: ¿Borrar esta discusión? No está guardada en ningún otro lado.
to-tables: A las mesas de juego
undo: Deshacer
tab-hand: Mano
tab-ruling: Fallo
tab-rivals: Reglas
tab-text: Texto
print: Imprimir
who: ¿Quién? Tocá un nombre.
more: Más…
group-cards: Cartas
group-calls: Cantos
group-answers: Respuestas
group-counts: Tantos
group-table: La mesa y el árbitro
suitless: Nadie se acuerda del palo
other-number: Otro número
done: Listo
cancel: Cancelar
line: Línea {n}
change: Cambiarla
insert: Agregar un paso antes
retype: O reescribila
changing: En lugar de la línea {n}
inserting: Antes de la línea {n}
stands-own: El reglamento del registro
stands-other: Estos fallan distinto
stands-any: Elegí un reglamento
stands-same: Estos dan el mismo tanteo y las mismas faltas
stands-unfit: Con estos no se puede leer esta mano
adopt: Usar este reglamento
about-text: Escribí o pegá acá. truco referee da el mismo fallo con este texto.
download: Descargar
working: Fallando…
no-ruling: Por ahora no hay fallo.
unreachable: El servidor no responde. Lo que anotes queda guardado en este teléfono.
failed: El servidor no pudo hacerlo. Lo que anotaste queda guardado en este teléfono.
not-kept: Este navegador no está guardando. Descargá el texto antes de salir de la página.

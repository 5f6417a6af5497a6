standard-input: entrada estándar
versus: contra
score: "{scores}."
winner: Partido para {side}.
walkover: Partido para {side}, por ausencia de sus rivales.
on-time: Partido para {side}, por tiempo.
series: "Al mejor de {n}: {scores}."
series-winner: La serie es para {side}.
already-won: Esta línea nombra a {named}, pero según el tanteo el triunfo es de {side}. Corregí una cosa o la otra.
table-wrote: La mesa anotó {written}.
clean: Sin faltas.
findings: "{n} {n:irregularidad|irregularidades}, en {lines:la línea|las líneas} {lines:and}."
provisional: El registro deja {n} {n:mano|manos} sin resolver, así que este tanteo solo cuenta lo seguro.
unreadable: "No hay fallo: antes hay que corregir {n} {n:problema|problemas} en el registro."
hand: "Mano {number} (es mano {mano}) → {score}"
award: "{side} {points} {bet}"
bet-penalty: sanción
bet-award: del árbitro
note: Nota
for-the-foul: Por la falta de la línea {line}.
cite-line: "[línea {line}]"
cite: "[línea {line}, {rule}]"
cite-house-rule: "[línea {line}, {rule} en {place}]"
article: "Artículo {number}: «{text}»"
article-number: Artículo {number}.
article-text: "«{text}»"
place: Línea {line}, columna {column}
stops: El registro termina acá.
to-act: "Turno de {names:or}: {options:or}."
play-card: "{n:una carta|cartas}"
hide-card: "{n:una carta|cartas} boca abajo"
code-out-of-turn: Fuera de turno
code-answer-owed: Respuesta pendiente
code-nothing-to-answer: Nada que contestar
code-call-not-allowed: Canto no permitido
code-bad-amount: Cantidad indebida
code-card-not-held: Carta que no tenía
code-duplicate-card: Carta repetida
code-play-not-allowed: Jugada no permitida
code-hand-over: Mano terminada
code-match-over: Partido terminado
code-misdeal: Mal reparto
code-false-count: Tanto mal cantado
code-false-flor: Flor falsa
code-denied-flor: Flor negada
code-not-shown: No mostró
code-score-mismatch: Tanteo mal anotado
code-trick-mismatch: Baza mal anotada
code-undetermined: Sin resolver
code-unreadable: Ilegible
list-name: Reglamento
list-players: Jugadores
list-about: Descripción
list-few-sources: "* Se apoya en pocas fuentes: comparalo con el reglamento de tu club."
basis: Se partió de {scores}, en un partido a {target}, con {mano} de mano.
basis-chips: 'Se partió de estas fichas: {scores}, con {mano} de mano.'
basis-seats: 'Orden en la mesa: {names}.'
bet-tricks: "bazas"
bet-result: "por la mano"
ask: "Preguntar"
assume: "--assume \"{line}\""
try: "Después agregá {lines:or}."
try-such-as: "Después agregalo, como en {lines:or}."
code-revoke: "Renuncio"

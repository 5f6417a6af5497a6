empty: Acá no hay ningún partido. Un registro empieza con las líneas "reglas:" y "jugadores:"; "truco new argentino" imprime una para completar.
empty-folder: La carpeta {path} no tiene archivos .truco.
several-matches: Acá empieza un segundo partido. Usá parse_records para un texto con más de uno.
no-players: 'Falta una línea como "{players}: Ana, Beto", en el orden de juego.'
no-ruleset: Falta la línea "{ruleset}:", o la opción --ruleset. Los reglamentos incluidos son {names:and}.
needs-hand-line: Esto va al final de una mano. Pasalo debajo de las jugadas, o agregá arriba una línea que diga "{hand}".
header-in-hand: Esto va en el encabezado, antes de las jugadas. Si es el tanteo después de la mano, escribí "{result}:".
header-needs-colon: Poné dos puntos después de "{word}".
near-header: '"{name}" no es un encabezado. ¿Quisiste decir "{near}"? Si es un dato tuyo, ponele un nombre menos parecido.'
near-keyword: 'No se entiende "{text}". ¿Quisiste decir "{near}"?'
not-a-statement: 'No se entiende "{text}". Empezá por quién lo hizo, como en "{name}: 3x", o escribí "{trick}: {name}", "{result}: 12-9" o "{hand}". {remark}'
nothing-after-colon: No hay nada después de "{label}:". Escribí qué pasó, o borrá la línea.
nothing-said: Esto no dice nada. Escribí una carta, un canto o una respuesta.
said-twice: '"{what}" ya figura en la línea {line}. Dejá una sola de las dos.'
twice-in-hand: Esta mano ya tiene "{what}" en la línea {line}. Dejá una sola, o agregá una línea "mano" si acá empieza otra mano.
stray-colon: Estos dos puntos están de más. Escribí cada acción como "NOMBRE:" y lo que hizo, y separá las acciones con ";".
stray-brace: Esta "}}" no cierra ningún comentario. Borrala, o abrí el comentario con "{{".
stray-bracket: Este ")" no cierra ninguna variante. Borralo, o abrí la variante con "(".
unclosed-comment: Este comentario no se cierra. Terminalo con "}}" antes de que empiece otro.
unclosed-variation: Esta variante no se cierra. Terminala con ")".
variation-needs-action: Los paréntesis encierran otra forma de jugar la acción anterior, y acá no hay ninguna. Si esto pasó, sacá los paréntesis; para un comentario, usá {{ }}.
question-mark: '"?" vale como carta solo en una línea "cartas". Para una carta jugada que nadie recuerda, escribí "{unknown}".'
bad-name: '"{name}" no sirve como nombre. Separá a los jugadores con comas, y usá de 1 a {limit} caracteres, sin : ; # ni paréntesis.'
keyword-name: Nadie puede llamarse "{name}", que es una palabra de la notación. Agregale una inicial adelante.
same-name: Dos jugadores se llaman "{name}". Agregá una inicial para distinguirlos.
too-many-players: Una mesa tiene 8 jugadores como máximo.
near-player: Nadie se llama "{name}". ¿Quisiste decir "{near}"?
unknown-player: Nadie se llama "{name}". Juegan {names:and}.
table-size: "{ruleset} se juega entre {sizes:or} jugadores, no {players}. Nombralos a todos, separados por comas."
needs-solo: 'Con {players} jugadores no se forman dos bandos. Agregá la línea "bandos: individual".'
no-solo: "{ruleset} se juega entre dos bandos. Borrá esta línea."
bad-sides: 'Escribí "bandos: individual" si cada cual juega por su cuenta, o borrá esta línea.'
bad-suits: 'Escribí "palos: en" para s h d c, o "palos: pt" para e c o p.'
bad-target: La meta debe ser un número entero de 1 a {limit}.
target-with-chips: Un partido por fichas no tiene meta. Indicá las fichas de cada bando con "tanteo:".
bad-score: '"{text}" no es un tanteo. Escribí un número por bando, como en {example}.'
score-size: Este tanteo tiene {given} {given:número|números}, pero hay {sides} bandos. Escribí uno por bando, ninguno menor que cero.
no-chips: Nadie tiene fichas. Indicá las de cada bando.
bad-award: "Lo que se otorga es un número entero, y puede llevar su fundamento, como en \"otorga Ana: 2, artículo 12: los rivales llegaron tarde\"."
score-far-past: Ningún partido a {target} termina en {points}. Corregí el tanteo, o indicá a cuánto se jugó.
game-unfinished: Con {score} nadie ganó todavía, pero sigue otro chico. Poné el tanteo final; un chico ganado por tiempo va en un registro aparte.
game-missing: Falta el chico {number} de la serie. Agregá su tanteo.
bad-best-of: Una serie es al mejor de un número impar de chicos, hasta {limit}. Escribí un número, como 3.
too-many-games: Así son {n} chicos, en una serie al mejor de {length}. Corregí los chicos, o la línea "{best_of}:".
series-of-two-sides: Una serie es entre dos bandos. Registrá cada uno de estos partidos por separado.
walkover-or-time: Un partido se gana por ausencia o por tiempo, no por las dos cosas. Quitá una de las dos líneas.
time-needs-score: "Un partido ganado por tiempo necesita el tanteo en que se cortó. Agregá una línea como \"{score}: 21-17\"."
play-in-reason: Este motivo parece incluir otra anotación. Ponela en una línea aparte, o sacá los dos puntos.
unknown-article: El reglamento no tiene un artículo {number}. Citá uno de los que tiene ({numbers}), o agregale este.
amount-too-large: Este número pasa el límite de {limit}.
whole-number: Una cantidad o un tanto debe ser un número entero, sin signo ni separadores.
by-or-to: '"subo {amount}" puede significar dos cosas. Escribí "subo a {amount}" para el total, o "subo en {amount}" para el aumento.'
needs-amount: A "{word}" le falta la cantidad, como en "{example}".
accept-or-raise: Esto puede ser querer el canto de {call}, o subir con otro. Escribí solo "quiero", o solo "{call}".
two-at-once: '"{word}" son dos cosas a la vez. Escribí cada una como una acción aparte, cada canto seguido de su respuesta.'
not-an-answer: '"{word}" no es una respuesta según las reglas, aunque lo parezca. Si de verdad se dijo "{near}", escribí eso.'
several-meanings: '"{word}" significa cosas distintas según la mesa. Escribí {options:or}.'
near-call: '"{word}" no es un canto ni una carta en {ruleset}. Si de verdad se dijo "{near}", escribí eso; una palabra parecida no es un canto.'
unknown-phrase: '"{word}" no es un canto, una respuesta ni una carta en {ruleset}. Acá podría ir una carta, {options:or}. Si fue solo charla de mesa, poné # adelante de la línea.'
bad-poker-claim: Estos valores no corresponden a ese juego. Escribí cada uno una vez, primero el que más pesa, como en "doble par K 7".
which-cards: Decí qué cartas.
not-a-card: '"{word}" no es una carta. Escribí el valor y después el palo: {letters}.'
not-a-spanish-card: '"{word}" no es una carta. Escribí el número (10, 11 y 12 para las figuras) y después el palo: {letters}.'
not-in-deck: Este mazo no tiene {card}. Sus valores son {ranks:and}.
card-left-out: Este mazo no tiene {card}. Revisá el palo, o el reglamento.
ambiguous-suit: 'En "{word}", la c puede ser clubs (tréboles) o copas (corazones), y nada en este partido lo aclara. Agregá "palos: en" o "palos: pt" al encabezado, o escribí ♣ o ♥.'
ambiguous-name: '"{word}" puede ser {options:or}. Escribí la carta misma.'
trump-number: el triunfo número {n}
needs-turn-up: Este nombre depende de la muestra. Agregá a la mano una línea "muestra:", o escribí la carta misma.
incomplete-deal: Indicá {cards} {cards:carta distinta|cartas distintas} para cada jugador que sigue en el partido, y {turn_up} de muestra.
line-too-long: Esta línea pasa el límite de {limit} caracteres, así que no se lee el resto del archivo. ¿Es un archivo de texto?
comment-too-long: Un comentario pasa el límite de {limit} caracteres, así que no se lee el resto del archivo. ¿Le falta su "}}"?
variations-too-deep: Las variantes se anidan más allá del límite de {limit}, así que no se lee el resto del archivo.
hand-too-long: Esta mano pasa el límite de {limit} anotaciones, así que no se lee el resto del archivo.
match-too-long: Este partido pasa el límite de {limit} anotaciones, así que no se lee el resto del archivo. Empezá cada partido con una línea "reglas:".
match-too-large: Este partido pasa el límite de {limit} caracteres, así que no se lee el resto del archivo.
too-many-hands: Este partido pasa el límite de {limit} manos, así que no se lee el resto del archivo. Empezá cada partido con una línea "reglas:".
too-many-findings: Desde acá hay más irregularidades, pero solo se listan {limit} por partido.
too-many-annotations: "Este partido pasa el límite de {limit} comentarios, aclaraciones y paréntesis, así que el resto del archivo no se lee."
leaves-or-concedes: "\"{word}\" es dejar la mano, pero esta persona sigue jugando. Si solo dio por bueno el tanto, escribí \"{concede}\"."
penalty-is-award: "Escribí la sanción como \"otorga NOMBRE: 2\" para el bando que gana los puntos, u \"otorga NOMBRE: -2\" para el que los pierde."
not-a-header: 'No se entiende "{text}". Escribí el tanteo como "{score}: 12-9", los puntos para ganar como "{target}: 15" y cada jugada como "{name}: 3x". {remark}'
remark: 'Si es solo una aclaración, poné # adelante.'
remark-if-no-fact: 'Si cuenta algo que pasó, no la conviertas en aclaración: el fallo no lo tendría en cuenta.'
not-a-variation: Lo que está entre paréntesis no puede reemplazar a la acción anterior, y no contaría. Si pasó, escribilo en una línea aparte, sin paréntesis; para un comentario, usá {{ }}.
play-in-header: Esto está antes de la primera línea "{hand}". Si es una jugada, pasala abajo; si es el tanteo, escribí los dos números en una sola línea.
play-in-tag: '"{text}" parece contar una jugada, pero está entre los títulos y los datos. Escribila debajo de una línea "{hand}", empezando por el nombre de un jugador. Si no es parte del juego, poné # adelante.'
score-in-tag: '"{text}" podría ser el tanteo. Si lo es, escribilo una sola vez, con "{score}:" y un número por bando. Si no, poné # adelante.'
target-in-tag: '"{text}" podría decir a cuántos puntos se juega. Si es así, escribilo una sola vez, con "{target}:". Si no, poné # adelante.'
rule-in-tag: '"{text}" indica una regla, y eso solo lo hace la línea "{ruleset}:". Poné ahí un reglamento que la tenga ("truco rules list" los muestra) y sacá esta línea.'
special-needs-score: Con este tanteo no es {hand}. Indicá el tanteo anterior a la mano en una línea "{score}:".
whose-score: '"{text}" no deja claro cuánto tiene cada bando. Escribilo como "{example}".'
unclear-teams: No queda claro quién juega con quién. Escribí "Ana y Caro contra Beto y Dani", o después de "{players}:" poné a todos en el orden de juego, con comas.
teams-differ: Estos equipos no están formados por los jugadores de la lista, que son {names:and}.
not-partners: '{names:and} no son compañeros. Escribí lo que hizo cada uno, por separado.'
which-player: 'Indicá quién lo hizo: {names:or}.'
true-count: Solo las cartas pueden mostrar que el tanto era {count}. Escribilas después de "{example}:", con ? por cada una que nadie vio.
answer-without-call: Nadie cantó {call} en esta mano. Escribí antes ese canto, con su jugador.
call-or-card: Acá "{word}" puede ser un canto o una carta. Escribí "{call}" o "{card}".
tag-in-hand: '"{name}" no es un jugador. Si esto solo explica las líneas de arriba, poné # adelante; si agrega algo que pasó, escribilo como una acción.'
hand-or-trick: Esto puede ser un reparto nuevo o una baza. Escribí "{hand} {number}" o "{trick} {number}".
player-in-tag: '"{text}" podría decir quién era mano. Si es así, escribí "mano: {name}". Si no, poné # adelante.'
no-duels: "{ruleset} no tiene duelos con {players} jugadores. Sacá esto, o revisá las reglas y los jugadores."
duels-or-not: "El encabezado y esta línea no coinciden en si la mano se juega en duelos. Dejá uno solo."
bad-duel: "Escribí \"{word}: sí\", \"{word}: no\", o dos jugadores enfrentados, como en \"{word}: {example}\"."
both-won: "No pueden haber llegado los dos bandos a {target}. Revisá el tanteo, o poné a cuánto se juega en una línea \"meta:\"."
trumps-by-turn-up: "Poné la carta que se dio vuelta, como en \"muestra: 7\" y su palo. El triunfo sale de ahí."

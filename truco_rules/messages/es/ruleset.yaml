unknown: No existe el reglamento "{name}". Los incluidos son {names:and}; el nombre de un archivo termina en .yaml.
unknown-near: No existe el reglamento "{name}". ¿Quisiste decir "{near}"?
no-such-file: No existe el archivo {path}. Una ruta parte de la carpeta del archivo que la nombra.
not-a-file: "{path} no es un archivo común, así que no puede ser un reglamento."
not-a-ruleset: '{path} no es un reglamento. Un reglamento empieza con una línea como "extends: argentino".'
too-large: "{path} pasa el límite de {limit} bytes para un reglamento."
too-many-values: Este reglamento pasa el límite de {limit} valores, contando los que repiten los alias.
too-many-aliases: Este reglamento pasa el límite de {limit} alias.
too-deep: Esto se anida más allá del límite de {limit} niveles.
extends-too-deep: Esta cadena de "extends" pasa el límite de {limit} archivos.
extends-one: '"extends" lleva un solo nombre o una sola ruta.'
cycle: "Estos archivos se extienden unos a otros en círculo: {chain}. Uno de ellos debe extender un reglamento incluido."
bad-character: Esta línea tiene un carácter o un escape que YAML no permite. Volvé a escribirla.
tab: YAML no permite una tabulación acá. Usá espacios.
unclosed: El corchete, la llave o la comilla que se abre acá no se cierra, o adentro falta una coma.
missing-colon: A esta línea le faltan dos puntos y un espacio después de la clave.
syntax: Esto no es YAML válido. Alinealo con las claves vecinas, poné dos puntos y un espacio después de cada clave, y poné entre comillas el texto que tenga dos puntos.
not-a-mapping: Un reglamento es una lista de líneas "clave:", cada una con un espacio después de los dos puntos.
two-documents: Un archivo contiene un solo reglamento. Borrá este separador.
complex-key: Una clave debe ser una palabra simple.
unknown-alias: Más arriba no hay nada marcado &{name}. Si esto es texto, ponelo entre comillas.
duplicate-key: '"{name}" ya figura en la línea {line}. Juntá las dos en una.'
no-value: '"{name}" no tiene valor. Dale uno, poné sus claves debajo con sangría, o escribí null para quitarlo.'
nothing-to-remove: Acá no hay ningún "{name}" que quitar. {hint}
delete-line: Borrá esta línea.
unknown-key: '"{name}" no es una opción. {hint}'
space-after-colon: Poné un espacio después de los dos puntos.
belongs-under: Va dentro de {homes:or}.
known-keys: "{keys:La opción de esta sección es|Las opciones de esta sección son} {keys:and}."
missing: '"{name}" también necesita {missing:and}.'
no-base: 'Agregá una línea como "extends: argentino", o si no, definí {missing:and}.'
wrong-type: '"{name}" debe ser {wanted:or}, no {value}.'
type-integer: un número entero
type-string: texto
type-boolean: true o false
type-array: una lista como [a, b]
type-object: una sección con sus propias claves
not-a-choice: '"{name}" no puede ser {value}. Elegí {choices:or}. {hint}'
newer-format: Esta versión lee reglamentos de formato 1, no {value}. Actualizá truco-rules, o borrá esta línea.
remedy-does-not-fit: '"{value}" no es una sanción para {name}. Elegí {choices:or}.'
below: '"{name}" es {value}, pero debe ser por lo menos {limit}.'
above: '"{name}" es {value}, y pasa el límite de {limit}.'
too-long: '"{name}" pasa su límite de {limit}.'
empty: '"{name}" no puede quedar vacío.'
repeats: '"{name}" tiene dos veces el mismo valor. Borrá uno.'
bad-name: '"{value}" no sirve como nombre. Usá hasta 40 letras, cifras y guiones, sin espacios.'
unknown-name: No hay ningún "{name}" que pueda ir acá. {hint}
choose-from: Elegí entre {names}.
not-a-rank: '"{word}" no es un valor de este mazo. Los españoles van del 1 al 12; los franceses son A, del 2 al 10, J, Q y K.'
not-a-card: '"{word}" no es una carta, un valor ni un palo de este mazo. Escribí cada carta con valor y palo, como {example}; poné entre [ ] las que empardan.'
ambiguous-suit: En "{word}", la c puede ser clubs (tréboles) o copas (corazones). Escribí ♣ o ♥.
ranked-twice: "{word} ya tiene su lugar en la línea {line}. Borrá uno de los dos."
not-in-deck: '{word} figura en el orden de las cartas, pero no está en el mazo. Borralo, o agregalo en "deck".'
not-ranked: "Estas cartas no figuran en el orden: {cards}. Un orden reemplaza al heredado, así que debe cubrir todo el mazo."
count-values: Indicá un valor por triunfo; son {number}.
trumps-need-turn-up: 'Los triunfos necesitan una muestra. Agregá "deal: {{turn_up: 1}}", o "trumps: null".'
too-few-cards: "{players} jugadores necesitan {needed} cartas, pero el mazo tiene {cards}. Repartí menos, o poné menos jugadores en table.players."
cards-left-over: "{cards} {cards:carta no se puede|cartas no se pueden} jugar de a {play}. Cambiá deal.cards o tricks.cards_per_play."
highest-needs-single: '"highest-card" necesita jugadas de una sola carta.'
duels-need-pairs: Los duelos necesitan un número par de jugadores.
target-or-chips: '"match" necesita "target" o "chips", uno solo de los dos. Quitá el heredado con null.'
not-with-chips: '"{name}" no se puede usar en un partido por fichas. Borralo.'
solo-needs-chips: El juego individual necesita un partido por fichas. Borrá "solo", o agregá match.chips.
choice-needs-one-side: 'Solo un bando puede elegir si juega. Usá "sides: one", o borrá esto.'
one-main-bet: 'Exactamente una apuesta debe tener "decided_by: tricks".'
side-bets-only: '"{name}" es solo para una apuesta que se decide por tantos. Borralo.'
needs-announce: '"{name}" es solo para una apuesta con una sección "announce".'
mixed-counts: Un reglamento no puede tener a la vez juegos de póker y tantos en puntos. Quitá una de las apuestas.
count-needs-cards: Este tanto necesita {needed} cartas, pero cada jugador cuenta con {held}.
poker-needs-french: Los juegos de póker necesitan palos franceses.
unreachable-call: '"{name}" nunca se puede cantar, porque tampoco se puede nada de su "after". Agregá "opens: true", o nombrá un canto que sí se pueda.'
ladder-goes-down: '"{name}" vale {worth}, menos que lo que ya se jugaba antes ({floor}). Subí su valor, o bajá el del canto anterior.'
no-price: '"{name}" necesita "worth", "adds" o "free".'
two-prices: Un canto tiene un solo precio, pero este tiene {given:and}. Quitá el heredado con null.
announcing-has-no-price: Un anuncio no tiene precio propio. Definilo en "announce".
empty-range: '"min" es mayor que "max".'
no-announcing-call: 'Esta apuesta necesita un canto con "role: announce".'
announce-needs-qualifying: '"announce" y un tanto con "otherwise: nothing" van juntos: poné los dos o ninguno.'
calls-with-chips: 'Con fichas, la apuesta de las bazas no tiene cantos, y cada apuesta aparte tiene uno que la abre, con "free: {{}}".'
one-word-two-calls: '"{word}" significaría a la vez {first} y {second}. Cambiá uno.'
reserved-word: '"{word}" no se puede usar: en un registro se leería como otra cosa. Elegí otras palabras.'
call-named-twice: Dos apuestas tienen un canto llamado "{name}". Cambiale el nombre a uno.
inherited: "\"{key}\", que se hereda de {place}, ya no encaja. {problem} Definí esa clave en este archivo, o quitala con null."
needs-brackets: "\"{name}\" tiene que ser una lista. Escribí [{value}]."
key-with-choices: "{name} ({choices:or})"
stray-call: "No hay ningún canto \"{name}\" que cambiar. {hint} Para agregar uno nuevo, dale \"after\" u \"opens: true\"."
fence: "Las líneas con ``` son de la página de donde se copió esto. Borralas."
plain-number: "Escribí el número de \"{name}\" sin comillas ni cero adelante."
ambiguous: "\"{name}\" puede ser el reglamento incluido o el archivo {file}. Escribí {file} para el archivo, o {builtin} para el incluido."
namesake: "\"{name}\" es el reglamento incluido. Para el archivo de esta carpeta, escribí {file}."
hash-in-text: "YAML cortaría este texto en el #. Poné todo el texto entre comillas."
dealer-keeps-one: "El que reparte solo puede quedarse con la carta dada vuelta con `turn_up: 1`, sin duelos y sin un tanto que la use."
suits-need-single: "Asistir al palo, y pagar por bazas o por puntos de cartas, requieren `cards_per_play: 1`."
two-duties: "No se puede exigir a la vez asistir al palo y jugar la carta más alta. Poné `after_tie: any-card`, o sacá `must`."
duty-needs-trumps: "Hay obligación de fallar, pero no hay triunfos. Agregá una sección `trumps`, o sacá `trump` de la lista."
two-ways-to-pay: "Las bazas pagan de una sola manera, y acá hay {given:and}. Dejá una; `null` saca una clave heredada."
over-too-many: "Una mano tiene {tricks} {tricks:baza|bazas}, así que nadie anotaría nunca. Usá un número menor."
one-trump-suit: "`fixed-suit` lleva exactamente un palo en `suits`."
blind-makes: "Un canto `blind` va en la apuesta de las bazas, y `makes` lista cantos de apertura con precio fijo, uno como mucho por apuesta."
main-bet-only: "`{name}` es solo para la apuesta de las bazas."
reserved-needs-trumps: "Una reservada necesita al menos {n} triunfos con `count_values`."

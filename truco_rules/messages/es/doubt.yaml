facts: El registro no dice {facts:nor}.
count: qué tanto de {bet} ni qué cartas {names:tenía|tenían} {names:and}
turn-up: cuál fue la muestra
layers: qué cartas deciden los pozos laterales
unfinished: cómo terminó la mano
sheet: Puede que los jugadores creyeran que iban {sheets:or}, y no {score}, y eso cambia lo que esta mano permitía o valía.
outcomes: "Puede ser {outcomes:or}."
outcome: "{changes:and} (quedan {score})"
no-points: ningún punto por ahora
others: algún resultado más
scores-nothing: Solo se cuenta lo seguro.
referred: 'Las reglas dejan a criterio del árbitro {lines:la falta de la línea|las faltas de las líneas} {lines:and}. Escribí la decisión en esta mano: "otorga NOMBRE:" con los puntos (0 si no hay), o "nula".'
trick: "las cartas o el ganador de la baza {number}"
answer: "la respuesta al canto de la línea {line}"
kind: "si fue una mano de equipos o de duelos"
earlier-score: "el tanteo que dejaron las manos anteriores"
stacks-unknown: "Las manos anteriores dejan las fichas sin determinar, así que esta no se puede juzgar. Agregá una línea \"resultado:\" a la mano anterior."
suspects: "No todo en esta mano puede haber sido como figura, y el registro no permite saber dónde está la falta: {suspects:or}."
suspect: "{name} en la línea {line} ({what})"
suspect-line: "la línea {line} ({what})"
cut-short: "Faltan tantos datos que se cortó la búsqueda de cartas que encajen. Lo que no descartó se toma como posible, y puede haber una falta sin detectar."
outcome-alone: "{changes:and}"
as-is: "{text}"
line-said: "{name}: {words}"
tie: "parda"
accepted: "Se quiso"
duels: "Duelos"
team: "Una mano de equipos"
ask-trick: "¿Quién ganó la baza {number}?"
ask-count: "¿Quién tenía más de {bet}?"
ask-answer: "¿Se quiso el canto de la línea {line}? Si nunca se cantó, sacalo."
ask-kind: "¿Fue una mano de equipos, o de duelos?"
ask-turn-up: "¿Cuál era la muestra?"
ask-cards: "¿Qué cartas tenía {name}?"
ask-result: "¿Qué anotó la mesa después de esta mano?"
line-in-hand: "mano {number}: {line}"
line-trick: "baza {number}: {name}"
line-result: "resultado: {score}"
line-deal: "cartas {name}: {cards}"
line-turn-up: "muestra: {cards}"
line-duels: "mano pica-pica"
line-team: "mano redonda"

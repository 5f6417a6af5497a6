facts: El registro no dice {facts:nor}.
count: qué tanto de {bet} ni qué cartas {names:tenía|tenían} {names:and}
tricks: con qué cartas se {tricks:jugó la baza|jugaron las bazas} {tricks:and} ni quién {tricks:la|las} ganó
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

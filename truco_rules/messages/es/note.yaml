not-a-count: "{name} dijo {count}, que no se puede sumar con ninguna mano, así que no vale como tanto cantado."
early-card: "{name} no volvió a jugar, así que la carta adelantada valió cuando llegó su turno."
void: El árbitro anuló esta mano. No da puntos, y en la siguiente es mano la misma persona.
on-trust: El registro no resuelve esta mano, pero el {written} que anotó la mesa es un resultado posible, así que se acepta de palabra.
makes-no-difference: El registro no dice {facts:nor}, pero los puntos son los mismos en cualquier caso.
some-slip: "Se lea como se lea el registro, alguna acción fue indebida, pero no muestra cuál ni por qué."
left-alone: "{name} dejó la mano por su cuenta, como permiten estas reglas, y su bando siguió con {partners:and}."
left-with-side: "{name} se fue al mazo, y con estas reglas eso saca también a {partners:and}."
winner-in-doubt: "No se declara ganador: con los puntos sin resolver, el partido pudo haber sido antes para {sides:or}."
turn-up-assumed: "El registro no dice cuál fue la muestra. Este fallo, con todo lo que da por probado, supone una que encaja con lo jugado; con otra habría una falta. Agregá una línea \"muestra:\" para resolverlo."
duels: "Esta mano se juega de a dos: {pairs:and}."
duel: "{first} contra {second}"

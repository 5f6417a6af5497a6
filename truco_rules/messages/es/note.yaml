not-a-count: "{name} dijo {count}, que no se puede sumar con ninguna mano, así que no vale como tanto cantado."
early-card: "{name} no volvió a jugar, así que la carta adelantada valió cuando llegó su turno."
void: El árbitro anuló esta mano. No da puntos, y en la siguiente es mano la misma persona.
on-trust: El registro no resuelve esta mano, pero el {written} que anotó la mesa es un resultado posible, así que se acepta de palabra.
makes-no-difference: El registro no dice {facts:nor}, pero los puntos son los mismos en cualquier caso.
left-alone: "{name} dejó la mano por su cuenta, como permiten estas reglas, y su bando siguió con {partners:and}."
left-with-side: "{name} se fue al mazo, y con estas reglas eso saca también a {partners:and}."
winner-in-doubt: "No se declara ganador: eso depende de los puntos que quedaron sin determinar."
turn-up-assumed: "El registro no da la muestra. Este fallo supone una que encaje con lo que se jugó y se cantó. Agregá una línea \"muestra:\" para estar seguro."
duels: "Esta mano se juega de a dos: {pairs:and}."
duel: "{first} contra {second}"
counts-accept: "No figura la respuesta a {call}, pero los tantos cantados muestran que se quiso."
card-chooses: "Al tirar una carta, {side} eligió jugar la mano."
struck-card: "{name} nunca reemplazó la carta anulada, así que cuenta como una carta que no se recuerda. Quienes jugaron después no están en falta."
trick-after-end: "La mano ya estaba definida, así que esta baza no cambia nada."
settled-later: "Esta mano sola no define sus puntos, pero solo este resultado encaja con lo que sigue, así que se da por bueno."

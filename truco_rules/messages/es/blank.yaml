names: Ana, Beto, Caro, Dani, Eva, Fito, Gabi, Hugo
ruleset: reglas
players: jugadores
sides: bandos
solo: individual
score: tanteo
hand: mano
deal: cartas
turn-up: muestra
result: resultado
target: meta
mano: mano
trick: baza
tie: parda
award: otorga
void: nula
title: "{title}. Completá esto y después ejecutá: truco referee ARCHIVO"
about-players: en orden de juego, desde el mano
about-score: antes de la primera mano
about-chips: fichas antes de la primera mano
about-hand: cada reparto empieza con una línea así
example: "Acá va lo que pasó, en orden. Lo que sigue a un # no cuenta, como este ejemplo:"
about-deal: opcional; ? es una carta que nadie vio
about-turn-up: boca arriba en la mesa
cards-spanish: "Cartas: número y palo (e, b, o, c), como 7o. 7x si no se recuerda el palo; desconocida si tampoco el número."
cards-french: "Cartas: como 7♥ o 7 de corazones. 7x si no se recuerda el palo; desconocida si tampoco el número."
calls: "Cantos: {calls}."
chips: "Fichas: subo a {amount}, subo en {amount}, voy con todo."
answers: "Respuestas: {answers}."
counts: "Tantos: \"{name}: 27\", \"{name}: {concede}\", \"{name}: muestra\" y las cartas."
poker: "Juegos: \"{name}: doble par K 7\", \"{name}: {concede}\", \"{name}: muestra\" y las cartas."
last: "Al final de la mano va el tanteo que anotó la mesa, si lo hay, como en \"{result}: {score}\"."
bad-path: "Un registro no puede nombrar el reglamento \"{path}\". El nombre del archivo no debe llevar ; # ni llaves."
bad-players: "Los jugadores se separan con comas, y sus nombres no llevan ; # ni llaves."
written: "Se escribió {path}. Completalo con cualquier editor de texto."

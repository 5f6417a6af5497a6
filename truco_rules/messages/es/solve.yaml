needs-extra: 'Para resolver hacen falta Numba y NumPy. Instalalos con: pip install "truco-rules[solve]"'
refused: "{ruleset} no se puede resolver, porque {reason}."
chips: se juega por fichas, y solo se resuelven los juegos por puntos
suits: en sus bazas cuentan los palos o los puntos de las cartas
calls-by-score: el puntaje decide qué subidas se permiten
no-two: no tiene mesa de dos jugadores
several-cards: se juega más de una carta por vez
many-cards: hay demasiadas manos posibles; el máximo es {cards} cartas de un mazo común
turn-ups: se da vuelta más de una carta
long-game: el partido es a más de {points} puntos
blind-calls: se apuesta en una mano que se juega a ciegas
too-large: sus apuestas se pueden hacer de demasiadas maneras
unsolved: "El experto necesita una solución de {ruleset}. Hacela primero con: truco solve REGLAMENTO"
expert-for-two: El experto solo juega mano a mano.
progress: "Resolviendo {ruleset}"
decimal-mark: ","

title: "El buen juego de a dos: {titles:and}"
figures: Cifras
difference: diferencia
mano-wins: El primer mano gana el partido
mano-points: Ventaja del mano, en puntos por mano
hands-a-game: Manos por partido
gain: La mejor respuesta gana, en puntos por mano
call-made: "{call}: se canta, del total de manos"
call-accepted: "{call}: se quiere o se sube"
call-bluffs: "{call}: mentiras"
note-figures: "Las cifras salen de {hands} manos de la estrategia contra sí misma, en partidos enteros; ± da un intervalo del 95%."
note-bluff: Mentir es cantar con cartas que, contra otras al azar, pierden más de lo que ganan.
note-gain: "La mejor respuesta conoce la estrategia, el puntaje exacto, cada canto y cada tanto, y la fuerza de cada carta jugada. Contra un juego perfecto ganaría 0."
note-difference: La diferencia es el segundo menos el primero. Dos soluciones del mismo reglamento también difieren un poco.
left-out: Qué se simplificó
left-out-apart: "Los tantos se juegan primero, según el tanto y según si las cartas son flojas, medianas o fuertes. De ahí las bazas toman el puntaje y los tantos cantados, pero no quién cantó ni quién no quiso."
left-out-cards: "Las cartas se conocen por su fuerza. Recuerda quién ganó cada baza, los cantos, cuándo se hizo el último y qué sugieren las cartas jugadas sobre las que le quedan a cada uno. Las manos que están en situación parecida se juegan igual. Nunca gana ni pierde una baza con una carta más alta de lo necesario."
left-out-turn-up: La muestra fija las fuerzas y los tantos, y después se olvida.
left-out-scores: "Las bazas tienen {tricks} {tricks:estrategia|estrategias} para los {total} puntajes; los que ponen en juego casi lo mismo comparten una."
left-out-side-scores: "Los tantos se resuelven en {side} {side:puntaje|puntajes}, y en los demás se juegan como en el más cercano."
left-out-ladder: "Después de {ladder} {ladder:canto|cantos} en los tantos, solo sube con un canto que ya no se pueda subir."
left-out-amounts: No nombra cantidades propias. Si le nombran una, contesta como al canto de precio más parecido.
left-out-carry-over: No cuenta los puntos que pasan de una mano empatada.
stored: "Se resolvió {ruleset} con {deals} repartos en {seconds} s. Quedó guardado en:"
was-stored: "{ruleset} ya estaba resuelto, con {deals} repartos; --again lo resuelve de nuevo. Está guardado en:"

by-count: "{bet}, según el tanto"
by-strength: "{bet}, según la fuerza"
about-counts: Cuántas veces de cada cien el buen juego dice cada cosa, mientras nadie llegó a la mitad del partido. No figuran los tantos que rara vez llegan a esa situación.
about-strength: La fuerza es la probabilidad de que tus cartas, con las bazas como están, ganen la mano contra cartas jugadas al azar. Las barras son porcentajes, mientras nadie llegó a la mitad del partido.
as-mano: De mano
as-pie: De pie
trick: "Baza {n}"
opening: "{when}, sin nada cantado"
answering: "{when}, ante {call}"
accept: querer
decline: no querer
pass: no cantar

percent: "{whole}%"
percent-tenths: "{whole},{tenths}%"
estimate: "{value} ({low} a {high})"
not-solved: demasiado difícil de resolver
as-is: "{text}"

table-two: Mano a mano.
table-teams: "{players} jugadores en dos equipos; las probabilidades son las del equipo."
table-solo: "{players} jugadores, cada uno por su cuenta."
seat: "Asiento {seat}."
seat-mano: "Asiento {seat}, el mano."
turn-up: "Muestra: {cards}."
any-turn-up: No se indicó la muestra, así que las cifras son promedios entre las posibles.
tricks-title: Bazas
method-title: Método
label-count: Tanto
label-rank: Puesto
label-win: Gana
label-alone: Contra todos
label-plain: Juego simple
label-drawn: Empata
label-not-played: No se juega
of-all: "{share} de {n} {n:reparto posible|repartos posibles}"
of-sample: "{share} de {n} {n:reparto|repartos} al azar"
place: "{place} de {total} manos; empata con {level} más y supera al {share}"
beats: "supera al {share} de las manos"
count-share: "{count} ({share})"
by-turn-up: "depende de la muestra: {counts:or}"
by-turn-up-more: "depende de la muestra; lo más común es {counts:or}"
nobody-has: "{share} de los repartos, en los que nadie tiene {bet}"
cancelled: "{share} de los repartos, en los que se anula por {by:or}; la probabilidad de arriba es para el resto"
always-cancelled: "se anula por {by:or}"

method-exact: Las probabilidades son exactas y cuentan una vez cada mano que puede tener el rival.
method-sampled: "Las probabilidades salen de repartos posibles tomados al azar (semilla {seed}), con intervalos del 95% entre paréntesis."
method-mixed: "Las probabilidades con un intervalo del 95% entre paréntesis salen de repartos posibles tomados al azar (semilla {seed}). Las demás son exactas."
method-open-cards: En las bazas se supone el mejor juego a cartas vistas, sobre todas las manos compatibles con lo que sabe el jugador, y que nadie se va al mazo. En la mesa nadie ve las cartas ajenas, y no se cuenta lo que sugieren las apuestas.
method-solo: Con más de dos bandos, "contra todos" es el mejor juego cuando los demás se unen contra el jugador, así que es un piso. "Juego simple" es la probabilidad si todos hacen siempre su jugada más fuerte.
method-counts: Una apuesta de tantos es del mejor tanto verdadero entre quienes siguen en ella, y los empates se resuelven según el reglamento.
method-announcing: Se supone que quien tiene algo para cantar lo canta. La probabilidad de una apuesta que eso anularía es para los repartos en que se juega.
method-approximate: Donde fue difícil combinar varios tantos cantados, las manos se sortearon de a un jugador, así que esos intervalos son aproximados.
method-unsolved: Algunos repartos fueron demasiado difíciles de resolver. El intervalo contempla cualquier resultado para ellos.
method-strength: El puesto en las bazas es por la fuerza de las cartas, sumando a cuántas jugadas les gana cada jugada de la mano.
method-view: "Análisis con las reglas {ruleset}, según lo que cada jugador podía saber: sus cartas, las jugadas o mostradas, y los tantos y cantos, que se toman por ciertos."
method-break-even: "Con la probabilidad desde la que compensa, querer y no querer dan las mismas chances de ganar el partido, según una regla aproximada de lo que vale cada puntaje. No se cuentan empates ni subidas posteriores."
method-pot-odds: "Con la probabilidad desde la que compensa, pagar y retirarse rinden las mismas fichas, si pagan los que faltan contestar y nadie sube. Si alguien apostó todo, las chances contra quien apuesta abarcan todos los pozos, cada uno según su tamaño; las demás son las del pozo que disputan todos."
method-marks: "Lo que está mal tengan lo que tengan los demás lleva ??, y no querer con un tanto al que casi nada le gana lleva ?. Una buena mentira nunca se marca."
method-rank: "El puesto en las bazas es por la probabilidad de cada mano de ganarlas contra un solo rival."
method-solved: "La probabilidad de ganar el partido tras cada acción es contra la estrategia resuelta, cuyos cantos y cartas cuentan como indicios, y jugando lo mejor posible de ahí en más. Una acción que el buen juego nunca hace lleva ? si regala un 2% del partido, y ?? si regala un 10%."
method-bluffing: "Las manos fuertes de quien canta son el mejor tercio de las posibles. Cantar con cualquier otra cuenta como mentira."
method-solve: "Para saber cuánto vale cada acción, corré antes truco solve con este reglamento."

figures: "Probabilidades: {figures}."
figures-after: "Probabilidades después de jugarla: {figures}."
figure: "{bet} {share}"
figure-cancelled: "{bet} se anularía"
figure-tricks: "bazas {share}"
figure-alone: "bazas contra todos {share}"
figure-plain: "con juego simple {share}"
figure-drawn: "empate {share}"
the-tricks: bazas
uncounted: "Sin cifra para {bets:or}, porque falta un palo."
break-even: "Querer compensa desde el {share} ({bet})."
set-aside: "No se halló ninguna mano que encaje con lo que {names:dijo o calló|dijeron o callaron} {names:and}, así que no se tiene en cuenta."
skipped-own-cards-unknown: "Sin análisis para {names:and}: el registro no da todas sus cartas. {names:Falta|Faltan} {names:su línea|sus líneas} \"cartas\"."
skipped-partner-cards-unknown: "Sin análisis para {names:and}: en esta mano los compañeros pueden verse las cartas, y el registro no las da todas."
skipped-played-card-unknown: "Sin análisis desde acá para quienes vieron una carta jugada que el registro no da."
skipped-suit-unknown: "Sin análisis: lo que revelan los tantos y los cantos depende de un palo que falta."
skipped-played-early: "Sin análisis: esta carta se jugó antes de tiempo."
skipped-tricks-decided: "Sin análisis desde acá: las bazas ya están decididas. No se evalúa lo que queda en juego, como las fichas por encima de quien apostó todo."
skipped-turn-up-unknown: Esta mano no se analiza porque el registro no da la muestra. Falta una línea "muestra".
skipped-blind-hand: Esta mano no se analiza porque se juega sin mirar las cartas.
skipped-cards-clash: Esta mano no se analiza porque las cartas anotadas no pueden haberse repartido así. Ver truco referee.
after-the-match: Esta mano no se analiza porque el partido ya había terminado.
nothing-analysed: No se pudo analizar ninguna decisión de este partido.
progress: Analizando
summary: "Se escribió {path}. Decisiones analizadas: {done} de {total}. Errores: {marked}."
summary-mark: "Mano {hand}, {play}. {why}"

by-suit: "No se dan probabilidades para {ruleset}, porque ignorarían los palos y los puntos de las cartas que cuentan en sus bazas."
hand-size: "Una mano de {ruleset} tiene {due} {due:carta|cartas}, no {given}."
turn-up-size: "En {ruleset} se {due:da|dan} vuelta {due} {due:carta|cartas}, no {given}. Va un --turn-up por cada una."
no-turn-up: "En {ruleset} no hay muestra. Sobra --turn-up."
card-twice: "{card} aparece dos veces, y en el mazo hay una sola."
needs-whole-cards: Para las probabilidades hacen falta el número y el palo de cada carta.
needs-turn-up: Ese nombre depende de la muestra. Hay que darla con --turn-up, o escribir la carta misma.
ambiguous-suit: "En \"{word}\", la c puede ser clubs (tréboles) o copas (corazones). Hay que escribir ♣ o ♥, o el palo entero, como en \"4 de paus\" o \"4 de copas\"."
table-size: "{ruleset} es para {sizes:or} jugadores, no {players}. Hay que cambiar --players."
no-solo: "{ruleset} se juega en dos equipos. Sobra --solo."
no-such-seat: "No hay asiento {seat} en una mesa de {players}. Los asientos se cuentan desde el 1, el mano."

worths: "Probabilidad de ganar el partido: {actions}."
worth: "{action} {share}"
waiting: esperar
good-play: "Cuánto hace cada cosa el buen juego: {actions}."
after-each: "Las bazas después de cada carta: {actions}."
blind: Esta mano se juega sin mirar, así que no hay nada que aconsejar.
best: Era lo mejor.
sound: "El buen juego hace esto el {share} de las veces; quedó {cost} por debajo de {best}."
cost: "Esto costó {cost}; lo mejor era {best}."

against: "Gana el {strong} contra las manos fuertes de quien canta y el {bluff} contra una mentira,"
against-about: "Gana cerca del {strong} contra las manos fuertes de quien canta y del {bluff} contra una mentira,"
pays-if: "así que tiene que estar mintiendo por lo menos el {share} de las veces."
always-pays: así que compensa aunque nunca mienta.
never-pays: así que no compensa ni aunque mienta siempre.

thrown-away: "Esto regaló una mano segura y la dejó en {left}: con {plays:or} ganaba sí o sí."
lost-at-once: "Esto perdió la mano en el acto: con {plays:or} seguía con chances."
gave-up-a-win: Esto regaló algo que se ganaba sí o sí.
gave-up-the-game: Esto entregó el partido, cuando seguir no podía salir peor y podía ganar.
accepted-a-loss: Esto quiso una apuesta que se perdía sí o sí.
too-timid: A este tanto no le gana casi ninguno, así que querer compensa hasta contra el más prudente.
trusting: Eso, si los demás fueron sinceros con sus tantos.

one-file: Pasá un solo registro para comentar, o agregá --as NOMBRE para resumir los errores de un jugador en varios.
no-output: --as imprime un resumen y no escribe ningún registro. Sacá -o.
no-such-player: "En estos registros no hay nadie llamado \"{name}\"."
leaks: "Dónde pierde más {name}: {n} {n:decisión|decisiones} en {matches} {matches:partido|partidos}"
unpriced: "De ellas, {n} no {n:tiene|tienen} costo, solo lo que está probadamente mal. Para los costos hace falta un partido de a dos, con el reglamento resuelto por truco solve."
no-leaks: No se encontró ningún error.
times: Veces
cost-a-match: Probabilidad perdida por partido
worst: Las peores decisiones
slip: "{place}, mano {hand}, con {cards}: {play} – {why}"
slip-no-cards: "{place}, mano {hand}: {play} – {why}"
habit-card: Elegir la carta
habit-call: "Cantar {call}"
habit-no-call: "No cantar {call}"
habit-accept: "Querer {call}"
habit-decline: "No querer {call}"
habit-leave: Irse al mazo

unknown-bot: "No hay un bot llamado \"{name}\". Elegí {names:or}."
too-many-bots: "--bots nombra {bots} bots, pero esta mesa tiene {sides} bandos. Poné uno para todos, o uno por bando."
bot-form: "\"{typed}\" no indica un bot. Poné el archivo y la clase, como en mio.py:MiBot."
bot-no-class: "{path} no tiene una clase {name} con un método choose(self, turn). Agregale al bot uno que devuelva una jugada de turn.legal."
bot-other-class: "{path} no tiene una clase {name}. Elegí {names:or}."
bot-failed: "El bot {name} falló. {cause}"
bot-illegal: "El bot {name} respondió {answer}, que no es una jugada válida. Podía elegir {moves:or}."
bot-where: "Fue en la mano {hand} del partido {game} de {ruleset}, con la semilla {seed}."
no-solo: "{ruleset} se juega en dos bandos. Sacá --solo."
table-size: "{ruleset} es para {sizes:or} jugadores, no {players}. Cambiá --players."
no-shared-table: "{rulesets:and} no tienen ninguna mesa en común, así que no pueden jugar los mismos repartos. Simulá cada uno por separado."
one-output: "{options:and} no pueden compartir la salida estándar. Poné un nombre de archivo en lugar de -."
same-file: "--html y --record nombran el mismo archivo. Poné uno para cada uno."
too-many-to-record: "--record guarda hasta {most} partidos. Bajá --games, o sacá --record."
stuck: "Con {ruleset}, la mano {hand} del partido {game} no se pudo jugar hasta el final. Pasale truco rules check al reglamento para ver por qué."
worker-lost: "Se detuvo uno de los procesos del comando, quizá por falta de memoria. Probá con menos trabajo, o menos --workers."
progress: Jugando
saved: "Se escribió {path}."

title: "Simulación de {ruleset}"
title-versus: "Simulación de {a} frente a {b}"
section-settings: En qué difieren las reglas
settings-differ: "{n:Difiere|Difieren} {n} {n:opción|opciones}: {keys}"
settings-same: No difiere ninguna opción.
games: "{n} {n:partido|partidos}, semilla {seed}."
games-versus: "{n} {n:partido|partidos} de cada uno con los mismos repartos, semilla {seed}."
table-two: Dos jugadores.
table-teams: "{players} jugadores en dos equipos."
table-solo: "{players} jugadores, cada uno por su cuenta."
one-bot: "Bots: {first} en todos los asientos."
two-bots: "Bots: {first} contra {second}."
bots-by-seat: "Bots, por asiento: {bots}."

decimal-mark: ","
interval: "({low}–{high})"
signed-interval: "({low} a {high})"
difference: Diferencia
stakes-points: los puntos
stakes-chips: las fichas
stakes-both: los puntos o las fichas

section-bots: Partidos ganados
section-mano: La ventaja de ser mano
section-length: Duración del partido
section-points: "De dónde salen {stakes}"
section-calls: Cantos, en porcentaje de las manos
section-declines: Cantos no queridos, en porcentaje de los cantados
section-bluffs: Faroles
section-ties: Pardas y empates
section-comebacks: Remontadas

alone-bots: "Partidos ganados por {label}"
alone-mano: "{label}"
alone-length: "{label}"
alone-points: "Parte de {stakes} que aporta {label}"
alone-calls: "Manos con {label}"
alone-declines: "Veces que no se quiere {label}"
alone-bluffs: "{label}"
alone-ties: "{label}"
alone-comebacks: "{label}"

wins: "{subject}"
first-mano-wins: El primer mano gana el partido
mano-share: "Parte de {stakes} que se lleva el mano"
mano-wins-bet: "El mano gana {subject}"
hands-per-game: Manos por partido
points-per-hand: Puntos por mano
chips-per-hand: Fichas ganadas por mano
winning-margin: Puntos que le faltan al vencido
played-out: Manos que deciden las cartas
duels: Manos jugadas en duelos
unfinished: Partidos sin terminar
special-hands: "Manos que son {subject}"
won-without-call: "{subject}, sin apuesta"
won-accepted: "{subject}, con quiero"
won-declined: "{subject}, con no quiero"
called: "{subject}"
raised: "una subida en {subject}"
declined: "{subject}"
raise-declined: "una subida en {subject}"
bluffs: "Manos con farol de {subject}"
bluffs-won: "Faroles que gana {subject}"
tied-tricks: Bazas pardas
hands-with-tie: Manos con alguna parda
drawn-hands: Manos que no gana nadie
tied-counts: "Tantos iguales en {subject}"
comebacks: Partidos remontados
lead-changes: Cambios de líder por partido

real-some: "{n} de {compared} diferencias {n:es real|son reales}:"
real-none: "Ninguna de las {compared} diferencias supera lo que explicaría la suerte. Con más partidos se verían otras más chicas."
real-too-few: "Hay muy pocos partidos para comparar. Jugá por lo menos {fewest}."
real-difference: "{figure}: {first} en {a}, {second} en {b}."

notes: Cómo leer esto
note-intervals: Entre paréntesis van intervalos del 95%. Tienen en cuenta que las manos de un partido dependen unas de otras.
note-differences: La diferencia es el segundo reglamento menos el primero, en puntos porcentuales si es un porcentaje, y * marca las reales. Sus intervalos se ensanchan para que la pura suerte ponga algún * en 1 de cada 20 informes como mucho.
note-few-games: "Con menos de {enough} partidos, los intervalos de las diferencias pueden quedar cortos. Jugá más antes de decidir."
note-missing: Una raya indica que eso nunca se dio con ese reglamento, o muy poco para comparar.
note-bluffs: Un farol es abrir la apuesta de las bazas con malas cartas, a juicio del bot house.
note-comebacks-points: Remontar es ganar tras ir abajo por un tercio de los puntos del partido o más.
note-comebacks-chips: Con fichas, remontar es ganar tras quedar con la mitad de las iniciales o menos.
note-duels: En los porcentajes de manos, cada duelo cuenta como una mano.
note-unfinished: "Un partido se corta a las {most} manos, o tras {idle} seguidas sin puntos. Queda sin ganador, y su duración sale más corta que la real."
note-thresholds: El bot house tiene otros umbrales en cada reglamento (ver sus secciones bots), así que una diferencia puede venir del bot y no de las reglas.
note-bots: Las cifras describen a estos bots. La gente apuesta de otra manera.

chart-key: La línea negra abarca el intervalo del 95% de cada barra. La línea roja punteada marca un reparto parejo.
chart-lengths: Porcentaje de partidos, según cuántas manos duraron
chart-bin: "{ruleset}, {hands} {n:mano|manos}: {share}% de los partidos"

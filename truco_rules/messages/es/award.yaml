# A side may be one player or several, and a bet may have either gender, so neither governs a verb or an article.
took-tricks: "{tricks:La baza|Las bazas} {tricks:and} {tricks:fue|fueron} para {side}."
earliest-trick: "{tricks:La baza|Las bazas} {tricks:and} {tricks:fue|fueron} para {side}. Con parda o con igual número de bazas, decide la primera baza ganada."
latest-trick: "{tricks:La baza|Las bazas} {tricks:and} {tricks:fue|fueron} para {side}. Con parda o con igual número de bazas, decide la última baza ganada."
nearest-live: Nadie de los que siguen en juego ganó una baza, así que la mano es para {side}, por estar más cerca de quien es mano.
all-tied-mano: Todas las bazas fueron pardas, así que gana el bando más cercano a quien es mano.
all-tied-dealer: Todas las bazas fueron pardas, así que gana el bando que repartió.
all-tied-nobody: Todas las bazas fueron pardas, así que nadie se anota la mano.
all-tied-carry-over: Todas las bazas fueron pardas, así que el valor de la mano pasa a la siguiente.
drawn: Hubo igualdad de bazas, así que nadie se anota la mano.
carried: Viene de una mano en la que todas las bazas fueron pardas.
left: Ida al mazo de {sides:and}.
folded: Retirada de {sides:and}.
left-early: Ida al mazo de {side} apenas empezada la mano, y eso paga {worth}.
ran: Por decisión de {side}, no se jugó la {hand}.
base: Sin ningún canto querido, la mano vale {worth}.
raised-to: Querido el canto de {call}, la mano vale {worth}.
special: La {hand} vale {worth}.
declined: El «no quiero» de {side} al canto de {call} paga {worth}.
declined-raise: "El «no quiero» de {side} al canto de {call} paga lo que ya valía la apuesta con {before}: {worth}."
withdrawn: La ida al mazo de {side}, con el canto de {call} sin contestar, entrega lo que ya estaba querido.
accepted: "Se quiso: {calls}. Vale {worth}."
accepted-by-score: "Se quiso: {calls}. Con el tanteo {score} en un partido a {target}, vale {worth}."
best-stated: "{name} cantó el mejor tanto: {count}."
proved: Las cartas conocidas lo prueban.
on-trust: Se acepta de palabra; las cartas conocidas no lo prueban ni lo desmienten.
tie-nearest: A igual tanto, gana quien está más cerca de ser mano.
tie-farthest: A igual tanto, gana quien está más lejos de ser mano.
conceded: Los rivales dieron por bueno el tanto de {side}.
has-count: "{name} tiene {count}"
cards-decide: "Deciden las cartas: {counts:and}."
whatever-the-rest: Sean cuales sean las cartas desconocidas, el mejor tanto es de {side}.
stated-stand-in: A falta de las cartas, se acepta de palabra lo que {names:cantó|cantaron} {names:and}.
true-count-unknown: "El tanto del rival era falso, y no se conocen todos los verdaderos."
by-result: "El registro no muestra quién ganó; esto surge de lo que la mesa anotó o hizo después."
on-every-reading: "Es así con cualquier lectura de lo que falta en el registro."
cancelled: El canto de {by} anuló la apuesta de {bet}.
not-yet-settled: Los puntos de {bet} todavía no se cuentan, porque un rival aún podría disputarlos.
unopposed: "{names:and} {names:cantó|cantaron} {bet} sin oposición, y eso vale {each} por persona."
given-up: "{names:and} {names:cantó|cantaron} {bet} y los rivales se achicaron, y eso vale {each} por persona."
contested: Los dos bandos cantaron {bet} y nadie apostó, así que el mejor tanto se lleva {worth}.
rival-false: El canto de {bet} de los rivales era falso.
by-referee: Otorgado por el árbitro.
reason: "Motivo: “{reason}”."
cites: Cita el artículo {number}, que no figura en este reglamento.
pot: El pozo tenía {total}, y {own} {own:era|eran} de quien lo ganó.
stake-lost: Lo apostado fue para {side}.
others-folded: Los demás apostadores se retiraron.
layer-tricks: Esta parte del pozo es solo entre {sides:and}, así que se vuelven a comparar sus cartas en cada baza.
unmatched: "Nadie igualó {n} {n:ficha|fichas} de {side} en la apuesta de {bet}, así que se {n:devuelve|devuelven}."
pot-returned: Se devuelven las fichas de la apuesta de {bet}.
refused-opening: El «no quiero» de {side} a la apuesta de {bet} tiene un precio.
fine-paid: Se paga a {sides:and}.
fine-short: Se paga a {sides:and}, hasta donde alcanzan las fichas.
fine-received: Pagado por {side}.
shown: "Las cartas que vio la mesa suman ese tanto; las demás no se conocen."
basis-leader-lacks: "Es lo que le falta para ganar a quien va adelante."
basis-half-lacks: "Es lo que le falta a quien va adelante para terminar la mitad en que está."
all-tied-mano-of-several: "Todas las bazas fueron pardas, así que, de quienes empataron la última, gana quien está más cerca de ser mano."
all-tied-dealer-of-several: "Todas las bazas fueron pardas, así que, de quienes empataron la última, gana quien está más lejos de ser mano."
still-open: "El registro termina cuando todavía se podía apostar por {bet}, así que se cuenta como está."
the-tricks: "bazas"
made-of: "Se compone de {sum}."
not-collected: "El bando que negó su {by} no cobra los puntos de {bet}."
whichever-tricks: "Las bazas le dan la mano a este bando, hayan salido como hayan salido las que no se recuerdan."
from-the-sheet: "El registro no muestra cómo se ganó; se toma de lo anotado."
the-rest: "Lo que quedaba en duda hasta acá suma esto, haya sido como haya sido."
one-short: "Se recorta, porque el bando que cometió esa falta queda a un punto de la meta."
every-trick: "{side} ganó todas las bazas, y eso vale {n}."
tricks-over: "{side} ganó {n} {n:baza|bazas}, y cada una por encima de {over} vale 1."
card-points: "Las bazas de {side} suman {n} tantos en cartas."
card-points-from: "Las bazas de {side} suman al menos {n} tantos en cartas."
times-the-stake: "Cada punto vale lo apostado: {worth}."
nobody-scores: "Nadie anota."
last-trick: "{side} ganó la última baza definida, que es la que decide."
tied-call: "{side} cantó sobre una carta ya jugada y solo la empardó, y eso pierde la mano."
all-tied-last-tied: "Todas las bazas fueron pardas, así que gana, de los que empardaron la última, el más cercano al mano."
wrong-challenge: "{side} reclamó una {bet} negada, y no la había."
backed-down: "{side} se achicó con {bet}, y eso paga {worth}."
reserved: "{name} tenía {count}, que vale {n} en total."
with-last-trick: "Eso incluye {n} por la última baza."
plain: "La mano vale {worth}."
however-it-ended: "El registro no llega al final, pero la mano da esto termine como termine."

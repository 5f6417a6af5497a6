# A bet may have either gender, so its name never governs an article.
title-game: El partido
title-cards: Las cartas
title-tricks: Las bazas
title-main-bet: La apuesta por las bazas
title-side-bet: "Apuesta aparte: {name}"
title-every-bet: En todas las apuestas
title-every-side-bet: En todas las apuestas aparte
title-answers: Contestar e irse al mazo
title-talk: Señas
title-special-hands: Manos especiales
title-duels: Duelos
title-fouls: Faltas
title-series: Torneos
title-articles: Artículos
title-sources: Fuentes
title-other-settings: Otras opciones
column-call: Canto
column-when: Cuándo
column-accepted: Querido
column-declined: No querido
column-run: Cantos en orden
column-foul: Falta
column-penalty: Consecuencia
mark-own-choice: criterio nuestro
mark-house-rule: regla de la casa
mark-article: art. {number}
note-base: Basado en {base}.
note-house-rule: «{mark}» señala en qué se aparta de ese reglamento.
note-own-choice: «{mark}» señala una regla que las fuentes dejan abierta o discuten, en todo o en parte.
note-few-sources: "Estas reglas se apoyan en pocas fuentes: comparalas con el reglamento de tu club."

quoted: «{word}»
either: "{options:or}"
and-then: "{first}; {second}"
bracketed: ({amount})
the-main-bet: la apuesta por las bazas
the-side-bet: la apuesta de {name}
that-bet: esa apuesta
nothing: nada
amount-game: el partido
amount-leader-lacks: lo que le falta al que va ganando
amount-half-lacks: lo que le falta al que va ganando para terminar la mitad en curso
amount-gap: la diferencia del tanteo
amount-min: "{amounts:or}, lo que sea menor"
amount-max: "{amounts:or}, lo que sea mayor"
amount-halves: "{first} mientras el que va ganando esté en malas; después, {second}"
amount-each-own: "{amount} por cada anuncio propio"
amount-each-rival: "{amount} por cada anuncio rival"
amount-share: "un {percent} % de las fichas iniciales ({amount})"
amount-plus: "{first} + {second}"

two-players: Dos jugadores, uno contra otro.
players: "{sizes:or} jugadores en dos bandos, sentados de forma alternada."
solo: O bien {sizes:or} jugadores, cada uno por su cuenta.
mano: Es mano quien sigue al que reparte, y sale en la primera baza. En cada reparto es mano el jugador siguiente.
no-leaving: Nadie puede abandonar una mano.
target: Gana el primer bando que llega a {n} {n:punto|puntos}.
target-except: Gana el primer bando que llega a {n} {n:punto|puntos} ({others}).
target-for: "{n} con {players} jugadores"
booking: "Los puntos de una mano se anotan en este orden, y el partido termina apenas un bando llega: {bets}."
stack: Cada bando empieza con {amount}. El que termina una mano sin fichas queda afuera, y gana el último que queda.
ante: Antes de cada reparto, cada bando pone {amount}, o lo que le quede.
min-raise: Una apuesta o subida es de al menos {amount} y, como mucho, de todas las fichas del bando. Ir con todo siempre alcanza, y las fichas que nadie iguala se devuelven.
match-last-raise-yes: Además, una subida debe ser al menos igual a la anterior del mismo cruce.
match-last-raise-no: Una subida puede ser menor que la anterior.
wait-after-call-yes: El bando al que le pagaron una subida no puede volver a subir hasta que suba otro o termine la baza.
wait-after-call-no: El bando al que le pagaron una subida puede volver a subir enseguida.
play-out-layers-yes: Con apuestas desiguales, el pozo se divide en partes, y cada una se decide entre quienes pusieron en ella. Se sigue jugando hasta decidirlas todas.
play-out-layers-no: Con apuestas desiguales, el pozo se divide en partes, y cada una se decide entre quienes pusieron en ella, por las bazas jugadas hasta que se gana la mano.

deck: "{kind}, {n} {n:carta|cartas}: {cards:and}."
deck-spanish: Baraja española
deck-french: Baraja francesa
in-every-suit: "{ranks} de cada palo"
letters-spanish: En un registro, los palos se escriben e (espadas), b (bastos), o (oros) y c (copas).
letters-french: En un registro, los palos se escriben {alphabets:or}.
letters-en: «s h d c»
letters-pt: «e c o p»
suit-spanish-0: espadas
suit-spanish-1: bastos
suit-spanish-2: oros
suit-spanish-3: copas
suit-french-0: picas
suit-french-1: tréboles
suit-french-2: diamantes
suit-french-3: corazones
card: "{rank} de {suit:or}"
any-of-rank: cualquier {rank}
deal: Cada jugador recibe {n} {n:carta|cartas}.
turn-up: Se {n:da|dan} vuelta {n} {n:carta|cartas} más, que no se {n:juega|juegan}.
dealer-keeps: Se muestra a todos una de las cartas de quien reparte, que después la juega como cualquier otra.
ranking-in-a-suit: "Dentro de cada palo, de mayor a menor:"
trumps-fixed: El palo de triunfo es siempre {suit}. Sus cartas mantienen su orden y le ganan a cualquiera de otro palo.
trumps-whole-suit: El palo de la muestra es triunfo. Sus cartas mantienen su orden y le ganan a cualquiera de otro palo.
term-turn-up: La carta dada vuelta se llama «{word}».
term-trumps: Los triunfos se llaman «{word}».
ranking-below-trumps: "Debajo de los triunfos, las demás cartas, de mayor a menor; las de un mismo puesto empardan:"
ranking-heading: "De mayor a menor; las cartas de un mismo puesto empardan:"
ranking: "De mayor a menor: {items:space}"
step: ({n}) {cards}.
trumps-next-rank: "Son triunfos las cuatro cartas que están un puesto por encima de la dada vuelta; después del puesto más alto viene el más bajo. Le ganan a cualquier otra y nunca empardan. Por palo, de mayor a menor: {suits}."
trumps-turned-suit: "Estas cartas del palo de la muestra son triunfos y le ganan a cualquier otra, de mayor a menor: {ranks}."
stand-in: Si la muestra es una de ellas, el {rank} de su palo toma su lugar y su valor.
trump-values: Para el tanto, un triunfo liga con cualquier carta. De mayor a menor, valen {values:and}.
trumps: Triunfos
trumps-under: "{trumps} con {card} de muestra, de mayor a menor:"
turned: muestra
counts: vale {n}
aside: "{text} ({aside})"
succession: "Cada muestra, y las cartas que hace triunfo:"
gives: "{first} → {second}"
nicknames: "Apodos: {items}."
nickname: "{names:or} ({cards:or})"
first-trump: el triunfo mayor
nth-trump: triunfo n.º {n}

tricks: Una mano tiene {n} {n:baza|bazas}. Por turno, cada jugador juega {cards} {cards:carta|cartas} en cada una.
face-down-never: Las cartas se juegan siempre boca arriba.
face-down-always: Se puede jugar una carta boca abajo, y entonces pierde con cualquier carta boca arriba.
face-down-later: Desde la baza {n} se puede jugar una carta boca abajo, y entonces pierde con cualquier carta boca arriba.
face-down-not: Pero no se juega boca abajo {times:nor}.
face-down-not-leading: al salir
face-down-not-after-tie: después de una parda
face-down-not-special-hand: en una mano especial
face-down-per-side: Cada bando puede jugar como mucho {n} {n:carta|cartas} boca abajo por mano.
must-nothing: Se puede jugar cualquier carta, sin obligación de seguir el palo.
must-follow-suit: Quien tiene cartas del palo de salida debe jugar una.
must-any-when-void: Quien no tiene puede jugar cualquiera.
must-trump: Quien no tiene debe jugar un triunfo; si tampoco tiene, cualquier carta.
must-head: Entre las cartas que está obligado a jugar, debe elegir una que mate a la mejor de la mesa, si puede.
led-suit: Gana la baza la carta más alta del palo de salida, y quien la jugó sale en la siguiente.
led-suit-or-trump: Gana la baza el triunfo más alto o, si no hay ninguno, la carta más alta del palo de salida. Quien la jugó sale en la siguiente.
equal-cards-tie: Si un rival la iguala, la baza es parda.
worked-trick: "se sale de {suit}: gana {card}"
plays-rank-by-sets: Las cartas de igual fuerza jugadas juntas le ganan a cualquier jugada con menos cartas iguales. Después decide la carta más alta.
plays-rank-by-high-card: Gana la jugada que tiene la carta más alta. Los pares no cuentan.
kickers-yes: Si esas son iguales, deciden las demás cartas de la jugada.
kickers-no: Las demás cartas de la jugada nunca desempatan.
trick-winner: La mejor jugada gana la baza, y quien la hizo sale en la siguiente. Si un rival la iguala, la baza es parda.
partners-tie: Si solo la iguala un compañero, la baza es de su bando y sale quien jugó primero.
lead-after-tie-mano: Después de una parda sale quien es mano.
lead-after-tie-same-leader: Después de una parda vuelve a salir el mismo jugador.
lead-after-tie-first-tied: Después de una parda sale quien jugó la primera de las cartas empardadas.
lead-after-tie-tie-maker: Después de una parda sale quien empardó.
tie-after-call-caller-loses-trick: El bando que canta con una carta rival en la mesa, y después solo la emparda, pierde la baza.
tie-after-call-caller-loses-hand: El bando que canta con una carta rival en la mesa, y después solo la emparda, pierde la mano.
after-tie-stacked: En la baza que sigue a una parda, todos deben jugar su carta más alta, boca arriba. Si vuelve a ser parda, siguen solo quienes la empardaron.
after-tie-highest-card: En la baza que sigue a una parda, todos deben jugar su carta más alta, boca arriba.
tie-break-earliest-trick: Gana la mano el bando con más bazas; a igual número, el que ganó una baza primero.
tie-break-latest-trick: Gana la mano el bando con más bazas; a igual número, el último que ganó una baza.
tie-break-nobody: Gana la mano el bando con más bazas; a igual número, no la gana nadie.
three-tricks: "O sea: dos bazas ganan. Si la primera es parda, decide la siguiente que alguien gane; si la parda viene después, gana quien hizo primera."
play-stops: Se deja de jugar apenas eso es seguro.
play-goes-on: Igual se juegan todas las bazas.
pays-last-trick: Se juegan todas las bazas, y gana la mano el último bando que gana una.
pays-each: Se juegan todas las bazas, y cada bando se anota 1 por cada una que gana.
pays-each-over: Se juegan todas las bazas, y cada bando se anota 1 por cada una que gana por encima de {n}.
pays-card-points: "Se juegan todas las bazas, y cada bando suma las cartas de las suyas: {values:and}. Las demás no valen nada, así que el mazo suma {total}."
pays-last-bonus: La última baza agrega {n} a esa suma.
pays-bands: Según su suma, un bando se anota {bands}. Con menos, nada.
band: "{n} con {least} o más"
pays-no-bands: Cada bando se anota su suma.
pays-every-trick: En cambio, el bando que gana todas las bazas se anota {n}.
pays-times-stake: Ese puntaje se multiplica por lo que vale la mano.
all-tied-last-tied: Si todas las bazas son pardas, gana el más cercano a quien es mano entre los que empardaron la última.
all-tied-mano: Si todas las bazas son pardas, gana el bando de quien es mano.
all-tied-dealer: Si todas las bazas son pardas, gana el bando que repartió.
all-tied-nobody: Si todas las bazas son pardas, nadie gana la mano.
all-tied-carry-over: Si todas las bazas son pardas, nadie gana la mano. El valor de una mano que nadie gana pasa a quien gane la siguiente.
solo-tied-mano: Con tres bandos o más, gana el más cercano a quien es mano entre los que empardaron la última baza.
solo-tied-dealer: Con tres bandos o más, gana el más lejano de quien es mano entre los que empardaron la última baza.
folded-tricks-nobody: La baza de quien después se retira no cuenta para nadie.
folded-tricks-next-best: La baza de quien después se retira pasa a la mejor jugada entre los que siguen.

base: Sin ningún canto querido, la mano vale {amount}.
base-always: La mano vale {amount}.
main-pot: Las entradas y las subidas forman el pozo principal, que es para el bando que gana la mano. Ante una subida se paga, se vuelve a subir o se abandona.
side-pot: «{call}» abre un pozo aparte de N fichas, una vez por mano. Se paga y se sube como el principal, y se cobra al terminar la mano.
side-pot-refused: "Precio de no querer la apuesta inicial: {amount}. Quien se retira después pierde lo que puso en este pozo. Las bazas siguen."
ladder: Los bandos cantan de forma alternada. Si se quiere, los puntos son para quien gana la mano; si no, para quien cantó, y la mano termina.
side-ladder: Los bandos cantan de forma alternada. Si se quiere, los puntos son para el bando con el mejor tanto; si no, para quien cantó. Las bazas siguen.
group-same-suit: sus {n} mejores cartas de un mismo palo
group-same-rank: sus {n} mejores cartas de un mismo número
group-any-cards: sus {n} mejores cartas
group-single: su mejor carta
count: El tanto de un jugador es el valor de {group}.
count-with-bonus: El tanto de un jugador es {bonus} más el valor de {group}.
count-poker: "El tanto de un jugador es su mejor juego de póker de cinco cartas. De mayor a menor: escalera de color, póker, full, color, escalera, trío, doble par, par, carta alta. El as es la más alta, o la más baja en A-2-3-4-5."
values: Cada carta vale su número.
values-except: Cada carta vale su número, salvo que {entries}.
values-listed: "Valor de las cartas: {entries}."
rank-value: "{ranks:and} {ranks:vale|valen} {value}"
otherwise-best-card: Si no las tiene, el tanto es el valor de su mejor carta.
otherwise-nothing: Quien no las tiene no participa en esta apuesta.
nothing-by-name: "Si esa carta no vale nada, se canta por su nombre. Pierden con cualquier tanto mayor que 0, y entre sí van de mayor a menor: {names}."
reserved: "Con {n} {n:triunfo|triunfos} es «{name}»: le gana a cualquier tanto, vale {amount} en vez de lo que un anuncio común, y no hace falta anunciarla."
worked-named: "{shape}: {name}"
shapes: "Un triunfo, con su propio valor, liga con cualquier carta. Sirve entonces cualquiera de estas formas: {shapes}."
shape-same-suit: "{n} cartas del mismo palo"
shape-same-rank: "{n} cartas del mismo número"
shape-any-cards: "{n} cartas cualesquiera"
shape-single: cualquier carta
shape-trumps: "{n} {n:triunfo|triunfos}"
shape-with-trumps: "{n} {n:triunfo|triunfos} y {group}"
examples: "Por ejemplo:"
examples-under: "Por ejemplo, con {card} de muestra:"
examples-with-turn-up: "Por ejemplo, contando las cartas dadas vuelta:"
worked: "{cards} — {working}"
worked-sum: "{shape}: {terms} = {total}"
worked-best-card: "la mejor carta sola: {total}"
worked-nothing: no hay {name}
with-turn-up-yes: Las cartas dadas vuelta cuentan para el tanto de todos.
with-turn-up-no: Las cartas dadas vuelta no cuentan para el tanto de nadie.
compulsory-yes: Quien tiene este juego debe anunciarlo.
compulsory-no: Quien tiene este juego puede callarlo, y entonces no lo cobra.
announce-before: Se anuncia, sea o no el turno propio, antes de {deeds:or}.
deed-play: jugar una carta
deed-bet: hacer otro canto
deed-accept: querer un canto
deed-decline: no querer un canto
deed-leave: irse al mazo
deed-main-bet: apostar por las bazas
role-shy: «{call}» lo anuncia, pero cede la apuesta si un rival también anuncia.
role-none: «{call}» dice que el jugador no lo tiene.
role-announce: «{call}» lo anuncia.
role-match: «{call}» lo anuncia en respuesta a un rival, y quiere su canto si lo hay.
role-concede: «{call}» lo anuncia en respuesta a un rival, y le cede la apuesta.
announce-each: Sin oposición, cada anuncio vale {amount}.
announce-contested: Si anuncian los dos bandos y nadie apuesta, el mejor tanto se lleva {amount}.
announce-conceded: Si un bando cede sin que haya apuesta, el otro se lleva {amount}.
after-leaving: Si un bando se va, todavía pueden anunciar todos menos quien lo dijo. Si anuncia un rival, el bando que se fue pierde lo suyo.
challenge-anyone: Cualquiera puede reclamar que un rival tenía este juego y lo calló. Si se equivoca, los rivales se anotan {amount}.
challenge-holders: Quien anunció puede reclamar que un rival tenía este juego y lo calló. Si se equivoca, los rivales se anotan {amount}.
announce-to-bet: Solo puede apostar quien tiene este juego, y solo si un rival ya anunció el suyo.
cancels: Un anuncio anula {bets:and}, aunque ya se {bets:haya|hayan} resuelto.
lost-by-repeating: El bando que contesta un anuncio con un simple anuncio pierde el derecho a apostar.
lost-by-main-bet: El bando que canta o quiere la apuesta por las bazas pierde el derecho a apostar en esta.
call: "{call} ({when}). Querido: {accepted}. No querido: {declined}."
opens: primer canto
follows: después de {calls:or}
opens-or-follows: primer canto, o después de {calls:or}
any-call: cualquier canto
any-call-but: cualquier canto menos {calls:or}
at-most-times: "{when}; como mucho {n} {n:vez|veces}"
free: N puntos (de {low} a {high})
free-times: "{unit} × N puntos (N de {low} a {high})"
adds: suma {amount}
on-top: "{worth}; además, {amount}"
what-stood: lo que ya valía la apuesta
see-below: "{amount} (pero ver más abajo)"
first-or-what-stood: "como primer canto, {amount}; si no, lo que ya valía la apuesta"
raise-declined: Un revire no querido sobre {calls:or} paga {amount}, en vez de lo que ya valía la apuesta.
when-any-time: Puede apostar cualquier jugador, sea o no su turno.
when-own-turn: Solo puede apostar quien tiene el turno, antes de jugar; o quien contesta una apuesta.
when-around-own-card: Se puede apostar justo antes o justo después de jugar la carta propia, o al contestar una apuesta.
when-holding-card: Puede apostar quien todavía no jugó en la baza; o quien contesta una apuesta.
when-leading: Solo puede apostar quien está por salir; o quien contesta una apuesta.
until-first-card: Debe abrirse antes de que se juegue ninguna carta.
until-own-card: Debe abrirla, en la primera baza, alguien que todavía no jugó ninguna carta.
until-first-trick: Debe abrirse antes de que termine la primera baza.
until-hand-end: Puede abrirse mientras la mano no esté decidida.
opened-by-anyone: Puede abrirla cualquier bando.
opened-by-pies: Solo puede abrirla el pie, el último jugador de cada bando en la primera baza.
opened-by-mano: Solo puede abrirla quien es mano.
closed-by-called: No puede abrirse una vez cantada {bet}.
closed-by-accepted: No puede abrirse una vez querida o revirada {bet}, ni puede abrirla el bando que la cantó.
interrupts: Puede cantarse mientras {bets:or} espera respuesta, y se resuelve primero.
interrupted-call-resumes: Después hay que contestar el canto pendiente.
interrupted-call-lapses: El canto pendiente caduca, y puede repetirse.
raise-accepts-yes: Revirar ya es una respuesta, y da por querido el canto anterior.
raise-accepts-no: Para revirar, primero hay que decir que se quiere.
raise-later-yes: El bando que quiso también puede revirar más tarde.
raise-later-no: Una vez querida, ya no se puede revirar.
max-calls: En una mano, esta apuesta admite como mucho {n} {n:canto|cantos}.
lifts-raises: Un revire que suma menos que el canto anterior cuenta como si sumara lo mismo.
cap: "Los cantos que suman tienen un tope: {amount}. Un primer canto que lo pasa vale como mucho {least}; un revire que lo pasa vale lo que el canto anterior, o lo que quede si es menos."
never-lowers: «{call}» nunca vale menos que lo que ya valía la apuesta.
no-needless-raise: Un bando no puede cantar si lo que ya está en juego le alcanza para ganar el partido.
joins: Puede cantarse de corrido, justo después de abrir {bets:or}.
blind: "Antes de ver ninguna carta se puede cantar a ciegas: {calls:or}."
blind-waits: En ese caso, {calls:and} solo {calls:cuenta|cuentan} si un rival anuncia.
joint-answer-in-order: Los cantos hechos juntos se contestan de a uno, primero la apuesta aparte.
joint-answer-both: Una sola respuesta vale para los cantos hechos juntos, salvo que nombre uno.
card-accepts-yes: Si el bando que debe contestar juega una carta, el canto se da por querido.
card-accepts-no: No se juega ninguna carta mientras un canto espera respuesta.
decided-by-spoken: Los tantos se cantan en voz alta, y solo compiten los cantados. Si nadie canta, deciden las cartas.
decided-by-cards: Deciden las cartas, se diga lo que se diga. A falta de las cartas, vale el tanto cantado.
claims-exact: El tanto cantado debe ser exacto, y no se corrige.
claims-at-least: Lo declarado significa «por lo menos esto», y se puede mejorar hasta que el jugador concede.
check-winner: Solo se comprueba con las cartas el tanto de quien gana.
check-everyone: Se comprueba con las cartas todo tanto cantado, gane o pierda.
impossible-false-count: Un número que no se puede tener es un tanto mal cantado.
impossible-ignored: Un número que no se puede tener se da por no dicho.
ties-nearest-mano: A igual tanto, gana quien está más cerca de ser mano.
ties-farthest-from-mano: A igual tanto, gana quien está más lejos de ser mano.
must-show-yes: Quien gana debe mostrar las cartas que lo prueban.
must-show-no: Quien gana no necesita mostrar las cartas.
also-said: "Otras formas de decir los cantos: {items:space}"
synonyms: "Por {call}, {words:or}."

words: "{words:and}."
word-accept: «{word}» acepta una apuesta
word-decline: «{word}» la rechaza
word-concede: «{word}» concede el tanto
word-leave: «{word}» deja la mano
first-answer: Puede contestar cualquier jugador del bando, y la primera respuesta obliga a todos.
takes-out-only: Quien se va al mazo no quiere el canto que tuviera que contestar, y pierde la mano por lo que estaba querido.
takes-out-side: Quien se va al mazo saca a todo su bando, que no quiere el canto que tuviera que contestar y pierde la mano por lo que estaba querido.
takes-out-player: Cada jugador se va al mazo por su cuenta, y la carta que ya jugó vale. Cuando se fueron todos, el bando no quiere el canto que tuviera que contestar y pierde la mano por lo que estaba querido.
takes-out-pot-side: Quien se retira saca a todo su bando, que pierde lo que puso en el pozo principal.
takes-out-pot-player: Cada jugador se retira por su cuenta. Cuando se fueron todos, el bando pierde lo que puso en el pozo principal.
alone-say: Con {words:or}, el jugador se va solo y sus compañeros siguen.
while-own-call-waits-yes: Se puede dejar la mano en cualquier momento.
while-own-call-waits-no: Se puede dejar la mano en cualquier momento, salvo mientras un canto del propio bando espera respuesta.
early-until-any-action: El bando que se va antes de toda carta o canto les da a los rivales al menos {amount}.
early-until-side-bets-close: El bando que se va cuando todavía podía abrirse una apuesta aparte les da a los rivales al menos {amount}.
signals: "Para avisarle una carta al compañero, el jugador: {items}."
none-of-these: ninguna de estas
caught: En la mesa en vivo, un rival ve una seña de cada {n}.
never-caught: En la mesa en vivo, los rivales nunca ven una seña.
phrases: En la mesa en vivo, los compañeros pueden decir {phrases:or}.

special-one: "«{name}»: cuando un solo bando está a {within} o menos de ganar."
special-both: "«{name}»: cuando los dos bandos están a {within} o menos de ganar."
special-partners-see: Sus jugadores se muestran las cartas entre ellos.
special-give-up: Antes de la primera carta, elige entre jugar y darles {amount} a los rivales.
special-worth: La mano se juega por {amount}.
special-blind: Todos juegan sin ver sus propias cartas.
special-calls: Se puede cantar.
special-no-calls: No se puede apostar.
special-order: "Si el tanteo corresponde a varias, vale la primera de estas: {names}."
duels: Con {n} jugadores, una mano de cada dos se juega en duelos de uno contra uno con el rival de enfrente, empezando por quien es mano. Cada duelo se anota antes del siguiente.
duels-range: Hay duelos mientras el que va ganando tiene entre {low} y {high} puntos.
duel-cap: En un duelo, ningún tope pasa de {amount}.
duel-worth: En un duelo, {calls:and} {calls:vale|valen} {amount}.
duel-adds: En un duelo, {calls:and} {calls:suma|suman} {amount}.
single-games: Cada partido vale por sí solo, salvo que el registro lo haga parte de una serie.
best-of: Se juegan series al mejor de {n} chicos.
unplayed: El chico que no hace falta jugar se le computa al ganador de la serie, con {score}.
walkover: Si los rivales no se presentan, se gana cada chico con {score}.
game-value: "{winner} a {loser}"
the-target: todos los puntos
all-the-chips: todas las fichas
rank-by: "Las posiciones se definen, en este orden, por: {criteria}."
by-series: series ganadas
by-games: partidos ganados
by-points: puntos a favor
by-difference: diferencia de puntos
by-head-to-head: el resultado entre sí

foul: "{foul}: {penalty}"
foul-out-of-turn: Carta, canto o respuesta fuera de turno
foul-answer-owed: Carta u otro canto con una respuesta pendiente
foul-nothing-to-answer: Respuesta o tanto sin canto pendiente
foul-call-not-allowed: Canto tardío o fuera de orden
foul-forbidden-call: Canto en una mano especial que no lo admite
foul-bad-amount: Apuesta bajo el mínimo o sobre el máximo
foul-card-not-held: Carta que el jugador no tiene
foul-duplicate-card: Carta que se sabe que está en otra parte
foul-play-not-allowed: Jugada que las reglas prohíben
foul-hand-over: Carta o canto con la mano terminada
foul-misdeal: Cartas de más o de menos, o mano equivocada
foul-misdealt-play: Seguir jugando con cartas de más o de menos
foul-revoke: Renuncio, o sea, no cumplir con lo que exige el palo de salida
foul-needless-raise: Canto cuando lo que está en juego ya alcanza para ganar
foul-false-count: Tanto que las cartas desmienten
foul-false-flor: Anuncio que las cartas desmienten
foul-denied-flor: Anuncio obligatorio que no se hizo
foul-not-shown: Tanto ganador sin mostrar
stands: Se da por válido, si el juego puede seguir desde ahí.
struck-out: Queda sin efecto.
early-card: Pero la carta adelantada que no se vuelve a jugar vale cuando llega su turno.
no-penalty: Sin sanción.
remedy-warn: "{effect:space} Cada jugador recibe {n} {n:advertencia|advertencias} por partido. Después: {then}"
remedy-award: Los rivales se anotan {amount}.
remedy-deduct: El bando pierde {amount}.
remedy-hand-over-bet: El bando pierde {bet}.
remedy-hand-over-all: Los rivales se llevan todo lo que se jugaba en la mano.
remedy-true-counts: Deciden los tantos verdaderos, si se conocen; si no, el bando pierde {bet}.
remedy-forfeit-game: El bando pierde el partido.
remedy-redeal-same: La mano se anula y vuelve a repartir la misma persona.
remedy-redeal-next: La mano se anula y reparte quien sigue.
remedy-referee: La sanción queda a criterio del árbitro.
fine: Además paga una multa de {amount}.
at-least: Por {bet} se llevan al menos {amount}.
booked-last: Eso se anota después de las bazas.
cannot-win: El bando en falta no puede ganar el partido en esa mano.
paid-to-winner: Con tres bandos o más, eso es para quien gana la apuesta.
paid-to-shared: Con tres bandos o más, los demás se lo reparten en partes iguales.
both-sides-cancel-bet: Si todos los bandos están en falta, la apuesta queda sin efecto y no se sanciona a nadie.
both-sides-annul-hand: Si todos los bandos están en falta, la mano se anula y reparte quien sigue.
article: "Artículo {number}: «{text}»"
article-text: «{text}»
article-number: El artículo {number} corresponde a {key}.

no-difference: "{a} y {b} tienen las mismas reglas."
follows-from-others: como consecuencia de otros cambios
setting: "{key}: {value}"

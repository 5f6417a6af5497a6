# The notation's own words, in English, Spanish and Portuguese. Case, accents and punctuation do not matter.
# The first of each list is the standard form. Calls and nicknames of cards belong to the rulesets.

headers:
  ruleset: [ruleset, rules, reglas, reglamento, regras, regulamento]
  players: [players, jugadores, jugadoras, jogadores, jogadoras]
  sides: [sides, bandos, lados]
  score: [score, tanteo, marcador, puntaje, placar]
  target: [target, meta, objetivo, alvo]
  suits: [suits, palos, naipes]

# Free tags, although one slip away from a header.
tags:
  tag: [mesa, dados]

sides:
  solo: [solo, individual, alone, free-for-all, todos contra todos, cada um por si]
  teams: [teams, equipos, parejas, equipes, duplas]

# `mano 3` starts a hand, and `mano: Ana` names its mano.
statements:
  hand: [hand, mano, mão]
  deal: [deal, cartas, cards]
  turn-up: [turn-up, turnup, muestra, vira, tombo, the show, amostra]
  trick: [trick, baza, vaza, rodada]
  award: [award, otorga, otorgar, concede, atribui]
  void: [void, nula, anulada, mano nula, mão nula, mano anulada, mão anulada]
  result: [result, resultado]

# No statement, since it does not say who gains: it gets advice.
penalties:
  penalty: [penalty, sanción, multa, castigo, penalidade, punição]

tie:
  tie: [tie, draw, parda, empate, cangou, melou, empachou]

actions:
  accept: [quiero, sí quiero, accept, call, pago, veo, aceito, quero, quero ver, cai, desce, manda, joga, bate, vem,
           play, vamos jogar, tô dentro, accepts, accepted, quiere, quiso, aceita, aceitou, calls, paga, pagó]
  decline: [no quiero, decline, run, corro, não quero, tô fora, fugir, fujo, declines, declined, no quiere, no quiso,
            corre, correu, não aceita, não aceitou]
  fold: [fold, folds, folded, me retiro, se retira, se retiró, no voy, desisto, correr]
  leave: [mazo, al mazo, me voy al mazo, se va al mazo, me voy, irse a baraja, me voy a baraja, go to the deck,
          goes to the deck, desistir, baralho, ao baralho, vou ao baralho, ir ao baralho,
          went to the deck, se fue al mazo, foi ao baralho]
  concede: [son buenas, buenas son, buenas, good, good enough, são boas, me paso, es buena, é boa]
  no-show: [no show, no muestra, no muestro, não mostra, não mostro, did not show, no mostró, não mostrou]
  unknown: [unknown, desconocida, no se sabe, no se acuerda, no recuerda, desconhecida, não se sabe, não lembra, forgotten]
  all-in: [all in, allin, all-in, voy con todo, todo, tudo, vou com tudo]

# These come before cards, an amount, a claim or a call.
verbs:
  hide: [hide, hides, tapa, tapada, boca abajo, encoberta, coberta, fechada, no escuro, esconde]
  shows: [shows, show, muestra, muestro, mostra, mostro, showed, mostrou]
  plays: [plays, play, juega, juego, tira, joga, jogo, played, jugó, tiró, jogou]
  says: [says, said, calls, called, canta, cantó, grita, gritó, toca, tocó, dice, dijo, cantou, pede, pediu, diz, disse]
  raise-to: [raise to, raises to, subo a, sube a, subo hasta, aumento para, aumenta para, subo para]
  raise-by: [raise by, raises by, bet, bets, subo en, subo por, apuesto, apuesta, aposto, aposta, aumento em]
  raise: [raise, raises, subo, sube, aumento, aumenta]
  declares: [declares, declare, i have, tengo, declaro, declara, tenho, has, tiene, tem]
  accepting: [quiero, quero]
  accepting-and: [quiero y, quero e, aceito e, accept and]
  refine-first: [high pair, par alto, par mayor, par maior]
  refine-second: [low pair, second pair, par bajo, par menor, par baixo]
  refine-next: [kicker, next card, acompañante, acompanhante]

# These follow a claim.
claim-endings:
  better: [son mejores, es mejor, is better, are better, são melhores, é melhor, de mano, de mão, puntos, tantos, pontos]
  same: [are mine, is mine, son mías, son míos, es mía, es mío, también, são minhas, são meus, é minha, é meu, também]

# Said at real tables, but never taken for an answer: they sound like yes or no, or mean several things.
doubtful:
  accept: [bueno, está bien, acepto, juegue, dale, venga, de una, sí, ok, yes, sim, mata]
  decline: [ni ahí, no va, 'no', não]
  several: [paso, pass, passo, queda]

categories:
  high-card: [high card, carta alta]
  pair: [pair, one pair, a pair, par, pareja, un par, um par]
  two-pair: [two pair, two pairs, double pair, doble par, doble pareja, dos pares, dois pares]
  three-of-a-kind: [three of a kind, trips, trío, pierna, tercia, trinca]
  straight: [straight, escalera, sequência, seguida]
  flush: [flush, color, cor]
  full-house: [full house, full]
  four-of-a-kind: [four of a kind, quads, póker, póquer, quadra]
  straight-flush: [straight flush, escalera de color, sequência de cor]

# Words that only join others: `7 de oro`, `pair of 7s`, `kings and fours`.
fillers:
  filler: [de, of, d, y, e, and, con, com, with, over, sobre, al, ao, high]

# These may follow a call: `truco, ladrão!`
taunts:
  taunt: [ladrão, marreco]

# These may come before a card: `el 4 de copa`.
articles:
  article: [the, el, la, o, a]
  indefinite: [un, una, um, uma]     # with a rank alone, its suit is forgotten

ranks:
  '1': [as, ace, aces, ases, uno, ancho]
  '2': [dos, dois, two, twos, deuce, deuces, doses]
  '3': [tres, three, threes, treses]
  '4': [cuatro, quatro, four, fours, cuatros, quatros]
  '5': [cinco, five, fives, cincos]
  '6': [seis, six, sixes, seises]
  '7': [siete, sete, seven, sevens, sietes, setes]
  '8': [ocho, oito, eight, eights, ochos, oitos]
  '9': [nueve, nove, nine, nines, nueves, noves]
  '10': [diez, dez, ten, tens, dieces]

# Dama, valete and queen name different Spanish cards in different countries, so they are left out.
spanish-ranks:
  '10': [sota, jack]
  '11': [once, onze, eleven, caballo, cavalo, knight, horse]
  '12': [doce, doze, twelve, rey, rei, king]

french-ranks:
  '11': [jack, jacks, valete, valetes, jota, jotas]
  '12': [queen, queens, dama, damas, reina, reinas]
  '13': [king, kings, rei, reis, rey, reyes, barbudo]

spanish-suits:
  '0': [espada, espadas, espases, sword, swords, spades, 🗡]
  '1': [basto, bastos, club, clubs, sticks, paus, 🌵]
  '2': [oro, oros, ouro, ouros, coin, coins, gold, 💰]
  '3': [copa, copas, copes, cup, cups, 🍷]

french-suits:
  '0': [spade, spades, espada, espadas, pica, picas]
  '1': [club, clubs, pau, paus, trébol, tréboles]
  '2': [diamond, diamonds, ouro, ouros, diamante, diamantes]
  '3': [heart, hearts, copa, copas, corazón, corazones]

# A count in words is the sum of these: `treinta y tres`.
numbers:
  '0': [cero, zero]
  '1': [uno, um, one]
  '2': [dos, dois, two]
  '3': [tres, three]
  '4': [cuatro, quatro, four]
  '5': [cinco, five]
  '6': [seis, six]
  '7': [siete, sete, seven]
  '8': [ocho, oito, eight]
  '9': [nueve, nove, nine]
  '20': [veinte, vinte, twenty]
  '21': [veintiuno, veintiuna]
  '22': [veintidós]
  '23': [veintitrés]
  '24': [veinticuatro]
  '25': [veinticinco]
  '26': [veintiséis]
  '27': [veintisiete, las viejas]
  '28': [veintiocho]
  '29': [veintinueve]
  '30': [treinta, trinta, thirty]
  '33': [las del inglés]
  '40': [cuarenta, quarenta, forty]

halves:
  first: [malas, malos, males]
  second: [buenas, buenos, bones]

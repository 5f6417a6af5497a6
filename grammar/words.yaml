# The notation's own words. Case, accents, spaces and punctuation do not matter.
# Where lists are by language, the first of each is that language's standard form.
# Calls and nicknames of cards belong to the rulesets, and a ruleset's own word or a player's name wins over any here
# but those under `headers`, `statements`, `tie` and `actions`.

# `corr~er` stands for every person and tense below. With `~ar1` the plural is left out: "a Ana le cantaron" is not Ana.
endings:
  ar1: [ar, o, a, ó, é, ou, ei, aba, ava, ado, ando, ás]
  ar: [ar, o, a, ó, é, ou, ei, aba, ava, ado, ando, ás, amos, an, am, aron, aram]
  er: [er, o, e, ió, í, eu, ía, ido, endo, emos, imos, en, em, ieron, eram]
  s: ['', s, ed, ing]
  e: [e, es, ed, ing]

# ---- Headers

headers:
  ruleset: {en: [ruleset, rules], es: [reglas, reglamento], pt: [regras, regulamento]}
  players: {en: [players], es: [jugadores, jugadoras], pt: [jogadores, jogadoras]}
  sides: {en: [sides], es: [bandos], pt: [lados]}
  score: {en: [score], es: [tanteo, marcador, puntaje], pt: [placar]}
  target: {en: [target], es: [meta, objetivo], pt: [alvo]}
  suits: {en: [suits], es: [palos], pt: [naipes]}

# These start a header only before a value of the right shape. Otherwise they name a free tag.
header-words:
  ruleset-word:
    en: [game, variant, version, rule, rule set, rulebook, playing, type]
    es: [juego, variante, modalidad, regla, tipo, modo, jugamos, jugaban, estilo]
    pt: [jogo, modalidade, regra, jogamos]
  players-word:
    en: [names, player, seats, seating, order]
    es: [juegan, participantes, nombres, jugador, orden]
    pt: [jogam, nomes, jogador, ordem]
  teams:
    en: [teams, pairs, partners, match]
    es: [parejas, equipos, tríos, partido]
    pt: [duplas, times, equipes, partida]
  score-word:
    en: [points, scores, chips, stacks, stack, starting score, current score, it was, starting chips, starting stacks,
         both start with, they start with]
    es: [puntos, tantos, porotos, fichas, van, iban, vamos, íbamos, iba, estaban, estábamos, estaba, estamos, están,
         tanteador, puntuación, cómo iban, cómo van, partido]
    pt: [pontos, tentos, pontuação, tava, estava, está, tá, contagem, escore, jogo]
  before: [before, before the hand, before this hand, before hand, at start, at the start, so far, was, is, inicial, previo,
           anterior, actual, antes, antes de la mano, antes de esta mano, iba, era, atual, antes da mão, antes desta mão,
           estava, tava]
  target-word:
    en: [to, up to, game to, play to, playing to, played to, first to, goal, limit]
    es: [a, hasta, partido a, partida a, juego a, se juega a, jugamos a, jugaban a, chico a, límite, a cuánto]
    pt: [até, jogo até, partida até, vai até, jogo a, jogo de, partida de, partida em]

# A series, and a game that was not played out.
series-headers:
  best-of: {en: [best-of, best of], es: [al mejor de, mejor de, a mejor de], pt: [melhor de, na melhor de, em melhor de]}
  game: {en: [game], es: [chico, juego, partida], pt: [jogo, queda, perna]}
  decider: {en: [decider, deciding game], es: [bueno, el bueno, la buena, desempate], pt: [negra, a negra, nega]}
  walkover:
    en: [walkover]
    es: [gana por ausencia, ganó por ausencia, ganan por ausencia, por ausencia, por no presentación]
    pt: [vitória por WO, venceu por WO, por WO, WO]
  on-time:
    en: [on-time, won on time]
    es: [por tiempo, gana por tiempo, ganó por tiempo, ganan por tiempo]
    pt: [por tempo, vitória por tempo, venceu por tempo]
series-words:
  games: [games, chicos, juegos, partidas, partidos, jogos, quedas, pernas]
  rematch: [revancha, revanche]
game-ordinals:
  '1': [first, 1st, primer, primero, primera, 1er, 1ro, 1º, primeiro, primeira]
  '2': [second, 2nd, segundo, segunda, 2do, 2º]
  '3': [third, 3rd, tercer, tercero, tercera, 3er, 3ro, 3º, terceiro, terceira]

# Tags that describe a match, whatever numbers they hold.
tags:
  tag: [date, time, table, board, round, event, site, venue, club, tournament, group, stage, game, match, seed, referee,
        note, notes, comment, annotator, source, title, year, id, code, room, bots, example, findings, winner,
        fecha, día, hora, mesa, ronda, rueda, evento, lugar, sede, torneo, campeonato, grupo, zona, fase, categoría,
        partido, partida, juego, chico, árbitro, juez, nota, obs, observaciones, comentario, año, cancha, llave, jornada, ganador,
        data, horário, rodada, local, clube, torneio, chave, etapa, jogo, juiz, fiscal, observação, ano, dados, vencedor]

# Tags that a copy of a record may change, and still be of the same game.
commentary-tags:
  tag: [note, notes, comment, annotator, source, title, nota, obs, observaciones, comentario, observação]

# Tags that state a rule. That is for the ruleset to do.
rule-tags:
  tag: [flor, con flor, sin flor, com flor, sem flor, with flor, no flor, jardinera, manilha, manilhas, baralho, envido,
        falta, falta envido]
yes-or-no:
  con: ['yes', sí, sim, con, com, with, vale]
  sin: ['no', não, sin, sem, without, no vale]

# Other names of the built-in rulesets. Their words may come in any order, with or without those under `family`.
family:
  name: [truco, truc, rules, reglas, reglamento, regras, regulamento, el, o, de, del, do]
rulesets:
  argentino: [sin flor, argentino sin flor, argentino sem flor, argentino sin jardinera, argentino no flor, argentino without flor,
              argentine, argentinian, argentinean, argentine no flor, argentine without flor, argentinian no flor,
              argentinian without flor, argentino común]
  argentino-flor: [con flor, argentino con flor, argentino com flor, argentino with flor, argentino c flor, argentino c/ flor, argentino c/flor, argentino con jardinera,
                   argentine with flor, argentinian with flor]
  uruguayo: [uruguayo con flor, uruguayo con muestra, uruguayan, uruguaio, oriental]
  gaucho: [gaudério, cego, gaúcho com flor, gaúcho con flor]
  paulista: [paulistano, paulista com vira, paulista manilha nova]
  mineiro: [mineiro manilha velha, mineiro manilha fixa]
  mano-a-mano: [one on one, 1 on 1, mano a mano sin flor]
  tricky-poker: [trickypoker]

sides:
  solo: [solo, individual, alone, free-for-all, todos contra todos, cada um por si]
  teams: [teams, equipos, parejas, equipes, duplas]

lineup:
  versus: [vs, v, versus, x, ×, contra, against]
  and: [y, e, and, '&', +, con, com, with]

score:
  divider: [a, x, ×, to, vs, contra, y, e, and, por]
  leads: [para, pra, pro, a favor de, a favor, favor, ganando, gana, ganan, ganaba, ganaban, arriba, ganhando, ganha,
          na frente, leads, lead, leading, ahead, up, for, in favour of, in favor of]
  level: [iguales, iguais, all, each, apiece, cada, cada uno, cada um, los dos, parejos]
  unit: [point, points, pts, pt, punto, puntos, tanto, tantos, porotos, ponto, pontos, tento, tentos, chip, chips, fichas]
  small: [el, la, los, las, o, os, as, the, de, do, da, en, con, com, tiene, tienen, tem, has, have, had, on, dupla, equipo,
          pareja, time, team]

halves:
  first: [malas, malos, males, mala]
  second: [buenas, buenos, bones, buena]

# ---- Statements

# `mano 3` starts a hand, and `mano: Ana` names its mano.
statements:
  hand: {en: [hand], es: [mano], pt: [mão]}
  deal: {en: [deal, cards], es: [cartas], pt: [cartas]}
  turn-up: {en: [turn-up, turnup, the show], es: [muestra], pt: [vira, tombo, amostra]}
  trick: {en: [trick], es: [baza], pt: [vaza, rodada]}
  award: {en: [award], es: [otorga, otorgar, concede], pt: [atribui]}
  void: {en: [void], es: [nula, mano nula, mano anulada], pt: [anulada, mão nula, mão anulada]}
  result: {en: [result], es: [resultado], pt: [resultado]}

tie:
  tie: {en: [tie, draw], es: [parda], pt: [empate, cangou, melou, empachou]}

statement-words:
  hand: [first hand, second hand, third hand, new hand, next hand, nueva mano, otra mano, mano siguiente, siguiente mano, nova mão, outra mão, próxima mão]
  mano: [mano, mão, es mano, era mano, la mano, el mano, o mão, sale, salía, empieza, quién sale, quién es mano, começa, sai,
         quem sai, quem começa, saída, leader, starts, who starts, first to play]
  is-mano: [es mano, era mano, es la mano, es el mano, era la mano, era el mano, va de mano, mano, é mão, era mão, é o mão,
            é a mão, era o mão, mão, is mano, was mano, is the mano, was the mano]
  dealer: [dealer, deals, dealt, dealt by, reparte, repartió, repartía, da, dio, da cartas, es pie, era pie, pie, pé, é pé,
           é o pé, deu as cartas, dá as cartas, carteador]
  turn-up: [turned up card, face up card, flip card, flip, flipped, turned card, turn card, up card, turned up, face up, show cards, show, vira carta, carta virada, virada, manilha virada]
  turned: [virou, tombou, salió de muestra, de muestra, se dio vuelta, turned]
  is: [is, was, es, era, fue, é, foi, salió, saiu]
  trick: [vuelta, vasa, basa]
  takes: [gan~ar, ganh~ar, se lleva, se llevó, llev~ar, lev~ar, hace, hizo, hacen, hicieron, faz, fez, fazem, fizeram,
          mat~ar1, venc~er, win, wins, won, take, takes, took]
  tie: [tied, drawn, pardas, empard~ar, empat~ar, cang~ar, mel~ar, embuch~ar, empach~ar,
        amarrou]
  award: [i award, awarded, otorgo, le otorgo, se otorga, se otorgan, se le otorga, le doy, atribuo, dou]
  deducts: [deduct, i deduct, descuento, le descuento, se descuenta, se le descuenta, desconto, desconta, tiro]
  void: [se anula, se anuló, anulado, anulou, annulled]
  result-word:
    en: [final score, new score, score after, table wrote, they wrote, wrote, written, they scored it, scored as,
         table wrote down, they wrote down, table scored it, table scored, they scored, scored it, scored]
    es: [anotaron, anotan, anotado, anotamos, anotó, se anotó, se anotaron, quedó, quedaron, quedan, queda, quedamos,
         resultado final, resultado anotado, tanteo final, la mesa anotó, mesa anotó, pusieron, terminó]
    pt: [deu, anotaram, anotou, marcaram, marcou, marcado, ficou, fica, placar final, mesa anotou, mesa marcou]
  number-sign: [n, 'no', nº, nro, número, number]
  # Before a statement: `después el Gordo canta truco`.
  lead: [then, and, but, so, next, later, the, finally, y, e, pero, después, luego, entonces, ahí, al final, el, la, aí, daí,
         depois, então, mas, no final, no fim, o, a, at the end]
  # Between two statements, as a comma is.
  pause: [then, and, but, y, e, pero, después, luego, entonces, ahí, aí, daí, depois, então, mas]
  # Between a keyword and its player: `la primera fue para Ana`.
  link: [de, del, do, da, dos, das, of, a, ao, al, to, para, pra, pro, for, by, por, la, el, o, the, is, was, es, era, fue,
         from, é, foi, ficou, ficou com, goes, went, se, quedó, deu]

# A line that starts a hand and says what kind it is.
hand-kinds:
  special: [mão de ferro, mão de onze, mão de 11, mão de dez, mão de 10, hand of eleven, hand of 11, iron hand]
  duels: [pica-pica, pico a pico, pico y pico, punta y hacha, testa, duels, duelos]
  team: [redonda, redondilla, roda, team hand, team, de equipos, por equipos]

ordinals:
  '1': [first, 1st, primera, primer, 1ra, 1era, 1ª, 1a, primeira]
  '2': [second, 2nd, segunda, 2da, 2ª, 2a]
  '3': [third, 3rd, tercera, tercer, 3ra, 3era, 3ª, 3a, terceira]

# The side named first, and the other.
side-words:
  '0': [we, us, nosotros, nosotras, nós, a gente]
  '1': [they, them, ellos, ellas, eles, elas]

# After an award's points: `2 por el artículo 12: llegaron tarde`.
grounds:
  article: {en: [article, art, rule], es: [artículo, el artículo, el art, regla], pt: [artigo, o artigo, o art, regra]}
  because: {en: [for, under, because, reason], es: [por, según, porque, motivo], pt: [por, pelo, pela, conforme, porque]}

# No statement, since it does not say who gains: it gets advice.
trumps:
  trumps: [trump, trumps, triunfo, triunfos, trunfo, pinta, pinte]

penalties:
  penalty: [penalty, sanción, multa, castigo, penalidade, punição]

# ---- What players say and do

actions:
  accept:
    en: [accept, call, play, accepts, accepted, calls]
    es: [quiero, sí quiero, pago, veo, quiere, quiso, paga, pagó]
    pt: [aceito, quero, quero ver, cai, desce, manda, joga, bate, vem, vamos jogar, tô dentro, aceita, aceitou]
  decline:
    en: [decline, run, declines, declined]
    es: [no quiero, no quiere, no quiso]
    pt: [corro, não quero, tô fora, fugir, fujo, corre, correu, não aceita, não aceitou]
  fold:
    en: [fold, folds, folded]
    es: [me retiro, se retira, se retiró, no voy]
    pt: [desisto, correr]
  leave:
    en: [go to the deck, goes to the deck, went to the deck]
    es: [mazo, al mazo, me voy al mazo, se va al mazo, me voy, irse a baraja, me voy a baraja, se fue al mazo]
    pt: [desistir, baralho, ao baralho, vou ao baralho, ir ao baralho, foi ao baralho]
  concede:
    en: [good, good enough]
    es: [son buenas, buenas son, buenas, me paso, es buena]
    pt: [são boas, é boa]
  no-show:
    en: [no show, did not show]
    es: [no muestra, no muestro, no mostró]
    pt: [não mostra, não mostro, não mostrou]
  unknown:
    en: [unknown, forgotten]
    es: [desconocida, no se sabe, no se acuerda, no recuerda]
    pt: [desconhecida, não se sabe, não lembra]
  all-in:
    en: [all in, allin]
    es: [voy con todo, todo]
    pt: [vou com tudo, tudo]

everyday-actions:
  accept: [accept~s, call~s, agre~e, take it, takes it, took it, see you, see it, sees, want, wants, wanted, am in, i'm in,
           let's play, play it, plays it, play on, will play, bring it on,
           kiero, qiero, queremos, quieren, quise, quisimos, quisieron, querido, querida, quería, acept~ar, pag~ar, agarr~ar,
           aceit~ar, quer, querem, quis, quisemos, quiseram, cai dentro, caiu, caiu dentro, caio, caímos, desceu, desça,
           pode vir, pode descer, descer, cair, manda ver, manda vir, venha, top~ar, encar~ar, jogamos, jogam, jogaram, jogar, vai jogar,
           vão jogar, vou jogar, bora, bora jogar, vamo jogar, estamos dentro, tamo dentro, pago pra ver, pagou pra ver]
  decline: [declin~e, refus~e, reject~s, runs, ran, no thanks, no thank you, back down, backs down, backed down,
            passo, rechaz~ar, corr~er, fug~er, fugiu, fugiram, foge, fogem, recus~ar, arreg~ar, não vamos, não vou, estou fora, estamos fora, tamo fora]
  fold: [fold~s, give up, gives up, gave up, quit, quits, retir~ar, abandon~ar, desist~er, desistiu, desistiram]
  leave: [deck, to the deck, to deck, go to deck, goes to deck, went to deck, throws in, threw in, go to the mazo,
          goes to the mazo, goes to mazo, went to the mazo, went to mazo, goes mazo,
          maso, al maso, voy al mazo, va al mazo, fue al mazo, fui al mazo, vamos al mazo, van al mazo, fueron al mazo,
          fuimos al mazo, irse al mazo, va al maso, fue al maso, voy al maso, se va, se fue, a baraja, a la baraja,
          va a baraja, fue a baraja, vai ao baralho, vai pro baralho, foi pro baralho, vou pro baralho, pro baralho,
          vai para o baralho, foi para o baralho, vamos ao baralho, foram ao baralho, foram pro baralho]
  concede: [conced~e, that's good, it's good, they're good, yours are good, yours is good, you win, no good, are good,
            son buenos, buena, eran buenas, es bueno, é bom, são bons, boas, boa, não mato, no mato]
  no-show: [muck~s]
  unknown: [card, a card, some card, any card, something, anything, low card, small card, high card, face card,
            unknown card, unknown cards, forgotten card, two cards, don't remember, do not remember, can't remember,
            cannot remember, doesn't remember, don't recall, can't recall, don't know, nobody remembers, no one remembers,
            nobody recalls, nobody saw, nobody knows, not sure, forgot, no idea, unseen,
            carta, una, algo, alguna, otra, cualquiera, cualquier carta, cualquier cosa, carta baja, carta chica, baja,
            negra, figura, desconocido, no me acuerdo, no recuerdo, no sé, no sabemos, no sabe, no se acuerdan,
            no nos acordamos, no recuerdan, nadie se acuerda, nadie recuerda, nadie sabe, nadie vio, no se vio, no vi,
            ni idea, olvidada,
            uma, alguma, outra, qualquer, qualquer uma, qualquer carta, qualquer coisa, carta baixa, baixa, desconhecido,
            não lembro, não me lembro, não se lembra, não lembram, não lembramos, não sei, não sabe, ninguém lembra,
            ninguém se lembra, ninguém viu, ninguém sabe, não vi, sei lá, esqueci, esquecida]
  all-in: [goes all in, went all in, go all in, shoves, va con todo, vai com tudo]

verbs:
  i-accept: [quiero, quero]
  not: ['no', não, num, not, nunca, never, don't, doesn't, didn't, won't, wouldn't, ni, nem]
  says: [say, says, said, call~s, shout~s, announc~e, answer~s, replies, replied, claim~s, ask~s, asks for, asked for,
         cant~ar1, grit~ar1, toc~ar1, dice, dijo, digo, dije, contest~ar1, respond~er, anunci~ar1, pide, pidió, pido, pedí,
         ech~ar1, diz, disse, fal~ar1, pede, pediu, peço, mand~ar1, cham~ar1, met~er]
  has: [declares, declare, declared, have, has, got, have got, i've got, hold, holds, tengo, tiene, declaro, declara, declaró,
        declarou, tenho, tem, tengo yo]
  had: [had, held, was holding, was dealt, tenía, tinha, estava com, tava com]
  plays: [play~s, lead, leads, led, throw, throws, threw, puts, puts down, put down, lays, drops, follows with,
          juega, juego, jugó, jugué, tir~ar1, pone, puso, pongo, baj~ar1, larg~ar1, sale con, salió con, abre con, mata con,
          mató con, va con, emparda con, empardó con, jog~ar1, joguei, sai com, saiu com, saiu de, sai de, mata com,
          matou com, bot~ar1, solt~ar1, descart~ar1, torn~ar1, põe, pôs, colocou, coloca, abre com, abriu com]
  hide:
    en: [hide, hides, hid, hidden, face down, covered]
    es: [tapa, tap~ar1, tapada, boca abajo, dada vuelta, cubierta]
    pt: [encoberta, coberta, fechada, no escuro, escond~er, escondida, encobr~er, encobriu, cobre, cobriu, virada pra baixo,
         virada]
  shows:
    en: [shows, show~s, shown, reveal~s]
    es: [muestra, muestro, muestran, enseñ~ar]
    pt: [mostra, mostr~ar]
  refuses: [refuses to, refused to, refuse to, fails to, failed to, forgot to, se niega a, se negó a, se olvidó de,
            se recusa a, se recusou a, recusou, esqueceu de]
  asks-for: [pido, pide, pidió, pedí, pedimos, piden, pidieron, peço, pede, pediu, ask for, asks for, asked for,
             challeng~e]

raises:
  to:
    en: [raise to, raises to, raised to, reraise to, reraises to]
    es: [subo a, sube a, subió a, subo hasta]
    pt: [aumento para, aumenta para, aumentou para, subo para]
  by:
    en: [raise by, raises by, raised by, reraise by, reraises by, bet, bets]
    es: [apuesto, apuesta, apostó, subo en, subo por]
    pt: [aposto, aposta, apostou, aumento em]
  ambiguous: [raise, raises, raised, reraise, reraises, subo, sube, subió, aumento, aumenta, aumentou]

refinements:
  '1': [high pair, par alto, par mayor, par maior]
  '2': [low pair, second pair, par bajo, par menor, par baixo]
  '0': [kicker, next card, acompañante, acompanhante]

small-words:
  all: [nada, todo, ninguno, los dos, ambos, tudo, nenhum, os dois, both, all, either]
  # What is shown: `no mostró los tantos`.
  object: [cards, hand, count, points, anything, nothing, them, it, cartas, carta, tantos, tanto, puntos, nada, pontos,
           tentos, jogo, mão]
  # After a count or a poker hand.
  better: [son mejores, es mejor, mejores, is better, are better, better, são melhores, é melhor, melhores, de mano, de mão,
           por mano, y soy mano, soy mano, as mano, puntos, tantos, de tanto, de tantos, pontos, points]
  same: [are mine, is mine, too, as well, also, son mías, son míos, es mía, es mío, también, igual, são minhas, são meus,
         é minha, é meu, também]
  article: [the, a, an, his, her, their, my, el, la, los, las, un, una, su, sus, mi, mis, o, os, um, uma, seu, sua]
  of: [de, of, d, do, da, del, al, ao, to]
  and: [y, e, and]
  joiner: [de, of, d, y, e, and, con, com, with, over, sobre, al, ao, high, s]
  # These mean nothing wherever they stand.
  pronoun: [i, we, he, she, it, did, does, do, would, yo, me, se, le, les, lo, la, te, nos, ha, eu, que, that, cuál, qué,
            qual, which, what, o que]
  # These may stand before or after a binding word, and never for one.
  aside: [ok, okay, 'yes', yeah, well, sure, fine, alright, right, then, now, again, also, too, just, later, finally, please,
          at the end, sí, bueno, dale, venga, che, y, ya, claro, obvio, pues, nomás, entonces, después, luego, también,
          al final, enseguida, de una, de nuevo, otra vez, carajo, señor, compañero, amigo, viejo, papá, vamos, sim, tá, bom,
          e, aí, né, uai, sô, tchê, bah, então, depois, também, no final, no fim, na hora, de novo, bora, opa, ladrão,
          olhou as cartas, olhou, olharam, olharam as cartas, viu as cartas, miró las cartas, mira las cartas,
          looks at his cards, looks at her cards, looked at the cards, marreco, pato, safado, rato, seu, meu, parceiro, and]

# Said at real tables, but never taken for an answer: they sound like yes or no, or mean several things.
doubtful:
  accept: [bueno, está bien, acepto, juegue, dale, venga, de una, sí, ok, 'yes', sim, mata]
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

# ---- Cards and numbers

ranks:
  '1': [as, ace, aces, ases, az, uno, ancho]
  '2': [dos, dois, two, twos, deuce, deuces, doses, duque]
  '3': [tres, three, threes, treses, terno]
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
  '0': [espada, espadas, espases, esp, sword, swords, spades, 🗡]
  '1': [basto, bastos, vasto, bastões, club, clubs, sticks, batons, pau, paus, 🌵]
  '2': [oro, oros, ouro, ouros, coin, coins, gold, golds, 💰]
  '3': [copa, copas, copes, cup, cups, 🍷]

french-suits:
  '0': [spade, spades, espada, espadas, pica, picas]
  '1': [club, clubs, pau, paus, trébol, tréboles]
  '2': [diamond, diamonds, ouro, ouros, diamante, diamantes]
  '3': [heart, hearts, copa, copas, corazón, corazones]

forgotten-suit:
  suit: [x, something, some suit, any suit, suit unknown, unknown suit, suit forgotten, suit not remembered, suit not known, nobody remembers the suit, forgot the suit, no suit, don't remember the suit, algo, algún palo,
         cualquier palo, cualquiera, no sé qué, no sé qué palo, no sé de qué, no sé el palo, no se sabe el palo,
         no me acuerdo el palo, no me acuerdo de qué, no recuerdo el palo, no se acuerda el palo, no se acuerdan el palo, nadie recuerda el palo, palo desconocido, sin palo, naipe desconhecido, sem naipe, qualquer, qualquer naipe,
         algum naipe, não sei o naipe, não lembro o naipe, não lembra o naipe, ninguém lembra o naipe]

# A count in words may add a unit to a ten: `treinta y tres`.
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
  '10': [diez, dez, ten]
  '11': [once, onze, eleven]
  '12': [doce, doze, twelve]
  '15': [quince, quinze, fifteen]
  '18': [dieciocho, dezoito, eighteen]
  '20': [veinte, veinti, vinte, twenty]
  '21': [veintiuna]
  '27': [las viejas]
  '30': [treinta, treintai, trinta, thirty]
  '33': [las del inglés]
  '40': [cuarenta, quarenta, forty]

# A bet may have either gender, so its name never governs an article.
title-game: A partida
title-cards: As cartas
title-tricks: As vazas
title-main-bet: A aposta pelas vazas
title-side-bet: "Aposta à parte: {name}"
title-every-bet: Em todas as apostas
title-every-side-bet: Em todas as apostas à parte
title-answers: Responder e desistir
title-talk: Sinais
title-special-hands: Mãos especiais
title-duels: Duelos
title-fouls: Faltas
title-series: Torneios
title-articles: Artigos
title-sources: Fontes
title-other-settings: Outras opções
column-call: Pedido
column-when: Quando
column-accepted: Aceito
column-declined: Recusado
column-run: Pedidos em ordem
column-foul: Falta
column-penalty: Consequência
mark-own-choice: escolha nossa
mark-house-rule: regra da casa
mark-article: art. {number}
note-base: Baseado em {base}.
note-house-rule: “{mark}” indica onde difere desse regulamento.
note-own-choice: “{mark}” indica uma regra que as fontes deixam em aberto ou discutem, no todo ou em parte.
note-few-sources: "Estas regras se baseiam em poucas fontes: confira com o regulamento do seu clube."

quoted: “{word}”
either: "{options:or}"
and-then: "{first}; {second}"
bracketed: ({amount})
the-main-bet: a aposta pelas vazas
the-side-bet: a aposta de {name}
that-bet: essa aposta
nothing: nada
amount-game: a partida
amount-leader-lacks: o que falta a quem está na frente
amount-half-lacks: o que falta a quem está na frente para fechar a metade em curso
amount-gap: a diferença no placar
amount-min: "{amounts:or}, o que for menor"
amount-max: "{amounts:or}, o que for maior"
amount-halves: "{first} enquanto ninguém chegou à metade dos pontos; depois, {second}"
amount-each-own: "{amount} por anúncio próprio"
amount-each-rival: "{amount} por anúncio adversário"
amount-share: "{percent}% das fichas iniciais ({amount})"
amount-plus: "{first} + {second}"

two-players: Dois jogadores, um contra o outro.
players: "{sizes:or} jogadores em dois lados, sentados alternadamente."
solo: Ou {sizes:or} jogadores, cada um por si.
mano: É mão quem vem depois de quem dá as cartas, e abre a primeira vaza. A cada mão, essa vez passa ao jogador seguinte.
no-leaving: Ninguém pode abandonar uma mão.
target: Ganha o primeiro lado que chega a {n} {n:ponto|pontos}.
target-except: Ganha o primeiro lado que chega a {n} {n:ponto|pontos} ({others}).
target-for: "{n} com {players} jogadores"
booking: "Os pontos de uma mão são marcados nesta ordem, e a partida acaba assim que um lado chega lá: {bets}."
stack: Cada lado começa com {amount}. Quem termina uma mão sem fichas sai, e ganha o último que restar.
ante: Antes de cada mão, cada lado põe {amount}, ou o que lhe restar.
min-raise: Uma aposta ou aumento é de no mínimo {amount} e no máximo todas as fichas do lado. Ir com tudo sempre basta, e as fichas que ninguém cobre voltam.
match-last-raise-yes: Um aumento também deve ser pelo menos igual ao anterior da mesma disputa.
match-last-raise-no: Um aumento pode ser menor que o anterior.
wait-after-call-yes: O lado cujo aumento foi pago só pode aumentar de novo depois que outro aumentar ou a vaza terminar.
wait-after-call-no: O lado cujo aumento foi pago pode aumentar de novo em seguida.
play-out-layers-yes: Com apostas desiguais, o pote se divide em partes, cada uma decidida entre quem pôs fichas nela. Joga-se até decidir todas.
play-out-layers-no: Com apostas desiguais, o pote se divide em partes, cada uma decidida entre quem pôs fichas nela, pelas vazas jogadas até a mão ser ganha.

deck: "{kind}, {n} {n:carta|cartas}: {cards:and}."
deck-spanish: Baralho espanhol
deck-french: Baralho francês
in-every-suit: "{ranks} de cada naipe"
letters-spanish: Num registro, os naipes se escrevem e (espadas), b (bastos), o (ouros) e c (copas).
letters-french: Num registro, os naipes se escrevem {alphabets:or}.
letters-en: “s h d c”
letters-pt: “e c o p”
suit-spanish-0: espadas
suit-spanish-1: bastos
suit-spanish-2: ouros
suit-spanish-3: copas
suit-french-0: espadas
suit-french-1: paus
suit-french-2: ouros
suit-french-3: copas
card: "{rank} de {suit:or}"
any-of-rank: qualquer {rank}
deal: Cada jogador recebe {n} {n:carta|cartas}.
turn-up: "{n:Vira-se|Viram-se} mais {n} {n:carta|cartas}, que não se {n:joga|jogam}."
dealer-keeps: Uma das cartas de quem dá é virada para todos verem, e depois é jogada como qualquer outra.
ranking-in-a-suit: "Dentro de cada naipe, da maior para a menor:"
trumps-fixed: O trunfo é sempre {suit}. As suas cartas mantêm a ordem e ganham de qualquer carta de outro naipe.
trumps-whole-suit: O naipe da carta virada é o trunfo. As suas cartas mantêm a ordem e ganham de qualquer carta de outro naipe.
term-turn-up: A carta virada se chama “{word}”.
term-trumps: Os trunfos se chamam “{word}”.
ranking-below-trumps: "Abaixo dos trunfos, as outras cartas, da maior para a menor; as de uma mesma posição empatam:"
ranking-heading: "Da maior para a menor; as cartas de uma mesma posição empatam:"
ranking: "Da maior para a menor: {items:space}"
step: ({n}) {cards}.
trumps-next-rank: "São trunfos as quatro cartas uma posição acima da vira, na ordem de força; depois da mais forte vem a mais fraca. Ganham de qualquer outra e nunca empatam. Por naipe, do maior para o menor: {suits}."
trumps-turned-suit: "Estas cartas do naipe da vira são trunfos e ganham de qualquer outra, da maior para a menor: {ranks}."
stand-in: Se a vira for uma delas, o {rank} do mesmo naipe toma o seu lugar e o seu valor.
trump-values: Na contagem, um trunfo combina com qualquer carta. Do maior para o menor, valem {values:and}.
trumps: Trunfos
trumps-under: "{trumps} com {card} de vira, em ordem de força:"
turned: vira
counts: vale {n}
aside: "{text} ({aside})"
succession: "Cada vira, e as cartas que ela torna trunfo:"
gives: "{first} → {second}"
nicknames: "Apelidos: {items}."
nickname: "{names:or} ({cards:or})"
first-trump: o maior trunfo
nth-trump: "{n}º trunfo"

tricks: Uma mão tem {n} {n:vaza|vazas}. Na sua vez, cada jogador joga {cards} {cards:carta|cartas} em cada uma.
face-down-never: As cartas são sempre jogadas abertas.
face-down-always: Pode-se jogar uma carta encoberta, que perde para qualquer carta aberta.
face-down-later: A partir da vaza {n}, pode-se jogar uma carta encoberta, que perde para qualquer carta aberta.
face-down-not: Mas não se joga encoberta {times:nor}.
face-down-not-leading: ao abrir a vaza
face-down-not-after-tie: depois de um empate
face-down-not-special-hand: numa mão especial
face-down-per-side: Cada lado pode jogar no máximo {n} {n:carta encoberta|cartas encobertas} por mão.
must-nothing: Pode-se jogar qualquer carta, sem obrigação de seguir o naipe.
must-follow-suit: Quem tem cartas do naipe puxado deve jogar uma.
must-any-when-void: Quem não tem pode jogar qualquer carta.
must-trump: Quem não tem deve jogar um trunfo; se também não tiver, qualquer carta.
must-head: Entre as cartas que é obrigado a jogar, deve escolher uma que mate a melhor da mesa, se puder.
led-suit: Ganha a vaza a maior carta do naipe puxado, e quem a jogou abre a seguinte.
led-suit-or-trump: Ganha a vaza o maior trunfo ou, se não houver nenhum, a maior carta do naipe puxado. Quem a jogou abre a seguinte.
equal-cards-tie: Se um adversário a iguala, a vaza empata.
worked-trick: "puxou-se {suit}: ganha {card}"
plays-rank-by-sets: Cartas de mesma força jogadas juntas ganham de qualquer jogada com menos cartas iguais. Depois decide a carta mais alta.
plays-rank-by-high-card: Ganha a jogada que tem a carta mais alta. Pares não contam.
kickers-yes: Se essas forem iguais, decidem as outras cartas da jogada.
kickers-no: As outras cartas da jogada nunca desempatam.
trick-winner: A melhor jogada ganha a vaza, e quem a fez abre a seguinte. Se um adversário a iguala, a vaza empata.
partners-tie: Se só um parceiro a iguala, a vaza é do seu lado, e abre a seguinte quem jogou primeiro.
lead-after-tie-mano: Depois de um empate, abre quem é mão.
lead-after-tie-same-leader: Depois de um empate, o mesmo jogador abre de novo.
lead-after-tie-first-tied: Depois de um empate, abre quem jogou a primeira das cartas empatadas.
lead-after-tie-tie-maker: Depois de um empate, abre quem empatou.
tie-after-call-caller-loses-trick: O lado que pede com uma carta adversária na mesa, e depois só empata com ela, perde a vaza.
tie-after-call-caller-loses-hand: O lado que pede com uma carta adversária na mesa, e depois só empata com ela, perde a mão.
after-tie-stacked: Na vaza seguinte a um empate, todos devem jogar a sua maior carta, aberta. Se empatar de novo, só continuam os que empataram.
after-tie-highest-card: Na vaza seguinte a um empate, todos devem jogar a sua maior carta, aberta.
tie-break-earliest-trick: Ganha a mão o lado com mais vazas; com igual número, o que ganhou uma vaza primeiro.
tie-break-latest-trick: Ganha a mão o lado com mais vazas; com igual número, o último que ganhou uma vaza.
tie-break-nobody: Ganha a mão o lado com mais vazas; com igual número, ninguém ganha.
three-tricks: "Ou seja: duas vazas ganham. Se a primeira empata, decide a próxima que alguém ganhar; se o empate vem depois, ganha quem fez a primeira."
play-stops: O jogo para assim que isso fica certo.
play-goes-on: Mesmo assim, jogam-se todas as vazas.
pays-last-trick: Jogam-se todas as vazas, e ganha a mão o último lado que ganha uma.
pays-each: Jogam-se todas as vazas, e cada lado marca 1 por vaza que ganha.
pays-each-over: Jogam-se todas as vazas, e cada lado marca 1 por vaza que ganha acima de {n}.
pays-card-points: "Jogam-se todas as vazas, e cada lado soma as cartas das suas: {values:and}. As outras não valem nada, de modo que o baralho soma {total}."
pays-last-bonus: A última vaza acrescenta {n} a essa soma.
pays-bands: Conforme a sua soma, um lado marca {bands}. Com menos, nada.
band: "{n} com {least} ou mais"
pays-no-bands: Cada lado marca a sua soma.
pays-every-trick: Em vez disso, o lado que ganha todas as vazas marca {n}.
pays-times-stake: Essa pontuação é multiplicada pelo valor da mão.
all-tied-last-tied: Se todas as vazas empatam, ganha o mais próximo de quem é mão entre os que empataram a última.
all-tied-mano: Se todas as vazas empatam, ganha o lado de quem é mão.
all-tied-dealer: Se todas as vazas empatam, ganha o lado que deu as cartas.
all-tied-nobody: Se todas as vazas empatam, ninguém ganha a mão.
all-tied-carry-over: Se todas as vazas empatam, ninguém ganha a mão. O valor de uma mão que ninguém ganha passa para quem ganhar a seguinte.
solo-tied-mano: Com três lados ou mais, ganha o mais próximo de quem é mão entre os que empataram a última vaza.
solo-tied-dealer: Com três lados ou mais, ganha o mais distante de quem é mão entre os que empataram a última vaza.
folded-tricks-nobody: A vaza de quem depois desiste não conta para ninguém.
folded-tricks-next-best: A vaza de quem depois desiste passa para a melhor jogada entre os que continuam.

base: Sem nenhum pedido aceito, a mão vale {amount}.
base-always: A mão vale {amount}.
main-pot: As entradas e os aumentos formam o pote principal, que fica com o lado que ganha a mão. Diante de um aumento, paga-se, aumenta-se de novo ou desiste-se.
side-pot: “{call}” abre um pote à parte de N fichas, uma vez por mão. Paga-se e aumenta-se como no principal, e ele é entregue no fim da mão.
side-pot-refused: "Preço de recusar a aposta inicial: {amount}. Quem desiste depois perde o que pôs neste pote. As vazas continuam."
ladder: Os lados pedem alternadamente. Aceito o pedido, os pontos são de quem ganhar a mão; recusado, são de quem pediu, e a mão termina.
side-ladder: Os lados pedem alternadamente. Aceito o pedido, os pontos são do lado com o melhor jogo; recusado, são de quem pediu. As vazas continuam.
group-same-suit: das suas {n} melhores cartas do mesmo naipe
group-same-rank: das suas {n} melhores cartas do mesmo número
group-any-cards: das suas {n} melhores cartas
group-single: da sua melhor carta
count: A contagem de um jogador é o valor {group}.
count-with-bonus: A contagem de um jogador é {bonus} mais o valor {group}.
count-poker: "O jogo de cada um é a sua melhor mão de pôquer de cinco cartas. Da maior para a menor: straight flush, quadra, full house, flush, sequência, trinca, dois pares, par, carta alta. O ás é a mais alta, ou a mais baixa em A-2-3-4-5."
values: Cada carta vale o seu número.
values-except: Cada carta vale o seu número, mas {entries}.
values-listed: "Valor das cartas: {entries}."
rank-value: "{ranks:and} {ranks:vale|valem} {value}"
otherwise-best-card: Se não as tiver, conta o valor da sua melhor carta.
otherwise-nothing: Quem não as tem não participa desta aposta.
nothing-by-name: "Se essa carta não vale nada, canta-se pelo nome. Perdem para qualquer contagem acima de 0, e entre si vão da maior para a menor: {names}."
reserved: "Com {n} {n:trunfo|trunfos} é “{name}”: ganha de qualquer contagem, vale {amount} em vez do valor de um anúncio comum, e não precisa ser anunciada."
worked-named: "{shape}: {name}"
shapes: "Um trunfo, com o seu próprio valor, combina com qualquer carta. Serve então qualquer destas formas: {shapes}."
shape-same-suit: "{n} cartas do mesmo naipe"
shape-same-rank: "{n} cartas do mesmo número"
shape-any-cards: "{n} cartas quaisquer"
shape-single: qualquer carta
shape-trumps: "{n} {n:trunfo|trunfos}"
shape-with-trumps: "{n} {n:trunfo|trunfos} e {group}"
examples: "Por exemplo:"
examples-under: "Por exemplo, com {card} de vira:"
examples-with-turn-up: "Por exemplo, contando as cartas viradas:"
worked: "{cards} — {working}"
worked-sum: "{shape}: {terms} = {total}"
worked-best-card: "a melhor carta sozinha: {total}"
worked-nothing: não há {name}
with-turn-up-yes: As cartas viradas contam no jogo de todos.
with-turn-up-no: As cartas viradas não contam no jogo de ninguém.
compulsory-yes: Quem tem este jogo deve anunciá-lo.
compulsory-no: Quem tem este jogo pode ficar calado, e então não marca nada por ele.
announce-before: Anuncia-se, na própria vez ou não, antes de {deeds:or}.
deed-play: jogar uma carta
deed-bet: fazer outro pedido
deed-accept: aceitar um pedido
deed-decline: recusar um pedido
deed-leave: sair da mão
deed-main-bet: apostar nas vazas
role-shy: “{call}” o anuncia, mas entrega a aposta se um adversário também anunciar.
role-none: “{call}” diz que o jogador não o tem.
role-announce: “{call}” o anuncia.
role-match: “{call}” o anuncia em resposta a um adversário, e aceita o pedido dele, se houver.
role-concede: “{call}” o anuncia em resposta a um adversário, e entrega a aposta.
announce-each: Sem oposição, cada anúncio vale {amount}.
announce-contested: Se os dois lados anunciam e ninguém aposta, o melhor jogo leva {amount}.
announce-conceded: Se um lado entrega sem haver aposta, o outro leva {amount}.
after-leaving: Se um lado desiste, todos menos quem o disse ainda podem anunciar. Se um adversário anuncia, o lado que saiu perde o seu.
challenge-anyone: Qualquer um pode reclamar que um adversário tinha este jogo e não o anunciou. Se errar, os adversários marcam {amount}.
challenge-holders: Quem anunciou pode reclamar que um adversário tinha este jogo e não o anunciou. Se errar, os adversários marcam {amount}.
announce-to-bet: Só pode apostar quem tem este jogo, e só depois que um adversário anunciou o seu.
cancels: Um anúncio anula {bets:and}, mesmo que já {bets:esteja resolvida|estejam resolvidas}.
lost-by-repeating: O lado que responde a um anúncio com um simples anúncio perde o direito de apostar.
lost-by-main-bet: O lado que pede ou aceita a aposta pelas vazas perde o direito de apostar nesta.
call: "{call} ({when}). Aceito: {accepted}. Recusado: {declined}."
opens: primeiro pedido
follows: depois de {calls:or}
opens-or-follows: primeiro pedido, ou depois de {calls:or}
any-call: qualquer pedido
any-call-but: qualquer pedido menos {calls:or}
at-most-times: "{when}; no máximo {n} {n:vez|vezes}"
free: N pontos (de {low} a {high})
free-times: "{unit} × N pontos (N de {low} a {high})"
adds: soma {amount}
on-top: "{worth}; além disso, {amount}"
what-stood: o que a aposta já valia
see-below: "{amount} (mas veja abaixo)"
first-or-what-stood: "como primeiro pedido, {amount}; senão, o que a aposta já valia"
raise-declined: Um aumento recusado sobre {calls:or} paga {amount}, em vez do que a aposta já valia.
when-any-time: Qualquer jogador pode apostar, na sua vez ou não.
when-own-turn: Só pode apostar quem está na vez, antes de jogar; ou quem responde a uma aposta.
when-around-own-card: Pode-se apostar logo antes ou logo depois de jogar a própria carta, ou ao responder a uma aposta.
when-holding-card: Pode apostar quem ainda não jogou na vaza; ou quem responde a uma aposta.
when-leading: Só pode apostar quem vai abrir a vaza; ou quem responde a uma aposta.
until-first-card: Deve ser aberta antes que alguém jogue uma carta.
until-own-card: Deve ser aberta na primeira vaza, por quem ainda não jogou nenhuma carta.
until-first-trick: Deve ser aberta antes do fim da primeira vaza.
until-hand-end: Pode ser aberta enquanto a mão não estiver decidida.
opened-by-anyone: Qualquer lado pode abri-la.
opened-by-pies: Só pode abri-la o pé, o último jogador de cada lado na primeira vaza.
opened-by-mano: Só pode abri-la quem é mão.
closed-by-called: Não pode ser aberta depois de pedida {bet}.
closed-by-accepted: Não pode ser aberta depois de aceita ou aumentada {bet}, nem pelo lado que a pediu.
interrupts: Pode entrar enquanto {bets:or} aguarda resposta, e é resolvida primeiro.
interrupted-call-resumes: Depois é preciso responder ao pedido pendente.
interrupted-call-lapses: O pedido pendente caduca, e pode ser feito de novo.
raise-accepts-yes: Aumentar já é uma resposta, e aceita o pedido anterior.
raise-accepts-no: Para aumentar, é preciso antes aceitar em voz alta.
raise-later-yes: O lado que aceitou também pode aumentar mais tarde.
raise-later-no: Depois de aceita, não se pode mais aumentar.
max-calls: Numa mão, esta aposta admite no máximo {n} {n:pedido|pedidos}.
lifts-raises: Um aumento que soma menos que o pedido anterior conta como se somasse o mesmo.
cap: "Os pedidos que somam têm um teto: {amount}. Um primeiro pedido que o ultrapassa vale no máximo {least}; um aumento que o ultrapassa vale o mesmo que o pedido anterior, ou o que restar, se for menos."
never-lowers: “{call}” nunca vale menos do que a aposta já valia.
no-needless-raise: Um lado não pode pedir se o que já está em jogo lhe basta para ganhar a partida.
joins: Pode ser pedida de uma vez só, logo depois de abrir {bets:or}.
blind: "Antes de ver qualquer carta, pode-se pedir às cegas: {calls:or}."
blind-waits: Nesse caso, {calls:and} só {calls:conta|contam} se um adversário anunciar.
joint-answer-in-order: Pedidos feitos juntos são respondidos um a um, primeiro a aposta à parte.
joint-answer-both: Uma só resposta vale para os pedidos feitos juntos, a menos que nomeie um deles.
card-accepts-yes: Se o lado que deve responder joga uma carta, o pedido fica aceito.
card-accepts-no: Ninguém joga carta enquanto um pedido aguarda resposta.
decided-by-spoken: Os pontos são cantados em voz alta, e só competem os cantados. Se ninguém canta, as cartas decidem.
decided-by-cards: As cartas decidem, diga-se o que for. Na falta das cartas, valem os pontos cantados.
claims-exact: Os pontos cantados devem ser exatos, e não se corrigem.
claims-at-least: O que se declara significa “pelo menos isto”, e pode ser melhorado até o jogador conceder.
check-winner: Só se conferem com as cartas os pontos de quem ganha.
check-everyone: Conferem-se com as cartas todos os pontos cantados, ganhem ou percam.
impossible-false-count: Um número impossível de ter conta como pontos mal cantados.
impossible-ignored: Um número impossível de ter vale como não dito.
ties-nearest-mano: No empate, ganha quem está mais perto de ser mão.
ties-farthest-from-mano: No empate, ganha quem está mais longe de ser mão.
must-show-yes: Quem ganha deve mostrar as cartas que o provam.
must-show-no: Quem ganha não precisa mostrar as cartas.
also-said: "Outras formas de dizer os pedidos: {items:space}"
synonyms: "Para {call}, {words:or}."

words: "{words:and}."
word-accept: “{word}” aceita uma aposta
word-decline: “{word}” a recusa
word-concede: “{word}” concede os pontos
word-leave: “{word}” abandona a mão
first-answer: Qualquer jogador do lado pode responder, e a primeira resposta vale por todos.
takes-out-only: Quem desiste recusa o pedido a que tivesse de responder, e perde a mão pelo valor já aceito.
takes-out-side: Quem desiste tira da mão todo o seu lado, que recusa o pedido a que tivesse de responder e perde a mão pelo valor já aceito.
takes-out-player: Cada jogador desiste por si, e a carta que já jogou vale. Quando todos saíram, o lado recusa o pedido a que tivesse de responder e perde a mão pelo valor já aceito.
takes-out-pot-side: Quem desiste tira da mão todo o seu lado, que perde o que pôs no pote principal.
takes-out-pot-player: Cada jogador desiste por si. Quando todos saíram, o lado perde o que pôs no pote principal.
alone-say: Com {words:or}, o jogador sai sozinho e os parceiros continuam.
while-own-call-waits-yes: Pode-se desistir a qualquer momento.
while-own-call-waits-no: Pode-se desistir a qualquer momento, menos enquanto um pedido do próprio lado aguarda resposta.
early-until-any-action: O lado que desiste antes de qualquer carta ou pedido dá aos adversários pelo menos {amount}.
early-until-side-bets-close: O lado que desiste quando uma aposta à parte ainda podia ser aberta dá aos adversários pelo menos {amount}.
signals: "Para avisar uma carta ao parceiro, o jogador: {items}."
none-of-these: nenhuma destas
caught: Na mesa ao vivo, um adversário vê um sinal em cada {n}.
never-caught: Na mesa ao vivo, os adversários nunca veem um sinal.
phrases: Na mesa ao vivo, os parceiros podem dizer {phrases:or}.

special-one: "“{name}”: quando só um lado está a {within} ou menos de ganhar."
special-both: "“{name}”: quando os dois lados estão a {within} ou menos de ganhar."
special-partners-see: Os seus jogadores veem as cartas uns dos outros.
special-give-up: Antes da primeira carta, esse lado escolhe entre jogar e dar {amount} aos adversários.
special-worth: A mão vale {amount}.
special-blind: Todos jogam sem ver as próprias cartas.
special-calls: Os pedidos são permitidos.
special-no-calls: Nenhuma aposta pode ser pedida.
special-order: "Se o placar corresponder a várias, vale a primeira destas: {names}."
duels: Com {n} jogadores, uma mão sim, outra não, é jogada em duelos de um contra um com o adversário da frente, começando por quem é mão. Cada duelo é marcado antes do seguinte.
duels-range: Há duelos enquanto quem está na frente tem de {low} a {high} pontos.
duel-cap: Num duelo, nenhum teto passa de {amount}.
duel-worth: Num duelo, {calls:and} {calls:vale|valem} {amount}.
duel-adds: Num duelo, {calls:and} {calls:soma|somam} {amount}.
single-games: Cada jogo vale por si, a menos que o registro o inclua numa série.
best-of: Jogam-se séries em melhor de {n} jogos.
unplayed: O jogo que não precisa ser disputado conta para o vencedor da série, com {score}.
walkover: Se os adversários não comparecem, vence-se cada jogo com {score}.
game-value: "{winner} a {loser}"
the-target: todos os pontos
all-the-chips: todas as fichas
rank-by: "A classificação segue, nesta ordem: {criteria}."
by-series: séries vencidas
by-games: jogos vencidos
by-points: pontos a favor
by-difference: saldo de pontos
by-head-to-head: confronto direto

foul: "{foul}: {penalty}"
foul-out-of-turn: Carta, pedido ou resposta fora da vez
foul-answer-owed: Carta ou outro pedido com resposta pendente
foul-nothing-to-answer: Resposta ou pontos sem pedido pendente
foul-call-not-allowed: Pedido tardio ou fora de ordem
foul-forbidden-call: Pedido numa mão especial que não o admite
foul-bad-amount: Aposta abaixo do mínimo ou acima do máximo
foul-card-not-held: Carta que o jogador não tem
foul-duplicate-card: Carta que se sabe estar em outro lugar
foul-play-not-allowed: Jogada que as regras proíbem
foul-hand-over: Carta ou pedido depois do fim da mão
foul-misdeal: Cartas a mais ou a menos, ou o mão errado
foul-misdealt-play: Continuar jogando com cartas a mais ou a menos
foul-revoke: Renúncia, ou seja, não cumprir o que o naipe puxado exige
foul-needless-raise: Pedido quando o que está em jogo já basta para ganhar
foul-false-count: Pontos que as cartas desmentem
foul-false-flor: Anúncio que as cartas desmentem
foul-denied-flor: Anúncio obrigatório que não foi feito
foul-not-shown: Jogo vencedor não mostrado
stands: O lance vale, se o jogo pode seguir a partir dele.
struck-out: Fica sem efeito.
early-card: Mas a carta adiantada que não é jogada de novo vale quando chega a sua vez.
no-penalty: Sem penalidade.
remedy-warn: "{effect:space} Cada jogador recebe {n} {n:advertência|advertências} por partida. Depois: {then}"
remedy-award: Os adversários ganham {amount}.
remedy-deduct: O lado perde {amount}.
remedy-hand-over-bet: O lado perde {bet}.
remedy-hand-over-all: Os adversários levam tudo o que estava em jogo na mão.
remedy-true-counts: Decidem os pontos verdadeiros, se forem conhecidos; se não, o lado perde {bet}.
remedy-forfeit-game: O lado perde a partida.
remedy-redeal-same: A mão é anulada, e a mesma pessoa dá as cartas de novo.
remedy-redeal-next: A mão é anulada, e o baralho passa adiante.
remedy-referee: A penalidade fica a critério do árbitro.
fine: Paga ainda uma multa de {amount}.
at-least: Para eles, {bet} vale pelo menos {amount}.
booked-last: Isso é marcado depois das vazas.
cannot-win: O lado faltoso não pode ganhar a partida nessa mão.
paid-to-winner: Com três lados ou mais, isso fica com quem ganha a aposta.
paid-to-shared: Com três lados ou mais, os outros dividem isso em partes iguais.
both-sides-cancel-bet: Se todos os lados cometem falta, a aposta fica sem efeito e ninguém é punido.
both-sides-annul-hand: Se todos os lados cometem falta, a mão é anulada e o baralho passa adiante.
article: "Artigo {number}: “{text}”"
article-text: “{text}”
article-number: O artigo {number} corresponde a {key}.

no-difference: "{a} e {b} têm as mesmas regras."
follows-from-others: como consequência de outras mudanças
setting: "{key}: {value}"

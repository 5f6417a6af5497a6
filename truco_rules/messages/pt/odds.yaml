percent: "{whole}%"
percent-tenths: "{whole},{tenths}%"
estimate: "{value} ({low} a {high})"
not-solved: difícil demais de resolver
as-is: "{text}"

table-two: Um contra um.
table-teams: "{players} jogadores em duas equipes; as chances são as da equipe."
table-solo: "{players} jogadores, cada um por si."
seat: "Lugar {seat}."
seat-mano: "Lugar {seat}, o mão."
turn-up: "Vira: {cards}."
any-turn-up: A vira não foi informada, então os números são médias entre as possíveis.
tricks-title: Vazas
method-title: Método
label-count: Pontos
label-rank: Posição
label-win: Vence
label-alone: Contra todos
label-plain: Jogo simples
label-drawn: Empata
label-not-played: Não se joga
of-all: "{share} de {n} {n:distribuição possível|distribuições possíveis}"
of-sample: "{share} de {n} {n:distribuição sorteada|distribuições sorteadas}"
place: "{place} de {total} mãos; empata com mais {level} e supera {share}"
beats: "supera {share} das mãos"
count-share: "{count} ({share})"
by-turn-up: "depende da vira: {counts:or}"
by-turn-up-more: "depende da vira; o mais comum é {counts:or}"
nobody-has: "{share} das distribuições, em que ninguém tem {bet}"
cancelled: "{share} das distribuições, em que {by:or} anula a aposta; a chance acima vale para as demais"
always-cancelled: "{by:or} anula a aposta"

method-exact: As chances são exatas e contam uma vez cada mão que o adversário pode ter.
method-sampled: "As chances vêm de uma amostra aleatória das distribuições possíveis (semente {seed}), com intervalos de 95% entre parênteses."
method-mixed: "As chances com intervalo de 95% entre parênteses vêm de uma amostra aleatória das distribuições possíveis (semente {seed}). As outras são exatas."
method-open-cards: Nas vazas supõe-se o melhor jogo com as cartas abertas, sobre todas as mãos compatíveis com o que o jogador sabe, e que ninguém desiste. Na mesa ninguém vê as cartas dos outros, e o que as apostas sugerem não entra na conta.
method-solo: Com mais de dois lados, "contra todos" é o melhor jogo quando os outros se unem contra o jogador, e por isso é um piso. "Jogo simples" é a chance se todos fizerem sempre a sua jogada mais forte.
method-counts: Uma aposta de pontos fica com a melhor contagem verdadeira entre os que seguem nela, e os empates se resolvem como manda o regulamento.
method-announcing: Supõe-se que quem tem algo a cantar canta. A chance numa aposta que isso anularia vale para as distribuições em que ela é jogada.
method-approximate: Onde foi difícil combinar várias contagens declaradas, as mãos foram sorteadas um jogador por vez, e esses intervalos são aproximados.
method-unsolved: Algumas distribuições foram difíceis demais de resolver. O intervalo admite qualquer resultado para elas.
method-strength: A posição nas vazas é pela força das cartas, somando quantas jogadas cada jogada da mão vence.
method-view: "Análise pelas regras {ruleset}, pelo que cada jogador podia saber: as próprias cartas, as jogadas ou mostradas, e as contagens e os cantos, tomados como verdadeiros."
method-break-even: "Com a chance a partir da qual compensa, aceitar e correr dão a mesma chance de vencer a partida, por uma regra aproximada do que vale cada placar. Não se contam empates nem aumentos posteriores."
method-pot-odds: "Com a chance a partir da qual compensa, pagar e desistir rendem as mesmas fichas, se pagarem os que ainda vão responder e ninguém aumentar. Se alguém apostou tudo, as chances contra quem aposta abrangem todos os potes, cada um conforme o tamanho; as demais são as do pote que todos disputam."
method-marks: "O que está errado com quaisquer cartas dos outros leva ??, e correr com uma contagem que quase nada vence leva ?. Um bom blefe nunca é marcado."
method-rank: "A posição nas vazas é pela chance de cada mão de vencê-las contra um só adversário."
method-solved: "A chance de vencer a partida após cada ação é contra a estratégia resolvida, cujos pedidos e cartas contam como indícios, e jogando o melhor possível dali em diante. Uma ação que o bom jogo nunca faz leva ? se entrega 2% da partida, e ?? se entrega 10%."
method-bluffing: "As mãos fortes de quem pede são o melhor terço das possíveis. Pedir com qualquer outra conta como blefe."
method-solve: "Para saber quanto vale cada ação, rode antes truco solve com este regulamento."

figures: "Chances: {figures}."
figures-after: "Chances depois dela: {figures}."
figure: "{bet} {share}"
figure-cancelled: "{bet} não seria jogado"
figure-tricks: "vazas {share}"
figure-alone: "vazas contra todos {share}"
figure-plain: "com jogo simples {share}"
figure-drawn: "empate {share}"
the-tricks: vazas
uncounted: "Sem número para {bets:or}, porque falta um naipe."
break-even: "Aceitar compensa a partir de {share} ({bet})."
set-aside: "Não se achou mão que combine com o que {names:and} {names:disse ou calou|disseram ou calaram}, então isso fica de fora."
skipped-own-cards-unknown: "Sem análise para {names:and}: o registro não traz todas as suas cartas. Acrescente uma linha \"cartas\"{names:| para cada um}."
skipped-partner-cards-unknown: "Sem análise para {names:and}: nesta mão os parceiros podem ver as cartas um do outro, e o registro não traz todas."
skipped-played-card-unknown: "Sem análise daqui em diante para quem viu uma carta jogada que o registro não traz."
skipped-suit-unknown: "Sem análise: o que as contagens e os cantos revelam depende de um naipe que falta."
skipped-played-early: "Sem análise: esta carta foi jogada antes da hora."
skipped-tricks-decided: "Sem análise daqui em diante: as vazas já estão decididas. Não se avalia o que resta em jogo, como as fichas acima de quem apostou tudo."
skipped-turn-up-unknown: Esta mão não é analisada porque o registro não traz a vira. Acrescente uma linha "vira".
skipped-blind-hand: Esta mão não é analisada porque é jogada sem olhar as cartas.
skipped-cards-clash: Esta mão não é analisada porque as cartas anotadas não podem ter sido dadas assim. Veja truco referee.
after-the-match: Esta mão não é analisada porque a partida já tinha acabado.
nothing-analysed: Nenhuma decisão desta partida pôde ser analisada.
progress: Analisando
summary: "Arquivo {path} gravado. Decisões analisadas: {done} de {total}. Erros: {marked}."
summary-mark: "Mão {hand}, {play}. {why}"

by-suit: "Não há chances para {ruleset}, porque elas ignorariam os naipes e os pontos das cartas que contam nas vazas."
hand-size: "Uma mão de {ruleset} tem {due} {due:carta|cartas}, não {given}."
turn-up-size: "Em {ruleset} {due:vira-se|viram-se} {due} {due:carta|cartas}, não {given}. Use um --turn-up para cada uma."
no-turn-up: "Em {ruleset} não há vira. Tire o --turn-up."
card-twice: "{card} aparece duas vezes, e o baralho só tem uma."
needs-whole-cards: Para as chances são necessários o valor e o naipe de cada carta.
needs-turn-up: Esse nome depende da vira. Informe-a com --turn-up, ou escreva a própria carta.
ambiguous-suit: "Em \"{word}\", c pode ser clubs (paus) ou copas. Escreva ♣ ou ♥, ou o naipe por extenso, como em \"4 de paus\" ou \"4 de copas\"."
table-size: "{ruleset} é para {sizes:or} jogadores, não {players}. Mude o --players."
no-solo: "{ruleset} se joga em duas equipes. Tire o --solo."
no-such-seat: "Não há lugar {seat} numa mesa de {players}. Os lugares contam a partir de 1, o mão."

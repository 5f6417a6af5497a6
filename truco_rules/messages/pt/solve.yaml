needs-extra: 'Para resolver são necessários o Numba e o NumPy. Instale-os com: pip install "truco-rules[solve]"'
refused: "Não é possível resolver {ruleset}, porque {reason}."
chips: ele vale fichas, e só se resolvem jogos por pontos
suits: nas vazas contam os naipes ou os pontos das cartas
calls-by-score: o placar decide quais aumentos são permitidos
no-two: ele não tem mesa de dois jogadores
several-cards: joga-se mais de uma carta por vez
many-cards: há mãos possíveis demais; o máximo é {cards} cartas de um baralho comum
turn-ups: vira-se mais de uma carta
long-game: a partida vai a mais de {points} pontos
blind-calls: há apostas numa mão jogada no escuro
too-large: as apostas podem ser feitas de maneiras demais
unsolved: "O especialista precisa de uma solução de {ruleset}. Faça uma antes com: truco solve REGULAMENTO"
expert-for-two: O especialista só joga um contra um.
progress: "Resolvendo {ruleset}"
decimal-mark: ","

title: "O bom jogo a dois: {titles:and}"
figures: Números
difference: diferença
mano-wins: O primeiro mão vence a partida
mano-points: Vantagem do mão, em pontos por mão
hands-a-game: Mãos por partida
gain: A melhor resposta ganha, em pontos por mão
call-made: "{call}: pedido, do total de mãos"
call-accepted: "{call}: aceito ou aumentado"
call-bluffs: "{call}: blefes"
note-figures: "Os números vêm de {hands} mãos da estratégia contra si mesma, em partidas inteiras; ± dá um intervalo de 95%."
note-bluff: Blefe é um pedido com cartas que, contra outras ao acaso, perdem mais do que ganham.
note-gain: "A melhor resposta conhece a estratégia, o placar exato, cada pedido e ponto cantado, e a força de cada carta jogada. Contra um jogo perfeito, ganharia 0."
note-difference: A diferença é o segundo menos o primeiro. Duas soluções do mesmo regulamento também diferem um pouco.
left-out: O que foi simplificado
left-out-apart: "As apostas paralelas são jogadas primeiro, conforme os pontos e conforme as cartas sejam fracas, médias ou fortes. Delas, as vazas levam o placar e os pontos cantados, mas não quem pediu nem quem recusou."
left-out-cards: "As cartas são conhecidas pela força. Lembra quem fez cada vaza, os pedidos, quando foi feito o último e o que as cartas jogadas sugerem sobre as que restam a cada um. Mãos em situação parecida são jogadas do mesmo jeito. Nunca ganha nem perde uma vaza com uma carta mais alta do que o necessário."
left-out-turn-up: A vira define as forças e os pontos, e depois é esquecida.
left-out-scores: "As vazas têm {tricks} {tricks:estratégia|estratégias} para os {total} placares; os que põem em jogo quase o mesmo dividem uma."
left-out-side-scores: "As apostas paralelas são resolvidas em {side} {side:placar|placares}, e nos outros são jogadas como no mais próximo."
left-out-ladder: "Depois de {ladder} {ladder:pedido|pedidos} numa aposta paralela, só aumenta com um pedido que não possa mais ser aumentado."
left-out-amounts: Não escolhe valores por conta própria. A um valor dito, responde como ao pedido de preço mais próximo.
left-out-carry-over: Não conta os pontos acumulados de uma mão empatada.
stored: "{ruleset} foi resolvido com {deals} distribuições em {seconds} s. Ficou guardado em:"
was-stored: "{ruleset} já estava resolvido, com {deals} distribuições; --again resolve de novo. Está guardado em:"

by-count: "{bet}, conforme os pontos"
by-strength: "{bet}, conforme a força"
about-counts: Quantas vezes em cem o bom jogo diz cada coisa, enquanto ninguém chegou à metade da partida. Ficam de fora os pontos que raramente chegam àquela situação.
about-strength: A força é a chance de as suas cartas, com as vazas como estão, levarem a mão contra cartas jogadas ao acaso. As barras são porcentagens, enquanto ninguém chegou à metade da partida.
as-mano: Como mão
as-pie: Como pé
trick: "Vaza {n}"
opening: "{when}, sem nada pedido"
answering: "{when}, diante de {call}"
accept: aceitar
decline: recusar
pass: não pedir

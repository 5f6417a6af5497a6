# A side may be one player or several, and a bet may have either gender, so neither governs a verb or an article.
took-tricks: "{tricks:A vaza|As vazas} {tricks:and} {tricks:ficou|ficaram} com {side}."
earliest-trick: "{tricks:A vaza|As vazas} {tricks:and} {tricks:ficou|ficaram} com {side}. Com empate ou com igual número de vazas, decide a primeira que foi ganha."
latest-trick: "{tricks:A vaza|As vazas} {tricks:and} {tricks:ficou|ficaram} com {side}. Com empate ou com igual número de vazas, decide a última que foi ganha."
nearest-live: Ninguém que continua em jogo ganhou uma vaza, então a mão fica com {side}, por estar mais perto de quem é mão.
all-tied-mano: Todas as vazas empataram, então ganha o lado mais próximo de quem é mão.
all-tied-dealer: Todas as vazas empataram, então ganha o lado que deu as cartas.
all-tied-nobody: Todas as vazas empataram, então ninguém marca a mão.
all-tied-carry-over: Todas as vazas empataram, então o valor da mão passa para a próxima.
drawn: Houve igualdade de vazas, então ninguém marca a mão.
carried: Vem de uma mão em que todas as vazas empataram.
left: Desistência de {sides:and}.
folded: Desistência de {sides:and}.
left-early: Desistência de {side} logo no início da mão, o que paga {worth}.
ran: Por decisão de {side}, a {hand} não foi jogada.
base: Sem nenhum pedido aceito, a mão vale {worth}.
raised-to: Aceito o pedido de {call}, a mão vale {worth}.
special: A {hand} vale {worth}.
declined: A recusa de {side} ao pedido de {call} paga {worth}.
declined-raise: "A recusa de {side} ao pedido de {call} paga o que a aposta já valia com {before}: {worth}."
withdrawn: A desistência de {side}, com o pedido de {call} sem resposta, entrega o que já estava aceito.
accepted: "Aposta aceita: {calls}. Vale {worth}."
accepted-by-score: "Aposta aceita: {calls}. Com o placar em {score} numa partida até {target}, vale {worth}."
best-stated: "{name} cantou o melhor jogo: {count}."
proved: As cartas conhecidas comprovam.
on-trust: Vale a palavra; as cartas conhecidas não comprovam nem desmentem.
tie-nearest: No empate, ganha quem está mais perto de ser mão.
tie-farthest: No empate, ganha quem está mais longe de ser mão.
conceded: Os adversários concederam a vitória a {side}.
has-count: "{name} tem {count}"
cards-decide: "As cartas decidem: {counts:and}."
whatever-the-rest: Sejam quais forem as cartas desconhecidas, o melhor jogo é de {side}.
stated-stand-in: Na falta das cartas, vale a palavra de {names:and}.
true-count-unknown: "Os pontos cantados pelo adversário eram falsos, e nem todos os verdadeiros são conhecidos."
by-result: "O registro não mostra quem ganhou; isto decorre do que a mesa anotou ou fez depois."
on-every-reading: "É assim em qualquer leitura do que falta no registro."
cancelled: O canto de {by} anulou a aposta de {bet}.
not-yet-settled: Os pontos de {bet} ainda não contam, porque um adversário ainda poderia disputá-los.
unopposed: "{names:and} {names:cantou|cantaram} {bet} sem oposição, o que vale {each} por pessoa."
given-up: "{names:and} {names:cantou|cantaram} {bet} e os adversários correram, o que vale {each} por pessoa."
contested: Os dois lados cantaram {bet} e ninguém apostou, então o melhor jogo leva {worth}.
rival-false: O canto de {bet} dos adversários era falso.
by-referee: Atribuído pelo árbitro.
reason: "Motivo: “{reason}”."
cites: Cita o artigo {number}, que não consta deste regulamento.
pot: O pote tinha {total}, e {own} {own:era|eram} de quem o ganhou.
stake-lost: O que foi apostado ficou com {side}.
others-folded: Os outros apostadores desistiram.
layer-tricks: Esta parte do pote é só entre {sides:and}, então as suas cartas são comparadas de novo em cada vaza.
unmatched: "Ninguém cobriu {n} {n:ficha|fichas} de {side} na aposta de {bet}, então {n:ela volta|elas voltam}."
pot-returned: As fichas da aposta de {bet} são devolvidas.
refused-opening: A recusa de {side} à aposta de {bet} tem um preço.
fine-paid: Pago a {sides:and}.
fine-short: Pago a {sides:and}, até onde deram as fichas.
fine-received: Pago por {side}.
shown: "As cartas que a mesa viu somam esses pontos; as outras não são conhecidas."
basis-leader-lacks: "É o que falta para ganhar a quem está na frente."
basis-half-lacks: "É o que falta a quem está na frente para terminar a metade em que está."
all-tied-mano-of-several: "Todas as vazas empataram, então, dos que empataram a última, ganha quem está mais perto de ser mão."
all-tied-dealer-of-several: "Todas as vazas empataram, então, dos que empataram a última, ganha quem está mais longe de ser mão."
still-open: "O registro termina quando ainda se podia apostar em {bet}, então conta-se como está."
the-tricks: "vazas"
made-of: "É composto de {sum}."
not-collected: "O lado que negou sua {by} não recebe os pontos de {bet}."
whichever-tricks: "As vazas dão a mão a este lado, seja qual for o resultado das que ninguém lembra."
from-the-sheet: "O registro não mostra como foi ganho; vale o que foi anotado."
the-rest: "O que estava em dúvida até aqui soma isto, seja como for que tenha ocorrido."
one-short: "É reduzido, porque o lado que cometeu essa falta para a um ponto do alvo."
every-trick: "{side} levou todas as vazas, o que vale {n}."
tricks-over: "{side} levou {n} {n:vaza|vazas}, e cada uma acima de {over} vale 1."
card-points: "As vazas de {side} somam {n} pontos em cartas."
card-points-from: "As vazas de {side} somam pelo menos {n} pontos em cartas."
times-the-stake: "Cada ponto vale o que foi apostado: {worth}."
nobody-scores: "Ninguém pontua."
last-trick: "{side} levou a última vaza decidida, que é a que vale."
tied-call: "{side} pediu sobre uma carta já jogada e só empatou com ela, o que perde a mão."
all-tied-last-tied: "Todas as vazas empataram, então ganha, dos que empataram a última, o mais próximo do mão."
wrong-challenge: "{side} reclamou uma {bet} negada, e não havia."
backed-down: "{side} se achicou com {bet}, o que paga {worth}."
reserved: "{name} tinha {count}, que vale {n} no total."
with-last-trick: "Isso inclui {n} pela última vaza."
plain: "A mão vale {worth}."
however-it-ended: "O registro não chega ao fim, mas a mão dá isto termine como terminar."

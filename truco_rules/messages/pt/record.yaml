empty: Aqui não há nenhuma partida. Um registro começa com as linhas "regras:" e "jogadores:"; "truco new paulista" imprime uma para preencher.
empty-folder: A pasta {path} não tem arquivos .truco.
several-matches: Aqui começa uma segunda partida. Use parse_records para um texto com mais de uma.
no-players: 'Falta uma linha como "{players}: Ana, Beto", na ordem de jogo.'
no-ruleset: Falta a linha "{ruleset}:", ou a opção --ruleset. Os regulamentos incluídos são {names:and}.
needs-hand-line: Isto vem no fim de uma mão. Passe para depois dos lances, ou acrescente acima uma linha dizendo "{hand}".
header-in-hand: Isto fica no cabeçalho, antes dos lances. Se é o placar depois da mão, escreva "{result}:".
header-needs-colon: Ponha dois-pontos depois de "{word}".
near-header: '"{name}" não é um cabeçalho. Você quis dizer "{near}"? Se é um dado seu, dê a ele um nome menos parecido.'
near-keyword: 'Não dá para entender "{text}". Você quis dizer "{near}"?'
not-a-statement: 'Não dá para entender "{text}". Comece por quem fez, como em "{name}: 3x", ou escreva "{trick}: {name}", "{result}: 12-9" ou "{hand}". {remark}'
nothing-after-colon: Não há nada depois de "{label}:". Escreva o que aconteceu, ou apague a linha.
nothing-said: Isto não diz nada. Escreva uma carta, um pedido ou uma resposta.
said-twice: '"{what}" já aparece na linha {line}. Deixe só uma das duas.'
twice-in-hand: Esta mão já tem "{what}" na linha {line}. Deixe só uma, ou acrescente uma linha "mão" se aqui começa outra mão.
stray-colon: Estes dois-pontos estão sobrando. Escreva cada lance como "NOME:" e o que foi feito, e separe os lances com ";".
stray-brace: Esta "}}" não fecha nenhum comentário. Apague-a, ou abra o comentário com "{{".
stray-bracket: Este ")" não fecha nenhuma variante. Apague-o, ou abra a variante com "(".
unclosed-comment: Este comentário não é fechado. Termine-o com "}}" antes que outro comece.
unclosed-variation: Esta variante não é fechada. Termine-a com ")".
variation-needs-action: Os parênteses trazem outra forma de jogar o lance anterior, e aqui não há nenhum. Se isto aconteceu, tire os parênteses; para um comentário, use {{ }}.
question-mark: '"?" só vale como carta numa linha "cartas". Para uma carta jogada de que ninguém lembra, escreva "{unknown}".'
bad-name: '"{name}" não serve como nome. Separe os jogadores com vírgulas e use de 1 a {limit} caracteres, sem : ; # nem parênteses.'
keyword-name: Ninguém pode se chamar "{name}", que é uma palavra da notação. Ponha uma inicial na frente.
same-name: Dois jogadores se chamam "{name}". Acrescente uma inicial para distingui-los.
too-many-players: Uma mesa tem no máximo 8 jogadores.
near-player: Ninguém se chama "{name}". Você quis dizer "{near}"?
unknown-player: Ninguém se chama "{name}". Jogam {names:and}.
table-size: "{ruleset} é jogado por {sizes:or} jogadores, não {players}. Liste todos, separados por vírgulas."
needs-solo: 'Com {players} jogadores não se formam dois lados. Acrescente a linha "lados: individual".'
no-solo: "{ruleset} é jogado entre dois lados. Apague esta linha."
bad-sides: 'Escreva "lados: individual" se é cada um por si, ou apague esta linha.'
bad-suits: 'Escreva "naipes: pt" para e c o p, ou "naipes: en" para s h d c.'
bad-target: A meta deve ser um número inteiro de 1 a {limit}.
target-with-chips: Uma partida valendo fichas não tem meta. Informe as fichas de cada lado com "placar:".
bad-score: '"{text}" não é um placar. Escreva um número para cada lado, como em {example}.'
score-size: Este placar tem {given} {given:número|números}, mas há {sides} lados. Escreva um para cada lado, nenhum abaixo de zero.
no-chips: Ninguém tem fichas. Informe as de cada lado.
bad-award: "O que se atribui é um número inteiro, e pode trazer o fundamento, como em \"atribui Ana: 2, artigo 12: os adversários chegaram tarde\"."
score-far-past: Nenhum jogo até {target} termina em {points}. Corrija o placar, ou informe até quanto se jogou.
game-unfinished: Com {score} ninguém venceu ainda, mas vem outro jogo depois. Informe o placar final; um jogo vencido por tempo vai num registro à parte.
game-missing: Falta o jogo {number} da série. Acrescente o placar dele.
bad-best-of: Uma série é em melhor de um número ímpar de jogos, até {limit}. Escreva um número, como 3.
too-many-games: Assim são {n} jogos, numa série em melhor de {length}. Corrija os jogos, ou a linha "{best_of}:".
series-of-two-sides: Uma série é entre dois lados. Registre cada um destes jogos em separado.
walkover-or-time: Um jogo é vencido por W.O. ou por tempo, não pelos dois. Tire uma das duas linhas.
time-needs-score: "Um jogo vencido por tempo precisa do placar em que parou. Acrescente uma linha como \"{score}: 9-7\"."
play-in-reason: Este motivo parece conter outra anotação. Ponha-a numa linha à parte, ou tire os dois-pontos.
unknown-article: O regulamento não tem um artigo {number}. Cite um dos que ele tem ({numbers}), ou acrescente este.
amount-too-large: Este número passa do limite de {limit}.
whole-number: Um valor ou uma contagem deve ser um número inteiro, sem sinal nem separador.
by-or-to: '"aumento {amount}" pode significar duas coisas. Escreva "aumento para {amount}" para o total, ou "aumento em {amount}" para o acréscimo.'
needs-amount: Falta o valor em "{word}", como em "{example}".
accept-or-raise: Isto pode ser aceitar o pedido de {call}, ou aumentar com outro. Escreva só "quero", ou só "{call}".
two-at-once: '"{word}" são duas coisas de uma vez. Escreva cada uma como um lance à parte, cada pedido seguido da sua resposta.'
not-an-answer: '"{word}" não é uma resposta pelas regras, embora pareça. Se o que se disse foi mesmo "{near}", escreva isso.'
several-meanings: '"{word}" significa coisas diferentes conforme a mesa. Escreva {options:or}.'
near-call: '"{word}" não é um pedido nem uma carta em {ruleset}. Se o que se disse foi mesmo "{near}", escreva isso; palavra parecida não é pedido.'
unknown-phrase: '"{word}" não é um pedido, uma resposta nem uma carta em {ruleset}. Aqui poderia vir uma carta, {options:or}. Se foi só conversa de mesa, ponha # na frente da linha.'
bad-poker-claim: Estes valores não combinam com esse jogo. Escreva cada um uma vez, primeiro o que mais pesa, como em "dois pares K 7".
which-cards: Diga quais cartas.
not-a-card: '"{word}" não é uma carta. Escreva o valor e depois o naipe: {letters:or}.'
not-a-spanish-card: '"{word}" não é uma carta. Escreva o número (10, 11 e 12 para as figuras) e depois o naipe: {letters:or}.'
not-in-deck: Este baralho não tem {card}. Os seus valores são {ranks:and}.
card-left-out: Este baralho não tem {card}. Confira o naipe, ou o regulamento.
ambiguous-suit: 'Em "{word}", o c pode ser copas ou clubs (paus), e nada nesta partida esclarece. Acrescente "naipes: pt" ou "naipes: en" ao cabeçalho, ou escreva ♥ ou ♣.'
ambiguous-name: '"{word}" pode ser {options:or}. Escreva a própria carta.'
trump-number: o trunfo número {n}
needs-turn-up: Este nome depende da vira. Acrescente à mão uma linha "vira:", ou escreva a própria carta.
incomplete-deal: Informe {cards} {cards:carta diferente|cartas diferentes} para cada jogador que continua na partida, e {turn_up} de vira.
line-too-long: Esta linha passa do limite de {limit} caracteres, então o resto do arquivo não é lido. É um arquivo de texto?
comment-too-long: Um comentário passa do limite de {limit} caracteres, então o resto do arquivo não é lido. Falta a "}}" dele?
variations-too-deep: As variantes estão aninhadas além do limite de {limit}, então o resto do arquivo não é lido.
hand-too-long: Esta mão passa do limite de {limit} anotações, então o resto do arquivo não é lido.
match-too-long: Esta partida passa do limite de {limit} anotações, então o resto do arquivo não é lido. Comece cada partida com uma linha "regras:".
match-too-large: Esta partida passa do limite de {limit} caracteres, então o resto do arquivo não é lido.
too-many-hands: Esta partida passa do limite de {limit} mãos, então o resto do arquivo não é lido. Comece cada partida com uma linha "regras:".
too-many-findings: Daqui em diante há mais irregularidades, mas só são listadas {limit} por partida.
too-many-annotations: "Esta partida passa do limite de {limit} comentários, observações e parênteses, então o resto do arquivo não é lido."
leaves-or-concedes: "\"{word}\" é sair da mão, mas esta pessoa continua jogando. Se só concedeu os pontos, escreva \"{concede}\"."
penalty-is-award: "Escreva a penalidade como \"atribui NOME: 2\" para o lado que ganha os pontos, ou \"atribui NOME: -2\" para o que os perde."
not-a-header: 'Não dá para entender "{text}". Escreva o placar como "{score}: 12-9", os pontos para ganhar como "{target}: 15" e cada lance como "{name}: 3x". {remark}'
remark: 'Se é só uma observação, ponha # na frente.'
remark-if-no-fact: 'Se conta algo que aconteceu, não transforme em observação: a decisão não levaria isso em conta.'
not-a-variation: O que está entre parênteses não pode substituir o lance anterior, e não contaria. Se aconteceu, escreva numa linha à parte, sem parênteses; para um comentário, use {{ }}.
play-in-header: Isto está antes da primeira linha "{hand}". Se é um lance, passe para baixo; se é o placar, escreva os dois números numa linha só.
play-in-tag: '"{text}" parece contar um lance, mas está entre os títulos e os dados. Escreva abaixo de uma linha "{hand}", começando pelo nome de um jogador. Se não faz parte do jogo, ponha # na frente.'
score-in-tag: '"{text}" pode ser o placar. Se for, escreva uma vez só, com "{score}:" e um número para cada lado. Se não, ponha # na frente.'
target-in-tag: '"{text}" pode dizer até quantos pontos se joga. Se for isso, escreva uma vez só, com "{target}:". Se não, ponha # na frente.'
rule-in-tag: '"{text}" indica uma regra, e isso só a linha "{ruleset}:" faz. Ponha ali um regulamento que a tenha ("truco rules list" mostra todos) e tire esta linha.'
special-needs-score: Com este placar não é {hand}. Informe o placar antes da mão numa linha "{score}:".
whose-score: '"{text}" não deixa claro quanto tem cada lado. Escreva como "{example}".'
unclear-teams: Não fica claro quem joga com quem. Escreva "Ana e Caro x Beto e Dani", ou depois de "{players}:" ponha todos na ordem de jogo, com vírgulas.
teams-differ: Estas equipes não são formadas pelos jogadores da lista, que são {names:and}.
not-partners: '{names:and} não são parceiros. Escreva o que cada um fez, separadamente.'
which-player: 'Diga quem fez isso: {names:or}.'
true-count: Só as cartas podem mostrar que os pontos eram {count}. Escreva-as depois de "{example}:", com ? para cada uma que ninguém viu.
answer-without-call: Ninguém pediu {call} nesta mão. Escreva antes esse pedido, com o jogador.
call-or-card: Aqui "{word}" pode ser um pedido ou uma carta. Escreva "{call}" ou "{card}".
tag-in-hand: '"{name}" não é um jogador. Se isto só explica as linhas acima, ponha # na frente; se acrescenta algo que aconteceu, escreva como um lance.'
hand-or-trick: Isto pode ser uma mão nova ou uma vaza. Escreva "{hand} {number}" ou "{trick} {number}".
player-in-tag: '"{text}" pode dizer quem era o mão. Se for isso, escreva "mão: {name}". Se não, ponha # na frente.'
no-duels: "{ruleset} não tem duelos com {players} jogadores. Tire isto, ou confira as regras e os jogadores."
duels-or-not: "O cabeçalho e esta linha discordam sobre se a mão é jogada em duelos. Deixe só um."
bad-duel: "Escreva \"{word}: sim\", \"{word}: não\", ou dois jogadores frente a frente, como em \"{word}: {example}\"."
both-won: "Os dois lados não podem ter chegado a {target}. Confira o placar, ou ponha até quanto se joga em uma linha \"alvo:\"."
trumps-by-turn-up: "Informe a carta virada, como em \"vira: 7\" e o naipe. O trunfo sai dela."

unknown-bot: "Não há bot chamado \"{name}\". Escolha {names:or}."
too-many-bots: "--bots traz {bots} bots, mas esta mesa tem {sides} lados. Indique um para todos, ou um para cada lado."
bot-form: "\"{typed}\" não indica um bot. Informe o arquivo e a classe, como em meu.py:MeuBot."
bot-no-class: "{path} não tem uma classe {name} com um método choose(self, turn). Dê ao bot um que devolva uma jogada de turn.legal."
bot-other-class: "{path} não tem uma classe {name}. Escolha {names:or}."
bot-failed: "O bot {name} falhou. {cause}"
bot-illegal: "O bot {name} respondeu {answer}, que não é uma jogada válida. Ele podia escolher {moves:or}."
bot-where: "Foi na mão {hand} da partida {game} de {ruleset}, com a semente {seed}."
no-solo: "{ruleset} se joga em dois lados. Tire o --solo."
table-size: "{ruleset} é para {sizes:or} jogadores, não {players}. Mude o --players."
no-shared-table: "{rulesets:and} não têm nenhuma mesa em comum, então não podem jogar as mesmas distribuições. Simule cada um em separado."
one-output: "{options:and} não podem dividir a saída padrão. Use um nome de arquivo em vez de -."
same-file: "--html e --record indicam o mesmo arquivo. Use um para cada."
too-many-to-record: "--record grava no máximo {most} partidas. Diminua o --games, ou tire o --record."
stuck: "Com {ruleset}, a mão {hand} da partida {game} não pôde ser jogada até o fim. Rode truco rules check no regulamento para ver por quê."
worker-lost: "Um dos processos do comando foi interrompido, talvez por falta de memória. Tente com menos trabalho, ou menos --workers."
progress: Jogando
saved: "Arquivo {path} gravado."

title: "Simulação de {ruleset}"
title-versus: "Simulação de {a} contra {b}"
section-settings: Em que as regras diferem
settings-differ: "{n} {n:opção difere|opções diferem}: {keys}"
settings-same: Nenhuma opção difere.
games: "{n} {n:partida|partidas}, semente {seed}."
games-versus: "{n} {n:partida|partidas} de cada um com as mesmas distribuições, semente {seed}."
table-two: Dois jogadores.
table-teams: "{players} jogadores em duas equipes."
table-solo: "{players} jogadores, cada um por si."
one-bot: "Bots: {first} em todos os lugares."
two-bots: "Bots: {first} contra {second}."
bots-by-seat: "Bots, por lugar: {bots}."

decimal-mark: ","
interval: "({low}–{high})"
signed-interval: "({low} a {high})"
difference: Diferença
stakes-points: os pontos
stakes-chips: as fichas
stakes-both: os pontos ou as fichas

section-bots: Partidas ganhas
section-mano: A vantagem de ser mão
section-length: Duração da partida
section-points: "De onde vêm {stakes}"
section-calls: Pedidos, em porcentagem das mãos
section-declines: Pedidos recusados, em porcentagem dos feitos
section-bluffs: Blefes
section-ties: Empates
section-comebacks: Viradas

alone-bots: "Partidas ganhas por {label}"
alone-mano: "{label}"
alone-length: "{label}"
alone-points: "Quanto vem de {label}, entre {stakes}"
alone-calls: "Mãos com {label}"
alone-declines: "Vezes em que se recusa {label}"
alone-bluffs: "{label}"
alone-ties: "{label}"
alone-comebacks: "{label}"

wins: "{subject}"
first-mano-wins: O primeiro mão ganha a partida
mano-share: "Quanto fica com o mão, entre {stakes}"
mano-wins-bet: "O mão ganha {subject}"
hands-per-game: Mãos por partida
points-per-hand: Pontos por mão
chips-per-hand: Fichas ganhas por mão
winning-margin: Pontos que faltam ao perdedor
played-out: Mãos decididas nas cartas
duels: Mãos jogadas em duelos
unfinished: Partidas sem terminar
special-hands: "Mãos que são {subject}"
won-without-call: "{subject}, sem aposta"
won-accepted: "{subject}, com aposta aceita"
won-declined: "{subject}, com aposta recusada"
called: "{subject}"
raised: "um aumento em {subject}"
declined: "{subject}"
raise-declined: "um aumento em {subject}"
bluffs: "Mãos em que {subject} blefa"
bluffs-won: "Blefes que {subject} ganha"
tied-tricks: Vazas empatadas
hands-with-tie: Mãos com vaza empatada
drawn-hands: Mãos que ninguém ganha
tied-counts: "Contagens iguais em {subject}"
comebacks: Partidas ganhas de virada
lead-changes: Trocas de liderança por partida

real-some: "{n} de {compared} diferenças {n:é real|são reais}:"
real-none: "Nenhuma das {compared} diferenças passa do que a sorte explicaria. Com mais partidas apareceriam as menores."
real-too-few: "Há poucas partidas para comparar. Jogue pelo menos {fewest}."
real-difference: "{figure}: {first} em {a}, {second} em {b}."

notes: Como ler isto
note-intervals: Entre parênteses vão intervalos de 95%. Eles levam em conta que as mãos de uma partida dependem umas das outras.
note-differences: A diferença é o segundo regulamento menos o primeiro, em pontos percentuais quando é porcentagem, e * marca as reais. Os intervalos são alargados para que a pura sorte ponha algum * em no máximo 1 relatório em 20.
note-few-games: "Com menos de {enough} partidas, os intervalos das diferenças podem ficar estreitos demais. Jogue mais antes de decidir."
note-missing: Um traço indica que aquilo nunca ocorreu com aquele regulamento, ou pouco demais para comparar.
note-bluffs: Um blefe é abrir a aposta das vazas com cartas fracas, na avaliação do bot house.
note-comebacks-points: Virar é ganhar depois de estar atrás por um terço dos pontos da partida ou mais.
note-comebacks-chips: Com fichas, virar é ganhar depois de ficar com metade das iniciais ou menos.
note-duels: Nas porcentagens de mãos, cada duelo conta como uma mão.
note-unfinished: "Uma partida é interrompida após {most} mãos, ou {idle} seguidas sem pontos. Fica sem vencedor, e a duração sai menor que a real."
note-thresholds: O bot house tem outros limiares em cada regulamento (veja as seções bots), então uma diferença pode vir do bot e não das regras.
note-bots: Os números descrevem estes bots. As pessoas apostam de outro jeito.

chart-key: A linha preta cobre o intervalo de 95% de cada barra. A linha vermelha pontilhada marca uma divisão igual.
chart-lengths: Porcentagem de partidas, pelo número de mãos que duraram
chart-bin: "{ruleset}, {hands} {n:mão|mãos}: {share}% das partidas"

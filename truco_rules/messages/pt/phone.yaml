listening: A mesa do árbitro está em {address}
other-addresses: Se o celular não conseguir abrir, tente {addresses:or}
one-match: Aqui vai uma partida de cada vez, e outra começa na linha {line}. Tire-a do texto.
unknown-rulebook: Aqui não há nenhum regulamento "{name}". Escolha um em Regras, ou inicie o servidor com --ruleset e o arquivo dele.
no-rulebook: O registro não diz qual é o regulamento. Escolha um em Regras.
too-long: Aqui cabem até {limit} caracteres. Deixe só a mão discutida, ou baixe o texto e use truco referee.
too-slow: Não houve decisão em {seconds} segundos. Deixe só a mão discutida, ou baixe o texto e use truco referee.
testimony: testemunho
testimony-instead: testemunho, no lugar de {old:and}
assumes-turn-up: A vira é só uma suposição.
counts-awaited: Falta o que {names:and} {names:disse|disseram}.
in-hand: "Mão {number}: {question}"
answer-one: "{answer}, só um pedido…"
has: tenho
tie: Empate
forgotten: Ninguém lembra
points: Pontos (negativos para descontar)
poker: Declara…
ranks: Os valores que disse, se disse
article: Por qual artigo?
no-article: Sem artigo
reason: O motivo, se quiser dar
move-play: Carta…
move-forgotten: Carta esquecida
move-hide: Encoberta…
move-deal: Tinha…
move-claim: Pontos…
move-show: Mostra…
move-turn-up: A vira…
move-trick: Quem levou a vaza…
move-result: A mesa anotou…
move-award: Atribuir pontos…
move-void: Anular a mão
move-mano: Quem era o mão…
move-hand: Outra mão
move-hand-duels: Mão de testa
move-hand-team: Mão de roda
move-remark: Comentário…
move-score: Placar antes da mão
title: Mesa do árbitro
language: Idioma
disputes: Discussões
new: Nova discussão
rulebook: Regulamento
players: Jogadores
in-teams: "{n} contra {n}"
alone: "{n}, individual"
names: Nomes na ordem de jogo, a partir do mão
player: Jogador {n}
first-player: Mão
chips: Fichas antes da mão
target: Partida até
kind: Tipo de mão
start: Começar
paste: Colar um registro
drafts: Guardadas neste celular
untitled: Ainda sem nomes
delete: Apagar
delete-draft: Apagar esta discussão? Ela não está guardada em nenhum outro lugar.
to-tables: Para as mesas de jogo
undo: Desfazer
tab-hand: Mão
tab-ruling: Decisão
tab-rivals: Regras
tab-text: Texto
print: Imprimir
who: Quem? Toque em um nome.
more: Mais…
group-cards: Cartas
group-calls: Pedidos
group-answers: Respostas
group-counts: Pontos
group-table: A mesa e o árbitro
suitless: Ninguém lembra o naipe
other-number: Outro número
done: Pronto
cancel: Cancelar
line: Linha {n}
change: Trocar
insert: Incluir um lance antes
retype: Ou reescreva
changing: No lugar da linha {n}
inserting: Antes da linha {n}
stands-own: O regulamento do registro
stands-other: Estes decidem diferente
stands-any: Escolha um regulamento
stands-same: Estes dão o mesmo placar e as mesmas faltas
stands-unfit: Com estes não dá para ler esta mão
adopt: Usar este regulamento
about-text: Escreva ou cole aqui. O truco referee dá a mesma decisão com este texto.
download: Baixar
working: Decidindo…
no-ruling: Por enquanto não há decisão.
unreachable: O servidor não responde. O que você anotar fica guardado neste celular.
failed: O servidor não conseguiu fazer isso. O que você anotou fica guardado neste celular.
not-kept: Este navegador não está salvando. Baixe o texto antes de sair da página.

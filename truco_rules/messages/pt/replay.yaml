card-unseen: carta não vista
card-suitless: "{rank}, de naipe esquecido"
card-spanish-0: "{rank} de espadas"
card-spanish-1: "{rank} de paus"
card-spanish-2: "{rank} de ouros"
card-spanish-3: "{rank} de copas"
card-french-0: "{rank} de espadas"
card-french-1: "{rank} de paus"
card-french-2: "{rank} de ouros"
card-french-3: "{rank} de copas"
no-such-match: "Não há partida {number}: o arquivo tem {n}. Escolha uma com --match."
several-matches: Esta é a partida 1 de {n} do arquivo. Escolha outra com --match N.
no-such-hand: "Não há mão {number} para rever: a primeira é a {first} e a última, a {last}."
no-hands: Esta partida não tem mãos para rever. Cada uma começa com uma linha "mão".
unreadable-secret: Esta linha não pode ser lida. Ela não é mostrada porque pode revelar cartas; "truco referee" diz o que está errado.
not-in-variation: Uma variante mantém as cartas dadas, a vira e quem é mão. Tire esta linha dos parênteses.
quiz-needs-input: O teste lê as respostas da entrada padrão, então passe o registro como arquivo.
written: "{path} foi gravado."
seen-by: como {name} viu
seen-by-note: Comentários, sinais e variantes ficam de fora. Cada mão é julgada só pelo que {name} viu e ouviu, então a decisão do árbitro pode ser outra.
hand: Mão {number}
hand-heading: "{hand} (é mão: {mano})"
score-to: "{scores} (até {target})"
chips: "Fichas: {scores}"
points-column: Até {target}
chips-column: Fichas
deal: As cartas são dadas
duel: "Duelo: {names:and}"
outcome: "Resultado: {score}"
so-far: "Até aqui: {score}"
line-trick: "Vaza: {text}"
line-award: "O árbitro concede a {who}: {text}"
line-void: A mão é anulada
play: "{cards}"
play-unknown: "{n:uma carta desconhecida|cartas desconhecidas}"
hide: "{cards} no escuro"
hide-unknown: "{n:uma carta coberta|cartas cobertas}"
show: mostra {cards}
aside-supplied: deduzido, não anotado
aside-struck: sem efeito
aside-early: jogada antes da hora, vale agora
assumed: Faltam cartas no registro, então a ordem de jogo mostrada é uma leitura entre várias. Os pontos são aqueles em que todas concordam.
trick-open: O registro não define a vaza {number}.
trick-nobody: A vaza {number} empatou.
trick-taken: Vaza {number} para {name}.
stops: O jogo para aqui; é a vez de {names:or}.
is-unreadable: ilegível
is-illegal: ilegal
is-undetermined: indeterminada
is-unfinished: inacabada
no-points: sem pontos
instead: Variante, em vez de {move}
line-result: "Esta variante: {summary} → {score}"
mano: mão
left: saiu
watching: assiste
no-chips: sem fichas
untraced: já jogou {n} destas
turn-up: Vira
trumps: Trunfos
holds: Tem
trick: Vaza {number}
moves: Jogadas
variation: Variante
your-line: Sua variante
variations: Em vez disto
leave-variation: Sair da variante
go-to-hand: Ir a uma mão
page-keys: "Teclas: ← → passo, n p mão, v variante, Esc sair, f falta."
key-back: Voltar
key-forward: Avançar
key-finding: Falta
key-first: Começo da mão
key-last: Fim da mão
link: Link para esta posição
link-copied: Link copiado
key-bar: "←→ passo|n p mão|v variante|t tentar|f falta|? ajuda|q sair"
key-bar-variation: "←→ passo|Esc deixar a variante|v variante|t tentar|? ajuda|q sair"
more-notes: j k rolar
help: Teclas
help-forward: Próximo passo
help-back: Passo anterior
help-ends: Início, fim da mão ou variante
help-hands: Mão seguinte, anterior
help-go: Ir a uma mão
help-finding: Falta ou dúvida seguinte, anterior
help-enter: Entrar numa variante
help-leave: Sair da variante
help-try: Tentar outra jogada a partir desta posição
help-scroll: Rolar as notas
help-quit: Sair
help-signs: "▸ é a vez|* ganhou a vaza|= empate|(7o) coberta|⚑ falta|✎ comentário|+1 variantes"
at-the-end: Este é o fim.
no-findings: Não há faltas nem dúvidas.
no-variation: Não há variante aqui. Aperte t para tentar uma.
nothing-to-try: Aqui a mão já acabou. Volte para tentar outra jogada.
try: Tentar uma jogada
try-hint: Escolha com ↑ ↓ e Enter, ou digite
try-more: Aperte t para continuar jogando.
cancel: Esc cancelar
quiz-start: Avance com →. Há uma pergunta antes de cada jogada deste jogador.
quiz-ask: O que você faria?
quiz-same: Foi isso que se jogou.
quiz-other: A jogada foi outra.
quiz-tally: "Erros: {mistakes}. Igual ao registro: {same} de {asked}."
quiz-holding: Você tem {cards}.
quiz-prompt: Digite um número ou uma jogada; Enter mostra; q sai.
quiz-not-offered: Essa não é uma das opções.
quiz-sound: "Boa escolha."
quiz-mistake: "É um erro."
quiz-unproved: "Nada prova que esteja errado."
quiz-ungraded: "Esta não pode ser avaliada."

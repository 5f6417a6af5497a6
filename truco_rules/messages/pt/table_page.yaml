title: A mesa
language: Idioma
your-name: Seu nome
new-table: Nova mesa
ruleset: Jogo
players: Jogadores
one-on-one: 2, um contra um
in-teams: '{n}, em duas equipes'
solo: '{n}, cada um por si'
turn-time: Tempo por vez
seconds: '{n} s'
no-clock: Sem relógio
play-bots: Jogar contra o bot
play-expert: Jogar contra o especialista
invite: Convidar amigos
link-desk: "Mesa do árbitro: decidir uma mão discutida"
have-code: Tem um código?
code: Código da mesa
join: Entrar
your-tables: Suas mesas
share: Envie este link, ou diga o código aos amigos. A partida começa quando todos os lugares estiverem ocupados.
link: Link para esta mesa
local-link: Este link só funciona neste computador. Para amigos na sua rede, inicie o truco serve com --host 0.0.0.0.
copy: Copiar
copied: Copiado.
empty-seat: Lugar vago
team: Equipe {n}
sit: Sentar aqui
add-bot: Pôr um bot
fill-bots: Completar com bots e começar
full: Todos os lugares estão ocupados. Se um deles é seu, abra este link no navegador com que você entrou.
you: você
mano: mão
away: ausente
out: fora
hand: Mão {n}
to-target: até {n}
turn-up: Vira
trump: trunfo
trick: Vaza {n}
tied: Empate
your-turn: Sua vez
your-answer: Sua resposta
pick-cards: 'Sua vez: escolha {n} cartas'
play-picked: Jogar {cards}
face-down: Encoberta
amount: Valor
waiting: Esperando {names}
next-hand: A próxima mão já vem
this-hand: Esta mão
last-hand: Mão anterior
last-game: Partida anterior
nothing-yet: Nada foi jogado ainda.
timed-out: tempo esgotado
played-for-you: 'O tempo acabou, e a mesa jogou por você: {action}'
you-won: Você ganhou!
game-to: Partida para {side}
stopped: A partida foi encerrada antes do fim
link-record: Baixar o registro
link-ruling: Decisão
link-replay: Replay
link-rules: Como se joga
link-ruleset: Baixar o regulamento
again: Jogar de novo
stop: Encerrar a partida
confirm-stop: Encerrar a partida para todos? O registro dirá que foi você, e mostrará todas as cartas.
offline: Sem conexão com o servidor. Tentando de novo…
unreachable: O servidor não responde. Tente de novo daqui a pouco.
declaring: Os pontos
declare-freely: Cada um declara, e pode mentir
declare-honestly: A mesa declara a verdade
us: Nós
them: Eles
menu: Menu
guide: Cartas e pedidos
ranking: Da maior à menor; as da mesma pilha valem igual
close: Fechar
back: Voltar
less: Menos
more: Mais
all-in: Tudo
confirm-leave: Desistir desta mão?
keep-playing: Continuar jogando
tricks-taken: 'Vazas: {n}'
duel: 'Novo duelo: {first} contra {second}'
your-claim: Sua vez de declarar
other-claim: Declarar outra coisa…
declare: Declarar
true-claims: Verdade
false-claims: Mentiras
lie-warning: As cartas aparecem no fim da mão, e aí a mentira é punida conforme o regulamento.
talk: Falar, sinais
phrases: 'Em voz alta: todos ouvem'
signals: 'Sinais: um adversário pode perceber'
nothing-good: nada
played-for-them: 'O tempo de {name} acabou, e a mesa jogou: {action}'
ready: 'Para mais uma: {names}'
start-anyway: Começar assim mesmo
points-taken: 'Pontos: {n}'

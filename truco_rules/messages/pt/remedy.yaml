strike-out: Fica sem efeito.
stands: O lance vale.
no-penalty: Estas regras não preveem penalidade.
award: Isso dá {amount} aos adversários.
deduct: "Estas regras descontam {amount} desse lado, até onde ele tiver."
hand-over-bet: Isso dá aos adversários os pontos de {bet}.
hand-over-bet-and-fine: Com isso perde a aposta de {bet} e paga {amount} de multa.
hand-over-all: Isso dá aos adversários tudo o que estava em jogo na mão.
true-counts: Decidem os pontos verdadeiros, se forem conhecidos; se não, o outro lado ganha a aposta de {bet}.
forfeit-game: Com isso perde a partida.
redeal-same: A mão é anulada, e a mesma pessoa dá as cartas de novo.
redeal-next: A mão é anulada, e o baralho passa adiante.
warn: "{name} recebe uma advertência."
referee: Estas regras deixam a penalidade a critério do árbitro.
both-cancel: Todos os lados cometeram falta, então a aposta fica sem efeito e ninguém é punido.
both-annul: Os dois lados cometeram falta, então a mão é anulada e o baralho passa adiante.
cannot-win: "Os infratores não podem ganhar a partida nesta mão."

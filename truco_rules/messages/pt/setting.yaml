format: O formato do regulamento
table: Os lugares e a vez
table.players: O número de jogadores
table.solo: Jogar cada um por si
deck: O baralho
deck.letters: As letras dos naipes
deck.names: Os apelidos das cartas
deal: A distribuição das cartas
deal.cards: As cartas de cada jogador
deal.turn_up: A vira
ranking: A ordem das cartas
trumps: As manilhas
trumps.count_values: As manilhas na contagem
tricks: As vazas
tricks.winner: Quem faz a vaza
tricks.cards_per_play: As cartas por jogada
tricks.plays_rank_by: Como se comparam as jogadas
tricks.kickers: As outras cartas da jogada
tricks.face_down_from: Jogar carta encoberta
tricks.lead_after_tie: Quem sai depois de um empate
tricks.after_tie: O que se joga depois de um empate
tricks.tie_break: Quem leva a mão quando há empate
tricks.all_tied: Se todas as vazas empatam
tricks.folded_tricks: As vazas de quem desiste
deal.dealer_keeps: De quem é a vira
tricks.face_down_not: Quando não se pode encobrir
tricks.face_down_per_side: Quantas cartas se podem encobrir
tricks.tie_after_call: O empate depois de um pedido
tricks.won_by: Que carta faz a vaza
tricks.must: A obrigação de seguir o naipe
tricks.pays: Quanto valem as vazas
bets: As apostas
bets.NAME: "{bet}: a aposta"
bets.NAME.base: "{bet}: quanto vale a mão sem pedidos"
bets.NAME.decided_by: "{bet}: o que decide a aposta"
bets.NAME.calls: "{bet}: os pedidos"
bets.NAME.calls.NAME: "{call}: quanto vale"
bets.NAME.calls.NAME.declined: "{call}: quanto paga quem corre"
bets.NAME.calls.NAME.raise_declined: "{call}: quanto paga quem corre do aumento"
bets.NAME.calls.NAME.after: "{call}: depois de que se pode pedir"
bets.NAME.calls.NAME.opens: "{call}: se pode ser o primeiro pedido"
bets.NAME.calls.NAME.times: "{call}: quantas vezes se pode pedir"
bets.NAME.calls.NAME.role: "{call}: o que significa dizê-lo"
bets.NAME.calls.NAME.say: "{call}: outras formas de dizer"
bets.NAME.when: "{bet}: quem pode pedir, e quando"
bets.NAME.until: "{bet}: até quando se pode pedir"
bets.NAME.opened_by: "{bet}: quem pode pedir primeiro"
bets.NAME.closed_by: "{bet}: que apostas o impedem"
bets.NAME.interrupts: "{bet}: pedir antes de responder"
bets.NAME.interrupted_call: "{bet}: o pedido que interrompe"
bets.NAME.cancels: "{bet}: as apostas que anula"
bets.NAME.raise_accepts: "{bet}: se aumentar é aceitar"
bets.NAME.raise_later: "{bet}: aumentar mais tarde"
bets.NAME.card_accepts: "{bet}: se jogar uma carta é aceitar"
bets.NAME.opening_declined: "{bet}: quanto paga quem corre do primeiro pedido"
bets.NAME.max_calls: "{bet}: o máximo de pedidos por mão"
bets.NAME.count: "{bet}: que cartas são precisas e como se conta"
bets.NAME.count.values: "{bet}: o valor das cartas"
bets.NAME.showdown: "{bet}: dizer e mostrar os pontos"
bets.NAME.showdown.decided_by: "{bet}: se vale o dito ou as cartas"
bets.NAME.showdown.claims: "{bet}: a que obrigam os pontos ditos"
bets.NAME.showdown.check: "{bet}: de quem se conferem os pontos"
bets.NAME.showdown.impossible: "{bet}: uma contagem impossível"
bets.NAME.showdown.ties: "{bet}: pontos iguais"
bets.NAME.showdown.must_show: "{bet}: mostrar as cartas"
bets.NAME.announce: "{bet}: como se anuncia"
bets.NAME.announce.each: "{bet}: quanto vale cada uma"
bets.NAME.announce.contested: "{bet}: se os dois lados cantam"
bets.NAME.announce.compulsory: "{bet}: se é obrigatório cantar"
bets.NAME.announce.before: "{bet}: quando se canta"
bets.NAME.announce.bets_lost_by: "{bet}: quando se perde o direito de apostar"
bets.NAME.cap: "{bet}: quanto pode valer no máximo"
bets.NAME.needless_raise: "{bet}: o pedido que não é preciso para vencer"
bets.NAME.joins: "{bet}: dois pedidos de uma vez"
bets.NAME.joint_answer: "{bet}: como se responde a dois pedidos de uma vez"
bets.NAME.announce.conceded: "{bet}: quanto paga quem se achica"
bets.NAME.announce.challenge: "{bet}: pedir a de quem não cantou"
leaving: Desistir da mão
leaving.takes_out: Quem fica de fora quando um jogador desiste
leaving.alone_say: A palavra para sair sozinho
leaving.while_own_call_waits: Desistir com um pedido próprio pendente
leaving.early_pays: Quanto paga quem desiste cedo
leaving.early_until: Até quando é cedo para desistir
say: As palavras para responder
special_hands: As mãos especiais
special_hands.NAME: "{hand}: uma mão especial"
duels: As mãos de duelos
duels.worth: Quanto valem os pedidos num duelo
match: O placar
match.target: Até quanto se joga
match.chips: O jogo por fichas
match.chips.stack: As fichas iniciais
match.chips.ante: A aposta inicial
match.chips.min_raise: O aumento mínimo
series: As séries e a classificação
fouls: As penalidades
fouls.NAME: "Penalidade: {foul}"
conduct: Conduta
conduct.NAME: "Conduta: {conduct}"
bots: Como os bots jogam
articles: Os artigos do clube

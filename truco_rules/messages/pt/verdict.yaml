standard-input: entrada padrão
versus: x
score: "{scores}."
winner: Partida para {side}.
walkover: Partida para {side}, por W.O.
on-time: Partida para {side}, por tempo.
series: "Na melhor de {n}: {scores}."
series-winner: A série fica com {side}.
already-won: Esta linha indica {named}, mas pelo placar a vitória é de {side}. Corrija uma coisa ou outra.
table-wrote: A mesa anotou {written}.
clean: Sem faltas.
findings: "{n} {n:irregularidade|irregularidades}, {lines:na linha|nas linhas} {lines:and}."
provisional: O registro deixa {n} {n:mão|mãos} sem solução, então este placar só conta o que é certo.
unreadable: "Sem decisão: antes é preciso corrigir {n} {n:problema|problemas} no registro."
hand: "Mão {number} ({mano} é mão) → {score}"
award: "{side} {points} {bet}"
bet-penalty: penalidade
bet-award: do árbitro
note: Nota
for-the-foul: Pela falta da linha {line}.
cite-line: "[linha {line}]"
cite: "[linha {line}, {rule}]"
cite-house-rule: "[linha {line}, {rule} em {place}]"
article: "Artigo {number}: “{text}”"
article-number: Artigo {number}.
article-text: "“{text}”"
place: Linha {line}, coluna {column}
stops: O registro para aqui.
to-act: "Vez de {names:or}: {options:or}."
play-card: "{n:uma carta|cartas}"
hide-card: "{n:uma carta encoberta|cartas encobertas}"
code-out-of-turn: Fora da vez
code-answer-owed: Resposta pendente
code-nothing-to-answer: Nada a responder
code-call-not-allowed: Pedido não permitido
code-bad-amount: Valor indevido
code-card-not-held: Carta que não tinha
code-duplicate-card: Carta repetida
code-play-not-allowed: Jogada não permitida
code-hand-over: Mão encerrada
code-match-over: Partida encerrada
code-misdeal: Cartas mal dadas
code-false-count: Pontos mal cantados
code-false-flor: Flor falsa
code-denied-flor: Flor negada
code-not-shown: Não mostrou
code-score-mismatch: Placar mal anotado
code-trick-mismatch: Vaza mal anotada
code-undetermined: Sem solução
code-unreadable: Ilegível
list-name: Regulamento
list-players: Jogadores
list-about: Descrição
list-few-sources: "* Baseia-se em poucas fontes: confira com o regulamento do seu clube."
basis: Partiu-se de {scores}, em partida até {target}, com {mano} de mão.
basis-chips: 'Partiu-se destas fichas: {scores}, com {mano} de mão.'
basis-seats: 'Ordem na mesa: {names}.'
bet-tricks: "vazas"
bet-result: "pela mão"
ask: "Perguntar"
assume: "--assume \"{line}\""
try: "Depois acrescente {lines:or}."
try-such-as: "Depois acrescente, como em {lines:or}."
code-revoke: "Renúncia"

worths: "Chance de vencer a partida: {actions}."
worth: "{action} {share}"
waiting: esperar
good-play: "Quanto o bom jogo faz cada coisa: {actions}."
after-each: "As vazas depois de cada carta: {actions}."
blind: Esta mão é jogada no escuro, então não há o que aconselhar.
best: Era o melhor.
sound: "O bom jogo faz isto em {share} das vezes; ficou {cost} abaixo de {best}."
cost: "Isto custou {cost}; o melhor era {best}."

against: "Vence {strong} contra as mãos fortes de quem pediu e {bluff} contra um blefe,"
against-about: "Vence cerca de {strong} contra as mãos fortes de quem pediu e {bluff} contra um blefe,"
pays-if: "então é preciso que esteja blefando em pelo menos {share} das vezes."
always-pays: então compensa mesmo que nunca blefe.
never-pays: então não compensa nem que blefe sempre.

thrown-away: "Isto jogou fora uma mão garantida e a deixou em {left}: com {plays:or} a vitória era certa."
lost-at-once: "Isto perdeu a mão na hora: com {plays:or} ainda havia chance."
gave-up-a-win: Isto abriu mão do que estava ganho.
gave-up-the-game: Isto entregou a partida, quando seguir não podia ser pior e podia vencer.
accepted-a-loss: Isto aceitou uma aposta que estava perdida.
too-timid: Quase nenhuma contagem vence esta, então aceitar compensa até contra o adversário mais prudente.
trusting: Isso, se os outros foram honestos nas contagens.

one-file: Passe um só registro para comentar, ou acrescente --as NOME para resumir os erros de um jogador em vários.
no-output: --as imprime um resumo e não grava registro. Tire o -o.
no-such-player: "Não há ninguém chamado \"{name}\" nestes registros."
leaks: "Onde {name} mais perde: {n} {n:decisão|decisões} em {matches} {matches:partida|partidas}"
unpriced: "Delas, {n} não {n:tem|têm} custo, só o que está comprovadamente errado. Os custos pedem uma partida a dois, com o regulamento resolvido por truco solve."
no-leaks: Nenhum erro foi encontrado.
times: Vezes
cost-a-match: Chance perdida por partida
worst: As piores decisões
slip: "{place}, mão {hand}, com {cards}: {play} – {why}"
slip-no-cards: "{place}, mão {hand}: {play} – {why}"
habit-card: Escolher a carta
habit-call: "Pedir {call}"
habit-no-call: "Não pedir {call}"
habit-accept: "Aceitar {call}"
habit-decline: "Correr de {call}"
habit-leave: Abandonar a mão

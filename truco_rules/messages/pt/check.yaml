status-ok: "{file}: tudo certo"
status-failed: "{file}: é válido, mas não passa nos seus testes"
status-invalid: "{file}: {n} {n:problema|problemas}"
warning: "Aviso: {warning}"
never-called: '"{call}" nunca pode ser pedido. {why}'
perhaps-never-called: 'Não se achou como pedir "{call}", embora a busca tenha ficado incompleta. {why}'
why-no-holding: Com este baralho ninguém pode ter esse jogo. Mude {rule}.
why-too-deep: A aposta só admite {n} {n:pedido|pedidos}. Aumente {rule}, ou remova este pedido.
why-no-chips: A entrada leva todas as fichas. Mude {rule}.
why-always-special: Todas as mãos são mãos especiais sem pedidos. Diminua "within" em {rule}, ou aumente os pontos da partida.
why-no-window: Em nenhum momento alguém pode abrir a aposta. Afrouxe "when", "until", "opened_by" ou "closed_by" em {rule}.
raises-nothing: '"{call}" deixa a aposta valendo o que já valia. O preço está certo?'
dear-to-decline: 'Recusar "{call}" custa mais do que aceitar e perder. O preço está certo?'
cut-short: "{n} {n:partida aleatória foi interrompida|partidas aleatórias foram interrompidas} sem terminar, depois de {hands} mãos. A partida deve mesmo ser tão longa?"
stalls-in-silence: Se ninguém pede nem desiste, ninguém marca nunca. Dê à mão um valor base, ou faça os empates terem vencedor.
played: "{games:Foi jogada|Foram jogadas} {games} {games:partida aleatória|partidas aleatórias} ({hands} {hands:mão|mãos}) com {tables:and}. Nenhuma travou."
teams: "{sizes:and} jogadores"
solo: "{sizes:and} jogadores cada um por si"
trouble: "Com {table}: {trouble}"
its-record: "Esta é a partida com {table}:"
stuck: a partida trava, porque ninguém tem um lance permitido.
endless-hand: uma mão continuava depois de {n} lances. Limite os seus pedidos.
endless-game: a partida nunca termina, porque ninguém marcou em {n} mãos seguidas. Confira quanto valem a mão e os seus pedidos, e quem ganha os empates.
misread: "o registro de uma partida legal não passa limpo pelo árbitro. Linha {line}: {finding}"
examples: "Exemplos: {passed} de {n} {passed:dá|dão} o esperado."
no-examples: Não tem exemplos próprios. Acrescente alguns em "examples", ou em {file}.
example: "{name} ({place})."
unnamed-example: "{place}."
wrong-score: Esperava-se {expected}, mas a decisão é {got}.
wrong-findings: "Irregularidades esperadas: {expected}. Encontradas: {got}."
list-findings: Se for de propósito, ponha esses códigos em "findings".
none: nenhuma
one-match: Um exemplo contém uma só partida. Ponha esta em outro exemplo.
unknown-finding: Não existe a irregularidade "{code}". Você quis dizer {codes:or}?
no-result: 'Este exemplo não espera nada. Termine-o com o placar que você espera, como "resultado: {score}".'
inherited-same: "Exemplos herdados: nenhum de {n} tem outra decisão."
inherited-changed: "Exemplos herdados: {changed} de {n} {changed:tem|têm} outra decisão."
was-now: Antes {before}, agora {after}.
outcome: "{score}"
outcome-with: "{score} ({details})"
game-over: fim da partida

created: "{file} foi criado. Edite-o e depois execute: truco rules check {file}"
created-schema: "{file} foi criado; com ele, um editor completa as chaves."
starter-intro: 'Este arquivo é {base} com as suas mudanças: escreva só o que for diferente. Para ativar uma sugestão, apague o "# " de cada uma das suas linhas e mude o valor. Teste com "truco rules check {file}". Todas as opções estão em "truco rules show {base} --resolved" e "truco rules schema --markdown".'
starter-target: Os pontos que ganham a partida.
starter-chips: As fichas de cada lado, e o que ele põe antes de cada mão.
starter-tricks: "Quem abre depois de um empate: mano (o mão), same-leader (o mesmo), first-tied (a primeira carta empatada) ou tie-maker (quem empatou)."
starter-calls: Quanto vale um pedido. Um nome novo acrescenta um pedido, e null o remove.
starter-fouls: Quanto custa uma falta.
starter-articles: Os números e o texto dos seus artigos, citados nas decisões.
starter-article-text: Jogar fora da vez dá um ponto aos adversários.
starter-examples: Mãos com o placar que você espera. A verificação as arbitra.
starter-example-name: "A mão mais curta"
no-name: Dê um nome ao novo regulamento, como em "truco rules new clube --extends paulista".
one-format: Escolha só uma opção entre --markdown, --html e --resolved.
wrote: "{file} foi gravado."
more-changed: "E mais {n}; --json mostra todos."
no-longer-apply: "{n} {n:exemplo herdado não se aplica mais|exemplos herdados não se aplicam mais}, porque com estas regras não {n:poderia ser jogado|poderiam ser jogados} assim:"

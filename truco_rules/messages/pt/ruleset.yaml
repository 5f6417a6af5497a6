unknown: Não existe o regulamento "{name}". Os incluídos são {names:and}; o nome de um arquivo termina em .yaml.
unknown-near: Não existe o regulamento "{name}". Você quis dizer "{near}"?
no-such-file: Não existe o arquivo {path}. Um caminho parte da pasta do arquivo que o cita.
not-a-file: "{path} não é um arquivo comum, então não pode ser um regulamento."
not-a-ruleset: '{path} não é um regulamento. Um regulamento começa com uma linha como "extends: paulista".'
too-large: "{path} passa do limite de {limit} bytes para um regulamento."
too-many-values: Este regulamento passa do limite de {limit} valores, contando os que os aliases repetem.
too-many-aliases: Este regulamento passa do limite de {limit} aliases.
too-deep: Isto está aninhado além do limite de {limit} níveis.
extends-too-deep: Esta cadeia de "extends" passa do limite de {limit} arquivos.
extends-one: '"extends" leva um só nome ou um só caminho.'
cycle: "Estes arquivos estendem uns aos outros em círculo: {chain}. Um deles deve estender um regulamento incluído."
bad-character: Esta linha tem um caractere ou um escape que o YAML não permite. Digite-a de novo.
tab: O YAML não permite tabulação aqui. Use espaços.
unclosed: O colchete, a chave ou as aspas que abrem aqui não fecham, ou falta uma vírgula lá dentro.
missing-colon: Faltam nesta linha dois-pontos e um espaço depois da chave.
syntax: Isto não é YAML válido. Alinhe com as chaves vizinhas, ponha dois-pontos e um espaço depois de cada chave, e ponha entre aspas o texto que tiver dois-pontos.
not-a-mapping: Um regulamento é uma lista de linhas "chave:", cada uma com um espaço depois dos dois-pontos.
two-documents: Um arquivo contém um só regulamento. Apague este separador.
complex-key: Uma chave deve ser uma palavra simples.
unknown-alias: Nada acima está marcado com &{name}. Se isto é texto, ponha entre aspas.
duplicate-key: '"{name}" já aparece na linha {line}. Junte as duas numa só.'
no-value: '"{name}" não tem valor. Dê um, ponha as suas chaves abaixo com recuo, ou escreva null para remover.'
nothing-to-remove: Aqui não há nenhum "{name}" para remover. {hint}
delete-line: Apague esta linha.
unknown-key: '"{name}" não é uma opção. {hint}'
space-after-colon: Ponha um espaço depois dos dois-pontos.
belongs-under: O lugar disso é dentro de {homes:or}.
known-keys: "{keys:A opção desta seção é|As opções desta seção são} {keys:and}."
missing: '"{name}" também precisa de {missing:and}.'
no-base: 'Acrescente uma linha como "extends: paulista", ou então defina {missing:and}.'
wrong-type: '"{name}" deve ser {wanted:or}, não {value}.'
type-integer: um número inteiro
type-string: texto
type-boolean: true ou false
type-array: uma lista como [a, b]
type-object: uma seção com as suas próprias chaves
not-a-choice: '"{name}" não pode ser {value}. Escolha {choices:or}. {hint}'
newer-format: Esta versão lê regulamentos de formato 1, não {value}. Atualize o truco-rules, ou apague esta linha.
remedy-does-not-fit: '"{value}" não é uma penalidade para {name}. Escolha {choices:or}.'
below: '"{name}" é {value}, mas deve ser pelo menos {limit}.'
above: '"{name}" é {value}, e passa do limite de {limit}.'
too-long: '"{name}" passa do seu limite de {limit}.'
empty: '"{name}" não pode ficar vazio.'
repeats: '"{name}" tem o mesmo valor duas vezes. Apague um.'
bad-name: '"{value}" não serve como nome. Use até 40 letras, algarismos e hifens, sem espaços.'
unknown-name: Não há nenhum "{name}" que caiba aqui. {hint}
choose-from: Escolha entre {names}.
not-a-rank: '"{word}" não é um valor deste baralho. Os espanhóis vão de 1 a 12; os franceses são A, de 2 a 10, J, Q e K.'
not-a-card: '"{word}" não é uma carta, um valor nem um naipe deste baralho. Escreva cada carta com valor e naipe, como {example}; ponha entre [ ] as que empatam.'
ambiguous-suit: Em "{word}", o c pode ser copas ou clubs (paus). Escreva ♥ ou ♣.
ranked-twice: "{word} já tem o seu lugar na linha {line}. Apague um dos dois."
not-in-deck: '{word} aparece na ordem das cartas, mas não está no baralho. Apague, ou acrescente em "deck".'
not-ranked: "Estas cartas não aparecem na ordem: {cards}. Uma ordem substitui a herdada, então deve cobrir o baralho inteiro."
count-values: Informe um valor por trunfo; são {number}.
trumps-need-turn-up: 'Os trunfos precisam de uma vira. Acrescente "deal: {{turn_up: 1}}", ou "trumps: null".'
too-few-cards: "{players} jogadores precisam de {needed} cartas, mas o baralho tem {cards}. Dê menos cartas, ou ponha menos jogadores em table.players."
cards-left-over: "Não dá para jogar {cards} {cards:carta|cartas} de {play} em {play}. Mude deal.cards ou tricks.cards_per_play."
highest-needs-single: '"highest-card" precisa de jogadas de uma só carta.'
duels-need-pairs: Os duelos precisam de um número par de jogadores.
target-or-chips: '"match" precisa de "target" ou de "chips", só um dos dois. Remova o herdado com null.'
not-with-chips: '"{name}" não pode ser usado numa partida valendo fichas. Apague.'
solo-needs-chips: O jogo individual precisa de uma partida valendo fichas. Apague "solo", ou acrescente match.chips.
choice-needs-one-side: 'Só um lado pode escolher se joga. Use "sides: one", ou apague isto.'
one-main-bet: 'Exatamente uma aposta deve ter "decided_by: tricks".'
side-bets-only: '"{name}" é só para uma aposta decidida por contagem. Apague.'
needs-announce: '"{name}" é só para uma aposta com uma seção "announce".'
mixed-counts: Um regulamento não pode ter ao mesmo tempo jogos de pôquer e contagens em pontos. Remova uma das apostas.
count-needs-cards: Esta contagem precisa de {needed} cartas, mas cada jogador conta com {held}.
poker-needs-french: Os jogos de pôquer precisam de naipes franceses.
unreachable-call: '"{name}" nunca pode ser pedido, porque nada do seu "after" pode. Acrescente "opens: true", ou cite um pedido que possa.'
ladder-goes-down: '"{name}" vale {worth}, menos do que já estava em jogo antes ({floor}). Aumente o seu valor, ou baixe o do pedido anterior.'
no-price: '"{name}" precisa de "worth", "adds" ou "free".'
two-prices: Um pedido tem um só preço, mas este tem {given:and}. Remova o herdado com null.
announcing-has-no-price: Um anúncio não tem preço próprio. Defina-o em "announce".
empty-range: '"min" é maior que "max".'
no-announcing-call: 'Esta aposta precisa de um pedido com "role: announce".'
announce-needs-qualifying: '"announce" e uma contagem com "otherwise: nothing" andam juntos: ponha os dois ou nenhum.'
calls-with-chips: 'Com fichas, a aposta das vazas não tem pedidos, e cada aposta paralela tem um que a abre, com "free: {{}}".'
one-word-two-calls: '"{word}" significaria ao mesmo tempo {first} e {second}. Mude um.'
reserved-word: '"{word}" não pode ser usado: num registro seria lido como outra coisa. Escolha outras palavras.'
call-named-twice: Duas apostas têm um pedido chamado "{name}". Mude o nome de um.
inherited: "\"{key}\", herdado de {place}, não serve mais. {problem} Defina essa chave neste arquivo, ou remova-a com null."
needs-brackets: "\"{name}\" tem de ser uma lista. Escreva [{value}]."
key-with-choices: "{name} ({choices:or})"
stray-call: "Não há nenhum pedido \"{name}\" para mudar. {hint} Para acrescentar um novo, dê a ele \"after\" ou \"opens: true\"."
fence: "As linhas com ``` são da página de onde isto foi copiado. Apague-as."
plain-number: "Escreva o número de \"{name}\" sem aspas nem zero à esquerda."
ambiguous: "\"{name}\" pode ser o regulamento embutido ou o arquivo {file}. Escreva {file} para o arquivo, ou {builtin} para o embutido."
namesake: "\"{name}\" é o regulamento embutido. Para o arquivo desta pasta, escreva {file}."
hash-in-text: "O YAML cortaria este texto no #. Ponha o texto inteiro entre aspas."
dealer-keeps-one: "Quem dá as cartas só pode ficar com a carta virada com `turn_up: 1`, sem duelos e sem contagem que a use."
suits-need-single: "Seguir o naipe, e pagar por vazas ou por pontos das cartas, exigem `cards_per_play: 1`."
two-duties: "Não dá para exigir ao mesmo tempo seguir o naipe e jogar a maior carta. Ponha `after_tie: any-card`, ou tire `must`."
duty-needs-trumps: "Há obrigação de trunfar, mas não há trunfos. Acrescente uma seção `trumps`, ou tire `trump` da lista."
two-ways-to-pay: "As vazas pagam de um só jeito, e aqui há {given:and}. Deixe um; `null` remove uma chave herdada."
over-too-many: "Uma mão tem {tricks} {tricks:vaza|vazas}, então ninguém pontuaria. Use um número menor."
one-trump-suit: "`fixed-suit` leva exatamente um naipe em `suits`."
blind-makes: "Um pedido `blind` pertence à aposta das vazas, e `makes` lista pedidos de abertura com preço fixo, no máximo um por aposta."
main-bet-only: "`{name}` é só para a aposta das vazas."
reserved-needs-trumps: "Uma reservada precisa de pelo menos {n} trunfos com `count_values`."

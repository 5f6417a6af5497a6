not-together: "{options:and} não podem ser usados juntos. Tire um deles."
file-too-large: "{path} passa do limite de {limit} MB deste comando. Divida-o em arquivos menores."
undecodable: "{path} tem caracteres em uma codificação desconhecida, que poderiam mudar ao reescrevê-lo. Salve-o antes como UTF-8."
would-change: "{path} não seria lido do mesmo jeito na forma padrão, então fica como está."
not-standard: "Fora da forma padrão: {path}"
rewritten: "Reescrito: {path}"
page-written: A página foi salva em {path}.
words-line: linha, na linha
words-after-line: depois da linha, após a linha, após linha
cannot-assume: "Não é possível supor \"{given}\". {why}"
not-testimony: "Escreva um dado de uma mão, como \"cartas Ana: 7o 6o ?\" ou \"vaza 2: Beto\", ou então um placar ou uma meta."
one-file: Um testemunho trata de uma só partida. Indique apenas o arquivo dela.
which-match: "Este arquivo tem {n} partidas. Comece com uma linha da mão em questão, como em \"linha {line}:\"."
which-hand: "Esta partida tem {n} mãos. Diga qual, como em \"mão {hand}: {given}\"."
no-hands: O registro não tem nenhuma mão.
no-such-hand: Não há mão {hand}. As mãos vão de {first} a {last}.
hand-twice: "Mais de uma mão tem o número {hand}. Comece com \"linha\", o número de uma das linhas dela e dois-pontos."
no-such-line: A linha {line} não está em nenhuma mão do registro.
needs-line: "Diga onde isso entra: \"linha {line}:\" na frente substitui o que há nessa linha, e \"depois da linha {line}:\" acrescenta em seguida."
nothing-to-replace: "A linha {line} não tem exatamente uma anotação que isto possa substituir. Para acrescentar, comece com \"depois da linha {line}:\"."
hand-not-judged: A mão {hand} não pode ser julgada, então suas vazas não são conhecidas. Rode sem --assume para ver o motivo.
no-such-trick: Essa vaza não está no registro, que tem {n} {n:vaza terminada|vazas terminadas} nesta mão.
no-open-trick: "O registro não deixa em aberto nenhuma vaza desta mão. Diga qual é, como em \"vaza 1: Ana\"."
earlier-trick-first: A vaza {trick} também está em aberto. Suponha primeiro quem a levou.
assuming: "Esta decisão só vale se o seguinte for verdade. É uma suposição; não consta no registro."
in-header: No cabeçalho
in-hand: Na mão {hand}
in-trick: Na mão {hand}, vaza {trick}
statement: "{keyword}: {text}"
named-statement: "{keyword} {name}: {text}"
quoted: "“{statement}” (linha {line})"
added: "{where}: “{statement}”, que conta na linha {line}."
added-header: "{where}: “{statement}”."
replaced: "{where}: “{statement}”, no lugar de {old:and}."
merged: "{where}: “{statement}”, que junta o testemunho a {old:and}."
short-deal: Assim, as cartas foram mal dadas. Se {n:a outra só não é conhecida|as outras só não são conhecidas}, ponha um ? {n:no lugar dela|para cada uma}.
clash: "Atenção: a suposição contradiz as cartas do registro. Confira {lines:a linha|as linhas} {lines:and}."
as-recorded: "Só pelo registro:"
too-long-for-testimony: "Com --assume, um arquivo pode ter até {limit} entradas. Copie a partida em disputa para um arquivo à parte."

title: Decisão
findings-foul: Irregularidades
findings-undetermined: O que o registro deixa em aberto
findings-unreadable: Linhas a corrigir
hands: O registro, mão a mão
not-judged: Mão {number} (não julgada)
rules: As regras aplicadas
article: Artigo {number}.
line: linha {line}
assumed: suposição
hides: encoberta
shows: mostra
trumps-match: Com {turned} de vira, {trumps:and} {trumps:é trunfo e combina|são trunfos e combinam} com qualquer carta.
makes-group: "{cards} contam como {group}, e isso é {bet}."
if-so: Com “{line}” o placar é {scores:or}.
for-example: "Por exemplo:"
line-hand: Nova mão
line-mano: É mão
line-deal: Cartas de {name}
line-turn-up: Vira
line-trick: Vaza
line-award: Atribuído a {name}
line-void: Mão anulada
line-result: A mesa anotou
check: Para conferir esta decisão
program: Programa
record-hash: Arquivo do registro (SHA-256)
ruleset-hash: Regulamento (SHA-256)
command: Comando
referee: Assinatura do árbitro
date: Local e data

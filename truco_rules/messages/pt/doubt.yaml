facts: O registro não diz {facts:nor}.
count: que pontos de {bet} nem que cartas {names:and} {names:tinha|tinham}
turn-up: qual foi a vira
layers: que cartas decidem os potes paralelos
unfinished: como a mão terminou
sheet: Os jogadores podem ter achado que o placar era {sheets:or}, e não {score}, e isso muda o que esta mão permitia ou valia.
outcomes: "Pode ser {outcomes:or}."
outcome: "{changes:and} (fica {score})"
no-points: nenhum ponto por enquanto
others: algum outro resultado
scores-nothing: Só se conta o que é certo.
referred: 'As regras deixam a critério do árbitro {lines:a falta da linha|as faltas das linhas} {lines:and}. Escreva a decisão nesta mão: "atribui NOME:" com os pontos (0 se não houver), ou "anulada".'
trick: "as cartas ou o vencedor da vaza {number}"
answer: "a resposta ao pedido da linha {line}"
kind: "se foi uma mão de equipes ou de duelos"
earlier-score: "o placar deixado pelas mãos anteriores"
stacks-unknown: "As mãos anteriores deixam as fichas indeterminadas, então esta não pode ser julgada. Acrescente uma linha \"resultado:\" à mão anterior."
suspects: "Nem tudo nesta mão pode ter sido como consta, e o registro não permite saber onde está a falta: {suspects:or}."
suspect: "{name} na linha {line} ({what})"
suspect-line: "a linha {line} ({what})"
cut-short: "Faltam tantos dados que a busca por cartas que combinem foi interrompida. O que ela não descartou é tido como possível, e pode haver uma falta não detectada."
outcome-alone: "{changes:and}"
as-is: "{text}"
line-said: "{name}: {words}"
tie: "empate"
accepted: "Foi aceito"
duels: "Duelos"
team: "Uma mão de equipes"
ask-trick: "Quem levou a vaza {number}?"
ask-count: "Quem tinha mais pontos de {bet}?"
ask-answer: "O pedido da linha {line} foi aceito? Se nunca foi feito, tire-o."
ask-kind: "Foi uma mão de equipes, ou de duelos?"
ask-turn-up: "Qual foi a carta virada?"
ask-cards: "Que cartas {name} tinha?"
ask-result: "O que a mesa anotou depois desta mão?"
line-in-hand: "mão {number}: {line}"
line-trick: "vaza {number}: {name}"
line-result: "resultado: {score}"
line-deal: "cartas {name}: {cards}"
line-turn-up: "vira: {cards}"
line-duels: "mão testa"
line-team: "mão roda"

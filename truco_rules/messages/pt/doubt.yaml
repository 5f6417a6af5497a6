facts: O registro não diz {facts:nor}.
count: que pontos de {bet} nem que cartas {names:and} {names:tinha|tinham}
tricks: com que cartas {tricks:foi jogada a vaza|foram jogadas as vazas} {tricks:and} nem quem {tricks:a|as} ganhou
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

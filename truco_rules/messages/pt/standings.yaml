progress: Julgando
counted: "{n} {n:partida computada|partidas computadas}."
some-left-out: "Há mais {n} que não {n:conta|contam}; veja abaixo."
player: Jogador
partnership: Equipe
played: Jogos
won: Vitórias
lost: Derrotas
points-for: Pró
points-against: Contra
difference: Saldo
fouls: Faltas
series-played: Séries
series-won: Vencidas
series-lost: Perdidas
games: Jogos
rank: Posição
title: Classificação
players: Jogadores
results: Resultados
group: "{tag} {value}"
no-group: Sem {tag}
beside: "{name} (com {partners:and})"
walkover: por W.O.
on-time: por tempo
not-played: não disputado
marked: "{score} ({how})"
left-out: Fora da contagem
notes: Notas
why-unfinished: "Inacabada: o registro para em {score}, antes de alguém vencer."
why-undetermined: "Sem solução: o registro não resolve {lines:a mão da linha|as mãos das linhas} {lines:and}. Só o {score} é certo; \"truco referee\" diz o que falta."
why-unreadable: "Ilegível na linha {line}: {problem}"
why-series: "Série inacabada: está {won} em jogos, e é em melhor de {n}. Os jogos contam, mas ninguém a venceu."
why-copy: "É uma cópia da partida de {first}, que já conta. Se for outra partida, dê a elas etiquetas diferentes, como \"rodada: 1\" e \"rodada: 2\"."
same-player: "{names:and} contam como uma só pessoa."
copy: A partida de {place} tem os mesmos lados e o mesmo placar que a de {first}. As duas contam; se for uma cópia, tire uma.
corrected: A partida de {place} conta como {score}, pelas regras. A mesa anotou {written}.
chips-and-points: Algumas partidas valeram fichas e outras, pontos. A tabela soma tudo.
namesakes: "{name} aparece em {pairs:and}, e conta como uma pessoa diferente em cada equipe. Se for a mesma equipe, escreva os nomes do mesmo jeito."
behind-on-time: A partida de {place} fica com {side} por tempo, embora com {score} não estivesse na frente.
series-on-time: A série de {place} parou por tempo em {won} em jogos, e fica com {side}.
between-them: "{names:and} são desempatados pelo confronto direto."
several-orders: Os regulamentos destas partidas desempatam de modos diferentes. A tabela segue {ruleset}.
no-such-tag: "Nenhuma partida tem uma linha \"{tag}:\". Acrescente-a em cada cabeçalho, ou use uma etiqueta que elas tenham: {tags}."
sheet-written: A planilha foi salva em {path}.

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
left-out: Fora da contagem
notes: Notas
why-unfinished: "Inacabada: o registro para em {score}, antes de alguém vencer."
why-undetermined: "Sem solução: o registro não resolve {lines:a mão da linha|as mãos das linhas} {lines:and}. Só o {score} é certo; \"truco referee\" diz o que falta."
why-unreadable: "Ilegível na linha {line}: {problem}"
same-player: "{names:and} contam como uma só pessoa."
copy: A partida de {place} é igual à de {first}. As duas contam; se for uma cópia, remova uma.
corrected: A partida de {place} conta como {score}, pelas regras. A mesa anotou {written}.
chips-and-points: Algumas partidas valeram fichas e outras, pontos. A tabela soma tudo.

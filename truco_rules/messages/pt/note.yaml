not-a-count: "{name} disse {count}, que nenhuma mão pode somar, então isso não vale como pontos cantados."
early-card: "{name} não jogou de novo, então a carta adiantada valeu quando chegou a sua vez."
void: O árbitro anulou esta mão. Ela não dá pontos, e a mesma pessoa é mão na próxima.
on-trust: O registro não resolve esta mão, mas o {written} que a mesa anotou é um resultado possível, então vale a palavra da mesa.
makes-no-difference: O registro não diz {facts:nor}, mas os pontos são os mesmos em qualquer caso.
some-slip: "Em qualquer leitura do registro, algum lance foi irregular, mas ele não mostra qual nem por quê."
left-alone: "{name} saiu da mão por conta própria, como estas regras permitem, e o seu lado continuou com {partners:and}."
left-with-side: "{name} desistiu, e com estas regras isso tira da mão também {partners:and}."
winner-in-doubt: "Não se declara vencedor: com os pontos em aberto, a partida pode ter ficado antes com {sides:or}."
turn-up-assumed: "O registro não diz qual foi a vira. Esta decisão, com tudo o que dá como provado, supõe uma que combina com o que foi jogado; com outra haveria uma falta. Acrescente uma linha \"vira:\" para resolver."
duels: "Esta mão é jogada em duelos: {pairs:and}."
duel: "{first} contra {second}"

not-a-count: "{name} disse {count}, que nenhuma mão pode somar, então isso não vale como pontos cantados."
early-card: "{name} não jogou de novo, então a carta adiantada valeu quando chegou a sua vez."
void: O árbitro anulou esta mão. Ela não dá pontos, e a mesma pessoa é mão na próxima.
on-trust: O registro não resolve esta mão, mas o {written} que a mesa anotou é um resultado possível, então vale a palavra da mesa.
makes-no-difference: O registro não diz {facts:nor}, mas os pontos são os mesmos em qualquer caso.
left-alone: "{name} saiu da mão por conta própria, como estas regras permitem, e o seu lado continuou com {partners:and}."
left-with-side: "{name} desistiu, e com estas regras isso tira da mão também {partners:and}."
winner-in-doubt: "Não se declara vencedor: isso depende dos pontos que ficaram indeterminados."
turn-up-assumed: "O registro não dá a carta virada. Esta decisão supõe uma que combine com o que foi jogado e cantado. Acrescente uma linha \"vira:\" para ter certeza."
duels: "Esta mão é jogada em duelos: {pairs:and}."
duel: "{first} contra {second}"
counts-accept: "Não consta a resposta a {call}, mas os pontos cantados mostram que houve aceite."
card-chooses: "Ao jogar uma carta, {side} escolheu jogar a mão."
struck-card: "{name} não substituiu a carta anulada, então ela conta como uma carta que ninguém lembra. Quem jogou depois não cometeu falta."
trick-after-end: "A mão já estava decidida, então esta vaza não muda nada."
settled-later: "Esta mão sozinha não define seus pontos, mas só este resultado combina com o que vem depois, então ele é aceito."

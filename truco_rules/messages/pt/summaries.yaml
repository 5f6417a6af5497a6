argentino-flor: Regras de clube argentinas, até 30, com flor obrigatória
argentino: Regras de clube argentinas, até 30, sem flor
catalan: Truc catalão até 12, sem cartas especiais
gaucho-cbtg: Truco gaúcho até 24 pelo regulamento de torneios da CBTG, com testa
gaucho: Truco do Rio Grande do Sul, até 24 (até 18 entre dois), com flor
mano-a-mano: Truco de um contra um até 15, com envido simples
mineiro: Truco brasileiro até 12, com manilhas fixas e mão valendo 2
paulista: Truco brasileiro até 12, com manilhas definidas pela vira
put: O antepassado inglês, para dois, até 5
sueca: Sueca portuguesa até 4, pelos pontos das cartas nas vazas
tricky-poker: Vazas de duas cartas valendo fichas, com um pote de pôquer à parte
uruguayo: Truco uruguaio até 40, com muestra, piezas e flor
valenciano: Truc valenciano até 24, com 22 cartas e envit
venezolano: Truco venezuelano até 24, com perico, perica e o empate empilhado
whist: Whist curto até 5, um ponto por vaza acima de seis

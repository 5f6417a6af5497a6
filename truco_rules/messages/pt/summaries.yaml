argentino: Regras de clube argentinas, até 30, sem flor
argentino-flor: Regras de clube argentinas, até 30, com flor obrigatória
catalan: Truc catalão até 12, sem cartas especiais
gaucho: Truco do Rio Grande do Sul, até 24 (até 18 entre dois), com flor
mano-a-mano: Truco de um contra um até 15, com envido simples
mineiro: Truco brasileiro até 12, com manilhas fixas e mão valendo 2
paulista: Truco brasileiro até 12, com manilhas definidas pela vira
put: O antepassado inglês, para dois, até 5
tricky-poker: Vazas de duas cartas valendo fichas, com um pote de pôquer à parte
uruguayo: Truco uruguaio até 40, com muestra, piezas e flor
valenciano: Truc valenciano até 24, com 22 cartas e envit

argentino-flor: Reglas de club argentinas, a 30, con flor obligatoria
argentino: Reglas de club argentinas, a 30, sin flor
catalan: Truc catalán a 12, sin cartas especiales
gaucho-cbtg: Truco gaúcho a 24 según el reglamento de torneos de la CBTG, con testa
gaucho: Truco de Río Grande del Sur, a 24 (a 18 entre dos), con flor
mano-a-mano: Truco de uno contra uno a 15, con envido simple
mineiro: Truco brasileño a 12, con manilhas fijas y manos que valen 2
paulista: Truco brasileño a 12, con manilhas según la vira
put: El antepasado inglés, para dos, a 5
sueca: Sueca portuguesa a 4, por los puntos de las cartas en las bazas
tricky-poker: Bazas de dos cartas por fichas, con un pozo aparte de póker
uruguayo: Truco uruguayo a 40, con muestra, piezas y flor
valenciano: Truc valenciano a 24, con 22 cartas y envit
venezolano: Truco venezolano a 24, con perico, perica y la parda apilada
whist: Whist corto a 5, un punto por cada baza por encima de seis

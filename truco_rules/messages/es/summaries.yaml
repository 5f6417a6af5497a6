argentino: Reglas de club argentinas, a 30, sin flor
argentino-flor: Reglas de club argentinas, a 30, con flor obligatoria
catalan: Truc catalán a 12, sin cartas especiales
gaucho: Truco de Río Grande del Sur, a 24 (a 18 entre dos), con flor
mano-a-mano: Truco de uno contra uno a 15, con envido simple
mineiro: Truco brasileño a 12, con manilhas fijas y manos que valen 2
paulista: Truco brasileño a 12, con manilhas según la vira
put: El antepasado inglés, para dos, a 5
tricky-poker: Bazas de dos cartas por fichas, con un pozo aparte de póker
uruguayo: Truco uruguayo a 40, con muestra, piezas y flor
valenciano: Truc valenciano a 24, con 22 cartas y envit

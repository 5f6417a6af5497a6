nothing: nada
with-kickers: "{hand} con {kickers:space}"
high-card-0: carta alta
high-card-1: carta alta {first}
pair-0: un par
pair-1: un par de {first}
two-pair-0: doble par
two-pair-1: doble par de {first}
two-pair-2: doble par de {first} y {second}
three-of-a-kind-0: un trío
three-of-a-kind-1: un trío de {first}
straight-0: escalera
straight-1: escalera con {first} arriba
flush-0: color
flush-1: color con {first} arriba
full-house-0: full
full-house-1: full de {first}
full-house-2: full de {first} con {second}
four-of-a-kind-0: póker
four-of-a-kind-1: póker de {first}
straight-flush-0: escalera de color
straight-flush-1: escalera de color con {first} arriba
one-2: dos
many-2: doses
one-3: tres
many-3: treses
one-4: cuatro
many-4: cuatros
one-5: cinco
many-5: cincos
one-6: seis
many-6: seises
one-7: siete
many-7: sietes
one-8: ocho
many-8: ochos
one-9: nueve
many-9: nueves
one-10: diez
many-10: dieces
one-11: jota
many-11: jotas
one-12: reina
many-12: reinas
one-13: rey
many-13: reyes
one-14: as
many-14: ases

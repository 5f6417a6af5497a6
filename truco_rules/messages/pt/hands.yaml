nothing: nada
with-kickers: "{hand} com {kickers:space}"
high-card-0: carta alta
high-card-1: carta alta {first}
pair-0: um par
pair-1: um par de {first}
two-pair-0: dois pares
two-pair-1: dois pares, o maior de {first}
two-pair-2: dois pares, {first} e {second}
three-of-a-kind-0: uma trinca
three-of-a-kind-1: uma trinca de {first}
straight-0: uma sequência
straight-1: uma sequência até {first}
flush-0: um flush
flush-1: um flush de {first}
full-house-0: um full house
full-house-1: um full house de {first}
full-house-2: um full house de {first} com {second}
four-of-a-kind-0: uma quadra
four-of-a-kind-1: uma quadra de {first}
straight-flush-0: um straight flush
straight-flush-1: um straight flush até {first}
one-2: dois
many-2: dois
one-3: três
many-3: três
one-4: quatro
many-4: quatros
one-5: cinco
many-5: cincos
one-6: seis
many-6: seis
one-7: sete
many-7: setes
one-8: oito
many-8: oitos
one-9: nove
many-9: noves
one-10: dez
many-10: dez
one-11: valete
many-11: valetes
one-12: dama
many-12: damas
one-13: rei
many-13: reis
one-14: ás
many-14: ases

raise-eyebrows: levanta as sobrancelhas
wink: pisca um olho
wink-left: pisca o olho esquerdo
mouth-right: entorta a boca para a direita
mouth-left: entorta a boca para a esquerda
bite-lip: morde o lábio
kiss: faz biquinho
open-mouth: abre a boca
close-eyes: fecha os olhos
wrinkle-nose: franze o nariz
show-tongue: mostra a língua
puff-cheek: enche a bochecha
shrug: levanta um ombro
what-have-you-got: Tem alguma coisa?
leave-it-to-me: Deixa comigo
i-have-nothing: Não tenho nada
take-it: Mata essa
call-it: Pede aí!

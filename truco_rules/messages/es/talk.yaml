raise-eyebrows: levanta las cejas
wink: guiña un ojo
wink-left: guiña el ojo izquierdo
mouth-right: tuerce la boca a la derecha
mouth-left: tuerce la boca a la izquierda
bite-lip: se muerde el labio
kiss: tira un beso
open-mouth: abre la boca
close-eyes: cierra los ojos
wrinkle-nose: frunce la nariz
show-tongue: asoma la lengua
puff-cheek: infla un cachete
shrug: levanta un hombro
what-have-you-got: ¿Tenés algo?
leave-it-to-me: Vení a mí
i-have-nothing: Estoy ciego
take-it: Matá esa
call-it: ¡Cantales!

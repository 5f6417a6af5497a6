raise-eyebrows: raises the eyebrows
wink: winks
wink-left: winks the left eye
mouth-right: twists the mouth right
mouth-left: twists the mouth left
bite-lip: bites a lip
kiss: purses the lips
open-mouth: opens the mouth
close-eyes: shuts both eyes
wrinkle-nose: wrinkles the nose
show-tongue: shows the tongue
puff-cheek: puffs a cheek
shrug: lifts a shoulder
what-have-you-got: Got anything?
leave-it-to-me: Leave it to me
i-have-nothing: I have nothing
take-it: Take this one
call-it: Raise them!

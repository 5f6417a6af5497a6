# Mineiro's cards, counted 1-3-6-9-12, with a mão de onze.
extends: mineiro
bets:
  truco:
    base: 1
    calls: {truco: {worth: 3}, dez: {worth: 9}}
special_hands:
  mão-de-dez: null
  mão-de-onze: {sides: one, within: 1, play_for: 3, give_up_for: 1, partners_see: true}
  mão-de-ferro: {within: 1}

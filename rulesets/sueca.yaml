# The Portuguese game of 120 card points.
extends: whist
name: sueca
about:
  title: Sueca
  summary: Portuguese sueca to 4, by the card points in the tricks
  few_sources: true
  sources:
    - ludoteka.com and suecalandia.com, in excerpts
  own_choices: [leaving]

deck:
  letters: [en, pt]
  ranks: [2, 3, 4, 5, 6, Q, J, K, 7, A]
deal: {cards: 10}
ranking: [A, 7, K, J, Q, 6, 5, 4, 3, 2]     # the jack beats the queen

tricks:
  pays:
    each_over: null
    card_points: {A: 11, 7: 10, K: 4, J: 3, Q: 2}
    bands: {61: 1, 91: 2}
    every_trick: 4            # bandeira

match: {target: 4}

fouls:
  revoke: {remedy: forfeit-game, points: null, booked: null, cannot_win: null}

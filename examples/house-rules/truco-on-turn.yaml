# Truco is called only on one's own turn, before playing.
extends: argentino
bets:
  truco: {when: own-turn}

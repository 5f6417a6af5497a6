# The falta envido is always for the whole game.
extends: argentino
bets:
  envido:
    calls:
      falta-envido: {worth: game}

# While the leader is in the malas, the falta envido is for the whole game.
extends: argentino
bets:
  envido:
    calls:
      falta-envido: {worth: {first_half: game, second_half: leader-lacks}}

# While the leader is in the malas, the falta envido reaches only to the half-way mark.
extends: argentino
bets:
  envido:
    calls:
      falta-envido: {worth: half-lacks}

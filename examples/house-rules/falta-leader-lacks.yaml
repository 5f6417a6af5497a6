# The falta envido pays what the leader lacks. This is argentino's own rule, put back over one of the others.
extends: falta-game-in-malas.yaml
bets:
  envido:
    calls:
      falta-envido: {worth: leader-lacks}

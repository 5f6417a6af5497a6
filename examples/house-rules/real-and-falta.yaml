# The envido can be raised with real envido and falta envido.
extends: mano-a-mano
bets:
  envido:
    calls:
      real-envido: {adds: 3, opens: true, after: [envido]}
      falta-envido: {worth: leader-lacks, opens: true, after: [envido, real-envido]}

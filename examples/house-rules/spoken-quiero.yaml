# A truco may be raised only after saying quiero.
extends: argentino
bets:
  truco: {raise_accepts: false}

# Only the last player of each side may open the envido.
extends: argentino
bets:
  envido: {opened_by: pies}

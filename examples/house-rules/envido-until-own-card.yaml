# The envido stays open to a player until that player's own first card.
extends: mano-a-mano
bets:
  envido: {until: own-card}

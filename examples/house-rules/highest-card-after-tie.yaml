# After a tied trick everyone must play their highest card. Holding it back loses the hand: our choice.
extends: paulista
tricks: {after_tie: highest-card}
fouls:
  play-not-allowed: {remedy: hand-over-bet, stands: true}

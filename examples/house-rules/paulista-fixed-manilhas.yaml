# Manilha velha: no vira, and the same four manilhas in every hand.
extends: paulista
deal: {turn_up: 0}
trumps: null
ranking: [4♣, 7♥, A♠, 7♦, 3, 2, A, K, J, Q, 7, 6, 5, 4]
deck:
  names: {zap: 4♣, copas: 7♥, 7 copas: 7♥, espadilha: A♠, pica-fumo: 7♦}

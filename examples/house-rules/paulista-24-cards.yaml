# Baralho limpo: only Q, J, K, A, 2 and 3. A vira of 3 then makes the queens manilhas.
extends: paulista
deck: {ranks: [Q, J, K, A, 2, 3]}
ranking: [3, 2, A, K, J, Q]

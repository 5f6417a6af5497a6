# Three tied tricks go to the dealer's side.
extends: paulista
tricks: {all_tied: dealer}

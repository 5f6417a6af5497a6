# Three tied tricks go to the mão's side.
extends: paulista
tricks: {all_tied: mano}

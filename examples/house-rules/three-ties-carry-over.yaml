# After three tied tricks, the stake goes to the winner of the next hand.
extends: paulista
tricks: {all_tied: carry-over}

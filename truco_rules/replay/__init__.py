"""For players: the steps of a match, printed, in the terminal viewer and as a page."""

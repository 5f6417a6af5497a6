"""`truco play`: a game at the terminal."""

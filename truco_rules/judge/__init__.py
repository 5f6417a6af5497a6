"""What the known cards prove, and what a hand is therefore worth. Only settling a hand ends a game."""

"""`truco simulate`: many games between bots."""

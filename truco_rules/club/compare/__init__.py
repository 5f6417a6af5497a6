"""`truco compare`: one record under several rulebooks."""

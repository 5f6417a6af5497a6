"""`truco standings`: a tournament's table."""

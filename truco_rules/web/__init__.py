"""`truco serve`: the live table in a browser."""

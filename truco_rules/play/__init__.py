"""Live games: dealing, honest play, settling and the record of it all."""

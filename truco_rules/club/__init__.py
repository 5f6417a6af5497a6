"""For referees: testimony, rival rulebooks, standings and the printable ruling."""

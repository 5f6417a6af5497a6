"""The referee's desk: a phone's page over the notation and the referee. The server keeps nothing of a draft."""

"""`truco rules check`: whether a ruleset can be played."""

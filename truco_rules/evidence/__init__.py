"""What a hand's cards may have been: the deals that fit the known cards and any further facts."""

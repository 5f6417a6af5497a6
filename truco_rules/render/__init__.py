"""What several wings draw: the table, cards, a rule in words, pages."""

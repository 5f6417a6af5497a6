"""Text to records and back, and what a record's phrases mean under a ruleset."""

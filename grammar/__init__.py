"""The grammar of the record notation, and its words in each language."""

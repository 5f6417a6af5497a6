"""The referee's tools: assumptions, rival rulebooks, standings and the standard form of a record."""

"""A match as a tree of positions to step through."""

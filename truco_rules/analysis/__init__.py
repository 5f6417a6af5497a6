"""Odds for a holding, and the analysis of a recorded game."""

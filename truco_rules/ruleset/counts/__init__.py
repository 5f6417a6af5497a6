"""Ways to value a whole holding, for bets that the tricks do not decide.

A value is a tuple of integers, and the greater tuple wins. The empty tuple is a holding that does not qualify.
"""

Value = tuple[int, ...]

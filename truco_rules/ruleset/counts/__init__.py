"""Ways to value a whole holding, for bets that the tricks do not decide.

A value is a tuple of integers, and the greater tuple wins. The empty tuple is a holding that does not qualify.
"""

Value = tuple[int, ...]

ANY_COUNT: Value = (0,)  # no holding that qualifies has less
NO_LIMIT: Value = (10**9,)


def just_above(value: Value) -> Value:
    """Above this value, and at or below every greater one."""
    return (*value, 0)

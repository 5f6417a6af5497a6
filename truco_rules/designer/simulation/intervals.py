"""Intervals for a ratio of two counts, where whole games are independent and the hands of one game are not."""

from functools import cache
from math import atan, cos, pi, sin, sqrt
from typing import Final, NamedTuple

from truco_rules.analysis.chances import wilson

CONFIDENCE: Final = 0.95
FEWEST_GAMES_TO_COMPARE: Final = 10
# Past this, Student's t is within 2% of its limit, on the safe side.
_MOST_DEGREES: Final = 500

Ratio = tuple[int, int]  # a count, and what it is out of
Interval = tuple[float, float]


class Estimate(NamedTuple):
    value: float
    interval: Interval | None  # None for a mean of a single game
    total: int
    out_of: int
    games: int  # those in which there was something to count


class Difference(NamedTuple):
    """The second ruleset's figure less the first's."""

    value: float
    interval: Interval

    @property
    def real(self) -> bool:
        return self.interval[0] > 0 or self.interval[1] < 0


class Moments:
    """Sums over games of one figure under two rulesets. They are whole numbers, so their order does not matter."""

    def __init__(self) -> None:
        self._games = [0, 0]
        self._sums = [0] * 4
        self._products = [0] * 16

    def add_game(self, first: Ratio, second: Ratio = (0, 0)) -> None:
        counts = (*first, *second)
        self._add([first[1] > 0, second[1] > 0], list(counts), [a * b for a in counts for b in counts])

    def merge(self, other: "Moments") -> None:
        self._add(other._games, other._sums, other._products)

    def _add(self, games: list[int], sums: list[int], products: list[int]) -> None:
        for totals, more in ((self._games, games), (self._sums, sums), (self._products, products)):
            totals[:] = map(int.__add__, totals, more)

    @property
    def comparable(self) -> bool:
        return min(self._games) >= FEWEST_GAMES_TO_COMPARE

    def estimate(self, which: int, share: bool, confidence: float = CONFIDENCE) -> Estimate | None:
        """Under the first ruleset (0) or the second (1). None if there was never anything to count."""
        count, out_of = self._sums[2 * which : 2 * which + 2]
        games = self._games[which]
        if not games:
            return None
        value = count / out_of
        if games == 1:
            return Estimate(value, (0, 1) if share else None, count, out_of, games)
        variance = self._covariance(which, which) * games / (games - 1)
        reach = student_quantile(confidence, min(games - 1, _MOST_DEGREES))
        if share:
            # As many independent trials as would be this precise. With no spread to go by, a game is one trial.
            trials = min(value * (1 - value) / variance, out_of) if variance else games
            interval = wilson(value, trials, reach)
        else:
            interval = max(0, value - reach * sqrt(variance)), value + reach * sqrt(variance)
        return Estimate(value, interval, count, out_of, games)

    def difference(self, share: bool, comparisons: int) -> Difference | None:
        """Its interval is so wide that all the `comparisons` hold together (Bonferroni). None with too few games."""
        confidence = 1 - (1 - CONFIDENCE) / max(comparisons, 1)
        a, b = (self.estimate(which, share, confidence) for which in (0, 1))
        if not (self.comparable and a and a.interval and b and b.interval):
            return None
        spread = sqrt(self._covariance(0, 0) * self._covariance(1, 1))
        correlation = self._covariance(0, 1) / spread if spread else 0

        def combined(first: float, second: float) -> float:
            # Newcombe's method for pairs: the margins of the two intervals, less what the same deals share.
            return sqrt(max(0, first**2 + second**2 - 2 * correlation * first * second))

        value = b.value - a.value
        below = combined(b.value - b.interval[0], a.interval[1] - a.value)
        above = combined(b.interval[1] - b.value, a.value - a.interval[0])
        return Difference(value, (value - below, value + above))

    def _covariance(self, first: int, second: int) -> float:
        """Of two ratios, from each game's departure from them (the delta method)."""
        (x, y), (u, v) = (self._sums[2 * which : 2 * which + 2] for which in (first, second))
        at = 8 * first + 2 * second
        xu, xv, yu, yv = (self._products[at + step] for step in (0, 1, 4, 5))
        return (y * v * xu - y * u * xv - x * v * yu + x * u * yv) / (y * v) ** 2


@cache
def student_quantile(confidence: float, degrees: int) -> float:
    """How many standard errors reach this two-sided confidence."""
    low, high = 0.0, 1e9
    for _ in range(64):
        middle = (low + high) / 2
        low, high = (middle, high) if _student_within(middle, degrees) < confidence else (low, middle)
    return high


def _student_within(reach: float, degrees: int) -> float:
    """The finite series for Student's distribution with a whole number of degrees of freedom."""
    angle, odd = atan(reach / sqrt(degrees)), degrees % 2
    term, total = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, degrees - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * total) if odd else sin(angle) * total

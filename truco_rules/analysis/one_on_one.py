"""The chance of the tricks for every holding at once, against one opponent and with open cards.

The other's cards matter only as below, level with or between one's own, so there are few cases, and they recur.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from truco_rules.analysis.open_cards import WON, OpenCardSolver
from truco_rules.analysis.trick_tree import Levels
from truco_rules.engine.dealing import start
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import Seating
from truco_rules.ruleset.model import Ruleset


class OneOnOne:
    def __init__(self, rules: Ruleset, as_mano: bool) -> None:
        seating, self._seat, self._size = Seating.of(("1", "2")), 0 if as_mano else 1, rules.hand_size
        state = start(rules, seating, (0, 1), Scoreboard.opening(rules, seating).score, 10**9, ((), ()))
        self._solver = OpenCardSolver(state, self._seat)
        self._beaten, self._ways = cache(self._hands_beaten), cache(self._ways_beaten)
        self.all_wins = cache(self._all_wins)

    def _all_wins(self, pool: Levels) -> dict[Levels, tuple[int, int]]:
        """For each holding from these cards: how many of the other's holdings it beats, and how often it is dealt."""
        copies, found = Counter(pool), {}
        below = {level: pool.index(level) for level in copies}
        for levels in combinations_with_replacement(sorted(copies), self._size):
            own = Counter(levels)
            if often := prod(comb(copies[level], number) for level, number in own.items()):
                stretches, done = list[int](), 0
                for level, number in own.items():
                    stretches += (below[level] - done, copies[level] - number)
                    done = below[level] + copies[level]
                found[levels] = self._ways(tuple(own.values()), (*stretches, len(pool) - done)), often
        return found

    def _ways_beaten(self, own: tuple[int, ...], stretches: tuple[int, ...]) -> int:
        """`own` is how many cards we hold of each of our levels, and `stretches` the unseen ones below and at each."""
        return sum(prod([comb(stretches[at], number) for at, number in hand]) for hand in self._beaten(own))

    def _hands_beaten(self, own: tuple[int, ...]) -> list[list[tuple[int, int]]]:
        return [[(grade - 1, number) for grade, number in Counter(hand).items()] for hand in self._losers(own)]

    def _losers(self, own: tuple[int, ...]) -> Iterator[Levels]:
        ours = tuple(2 * place for place, number in enumerate(own, 1) for _ in range(number))
        for theirs in combinations_with_replacement(range(1, 2 * len(own) + 2), self._size):
            if self._solver.result((theirs, ours) if self._seat else (ours, theirs)) == WON:
                yield theirs

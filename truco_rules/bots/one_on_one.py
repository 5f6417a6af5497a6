"""The chance of the last few tricks against a single rival, over every hand that the rival may hold.

Here playing second matters most, since the reply can be just high enough. Each case is solved with open cards. A
rival's card counts only as below, level with or between one's own, so there are few cases, and they recur.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement, pairwise
from math import factorial, prod
from typing import Final, NamedTuple

from truco_rules.bots.odds import NO_PLAY, TIE, Spread, hand_worth
from truco_rules.engine.state import Play, Setup, State, Trick
from truco_rules.engine.tricks import next_leader

MOST_TRICKS: Final = 3
# The weight of a card that the rival's play so far makes unlikely.
_UNLIKELY: Final = 0.2

Grades = tuple[int, ...]


class Pair(NamedTuple):
    setup: Setup
    seat: int
    rival: int


class LikelyRange(NamedTuple):
    """The values that the rival's other cards probably lie between, as shares of all values."""

    floor: float
    ceiling: float

    def weight_up_to(self, share: float) -> float:
        return share - (1 - _UNLIKELY) * (min(share, self.floor) + max(0, share - self.ceiling))


def likely_range(view: State, rival: int, spread: Spread[int]) -> LikelyRange:
    """Players tend to lead and throw away their lowest cards, and to take a trick when they can."""
    floor, ceiling = 0.0, 1.0
    for plays in (*(trick.plays for trick in view.tricks), view.plays):
        if plays and plays[0].seat == rival:
            floor = max(floor, spread.rank(plays[0].value).below)
        elif len(plays) > 1 and plays[1].value < plays[0].value:
            floor = max(floor, spread.rank(plays[1].value).below)
            ceiling = min(ceiling, spread.rank(plays[0].value).up_to)
    return LikelyRange(min(floor, ceiling), ceiling)


def chance_one_on_one(
    pair: Pair,
    likely: LikelyRange,
    spread: Spread[int],
    takers: tuple[int, ...],
    kept: tuple[int, ...],
    ours: int,
    theirs: int,
) -> float:
    """`ours` and `theirs` are the plays in the open trick. With neither, the rival leads."""
    marks = sorted({*kept, ours} - {NO_PLAY})

    def grade(value: int) -> int:
        return value if value == NO_PLAY else bisect_left(marks, value) + bisect_right(marks, value)

    edges = [0, *(likely.weight_up_to(edge) for mark in marks for edge in spread.rank(mark)), likely.weight_up_to(1)]
    chances = [(high - low) / edges[-1] for low, high in pairwise(edges)]
    cases = _cases(pair, takers, tuple(map(grade, kept)), grade(ours), grade(theirs), len(chances))
    return sum([worth * prod([chances[card] for card in hand]) for hand, worth in cases])


@lru_cache(maxsize=5_000)
def _cases(
    pair: Pair, takers: tuple[int, ...], kept: Grades, ours: int, theirs: int, grades: int
) -> list[tuple[Grades, float]]:
    """Each hand that we do not lose to, with its worth times the orders in which it can be dealt."""
    size = len(kept) + (ours != NO_PLAY) - (theirs != NO_PLAY)
    return [
        (hand, worth * factorial(size) / prod(map(factorial, Counter(hand).values())))
        for hand in combinations_with_replacement(range(grades), size)
        if (worth := _solve(pair, takers, kept, hand, ours, theirs, ours != NO_PLAY and theirs == NO_PLAY))
    ]


@lru_cache(maxsize=50_000)
def _solve(
    pair: Pair, takers: tuple[int, ...], own: Grades, other: Grades, ours: int, theirs: int, lead: bool
) -> float:
    """`lead` is whether the open trick is ours to lead."""
    setup, side, rival_side = pair.setup, pair.setup.sides[pair.seat], pair.setup.sides[pair.rival]
    if ours != NO_PLAY and theirs != NO_PLAY:
        takers += (side if ours > theirs else rival_side if ours < theirs else TIE,)
        if not own:
            return hand_worth(setup, side, (side, rival_side), takers)
        lead = _leads_after_tie(pair, lead) if ours == theirs else ours > theirs
        return _solve(pair, takers, own, other, NO_PLAY, NO_PLAY, lead)
    if ours == NO_PLAY and (lead or theirs != NO_PLAY):
        return max(_solve(pair, takers, rest, other, card, theirs, lead) for card, rest in _plays(own))
    return min(_solve(pair, takers, own, rest, ours, card, lead) for card, rest in _plays(other))


def _plays(hand: Grades) -> set[tuple[int, Grades]]:
    return {(card, hand[:index] + hand[index + 1 :]) for index, card in enumerate(hand)}


def _leads_after_tie(pair: Pair, led: bool) -> bool:
    seats = (pair.seat, pair.rival) if led else (pair.rival, pair.seat)
    leader = next_leader(pair.setup, Trick(tuple(Play(seat, (), 0) for seat in seats), seats, None))
    return pair.setup.sides[leader] == pair.setup.sides[pair.seat]

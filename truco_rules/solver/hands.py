"""Hands as the tricks see them: sorted strengths, numbered, with tables of what each may play."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

import numpy as np

from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.positions import BANDS, FACE_DOWN, FACING, LEADING, PLAYED

Levels = tuple[int, ...]


class Menu(NamedTuple):
    """What limits the choice of card."""

    highest: bool
    may_hide: bool
    sparing: bool  # of the cards that would do the same to this trick, only the lowest


class Hands:
    """Every hand that can be dealt or be left after playing. The first is the empty one."""

    def __init__(self, dealt: Iterable[Levels], shares: Floats) -> None:
        """`shares` is the chance that a card is of each level."""
        parts = {part for levels in dealt for size in range(len(levels) + 1) for part in combinations(levels, size)}
        self.levels = sorted(parts, key=lambda levels: (len(levels), levels))
        self.number = {levels: number for number, levels in enumerate(self.levels)}
        self.shares, self.size = shares, len(self.levels[-1])
        self.band: Ints = np.minimum((np.cumsum(shares) - shares / 2) * BANDS, BANDS - 1).astype(np.int32)
        self.without: Ints = np.full((len(self.levels), len(shares)), -1, np.int32)
        for number, levels in enumerate(self.levels[1:], 1):
            self.without[number, FACE_DOWN] = self.number[levels[1:]]
            for place, level in enumerate(levels):
                self.without[number, level] = self.number[levels[:place] + levels[place + 1 :]]

    def situations(self) -> tuple[Ints, Ints]:
        """By role, hand and card on the table: a number for what the strategy tells apart.

        Then how many such numbers there are, by role and size of hand.
        """
        numbers = np.zeros((3, *self.without.shape), np.int32)
        totals = np.zeros((3, self.size + 1), np.int32)
        for role in (LEADING, FACING, PLAYED):
            seen: list[dict[object, int]] = [{} for _ in range(self.size + 1)]
            for number, levels in enumerate(self.levels):
                for table in range(len(self.shares)):
                    known = seen[len(levels)]
                    numbers[role, number, table] = known.setdefault(self._seen(role, levels, table), len(known))
            totals[role] = [len(known) for known in seen]
        return numbers, totals

    def _seen(self, role: int, levels: Levels, table: int) -> object:
        if role == FACING:
            return levels, bisect_left(levels, table), bisect_right(levels, table), self.band[table]
        return levels, table if role == PLAYED else None

    def choices(self, menu: Menu) -> Ints:
        """By hand and card on the table, the levels that may be played, padded with -1."""
        found = np.full((*self.without.shape, self.size + 2), -1, np.int8)
        for number, levels in enumerate(self.levels[1:], 1):
            for table in range(len(self.shares)):
                options = _options(levels, table, menu)
                found[number, table, : len(options)] = options
        return found


def _options(levels: Levels, table: int, menu: Menu) -> list[int]:
    if menu.highest:
        return [levels[-1]]
    options = sorted(set(levels)) + [FACE_DOWN] * menu.may_hide
    if not menu.sparing:
        return options
    results = [(level > table) - (level < table) for level in options]
    return [level for place, level in enumerate(options) if results.index(results[place]) == place]

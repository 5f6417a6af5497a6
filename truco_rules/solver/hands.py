"""Hands as the tricks see them: sorted strengths, numbered, with tables of what each may play."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np

from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.positions import FACE_DOWN

Levels = tuple[int, ...]


class Menu(NamedTuple):
    """What limits the choice of card."""

    highest: bool
    may_hide: bool
    sparing: bool  # of the cards that would do the same to this trick, only the lowest


class Sized(NamedTuple):
    """The hands of one size."""

    numbers: slice
    cards: Ints  # by hand, its levels
    rest: Ints  # by hand and level, what playing it leaves among the next size down; negative if it is not held
    chances: Floats  # by hand, among cards taken at random
    room: Floats  # by hand and level, how likely such a card is elsewhere, as a share of the usual chance


class Hands:
    """Every hand that can be dealt or be left after playing. The first is the empty one."""

    def __init__(self, dealt: Mapping[Levels, int], pack: int) -> None:
        """`dealt` says how often each is dealt, from a pack of that many cards."""
        often = Counter[Levels]()
        for levels, times in dealt.items():
            for part in (part for size in range(len(levels) + 1) for part in combinations(levels, size)):
                often[part] += times
        self.levels = sorted(often, key=lambda levels: (len(levels), levels))
        self.number = {levels: number for number, levels in enumerate(self.levels)}
        self.size, self.every_level = len(self.levels[-1]), np.arange(max(map(max, dealt)) + 1)
        self.without: Ints = np.full((len(self.levels), len(self.every_level)), -1, np.int32)
        for number, levels in enumerate(self.levels[1:], 1):
            self.without[number, FACE_DOWN] = self.number[levels[1:]]
            for place, level in enumerate(levels):
                self.without[number, level] = self.number[levels[:place] + levels[place + 1 :]]
        copies = np.array([often[level,] for level in self.every_level.tolist()], float)
        copies = np.maximum(copies * pack / copies.sum(), 1)
        starts = np.searchsorted(list(map(len, self.levels)), range(-1, self.size + 2)).tolist()
        self.of_size: list[Sized] = []
        for smaller, first, end in zip(starts, starts[1:], starts[2:], strict=False):
            cards = np.array(self.levels[first:end], int)
            chances = np.array([often[levels] for levels in self.levels[first:end]], float)
            room = np.maximum(1 - (cards[:, :, None] == self.every_level).sum(axis=1) / copies, 0)
            rest = self.without[first:end] - smaller
            self.of_size.append(Sized(slice(first, end), cards, rest, chances / chances.sum(), room))
        self._choices: dict[Menu, Ints] = {}

    def choices(self, menu: Menu) -> Ints:
        """By hand and card on the table, the levels that may be played, padded with -1."""
        if menu not in self._choices:
            found = self._choices[menu] = np.full((*self.without.shape, self.size + 2), -1, np.int8)
            for number, levels in enumerate(self.levels[1:], 1):
                for table in self.every_level.tolist():
                    options = _options(levels, table, menu)
                    found[number, table, : len(options)] = options
        return self._choices[menu]


def _options(levels: Levels, table: int, menu: Menu) -> list[int]:
    if menu.highest:
        return [levels[-1]]
    options = sorted(set(levels)) + [FACE_DOWN] * menu.may_hide
    if not menu.sparing:
        return options
    results = [(level > table) - (level < table) for level in options]
    return [level for place, level in enumerate(options) if results.index(results[place]) == place]

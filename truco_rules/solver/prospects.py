"""How good some cards are, betting aside: whether they take the hand when all cards are open."""

from collections.abc import Sequence
from functools import cache
from typing import Final

import numpy as np

from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.hands import Hands
from truco_rules.solver.positions import NOBODY
from truco_rules.solver.stages import Stage

_CARELESS: Final = 0.08  # a card that gives up this much of the chance is played e times less often
_STRAY: Final = 0.01  # the chance of any card, however poor


def result_of(level: Ints, table: Ints) -> Ints:
    """0 for a card that loses to the one on the table, 1 for a tie and 2 for a win."""
    return np.sign(level - table) + 1  # type: ignore[no-any-return]


class Prospects:
    """Every table is the leader's share of the hand, with the leader's cards before the other's."""

    def __init__(self, stages: Sequence[Stage], hands: Hands) -> None:
        self.stages, self.hands = stages, hands
        self.before_lead, self.after_lead = cache(self._before_lead), cache(self._after_lead)

    def _before_lead(self, number: int) -> Floats:
        """By both hands."""
        played, rest = self._playable(number, 0)
        return self.after_lead(number)[played, rest].max(axis=1)  # type: ignore[no-any-return]

    def _after_lead(self, number: int) -> Floats:
        """By the card on the table and both hands."""
        played, rest = self._playable(number, 1)
        results = result_of(played, self.hands.every_level[:, None, None])
        return self._after_trick(number)[results, :, rest].min(axis=2).swapaxes(1, 2)  # type: ignore[no-any-return]

    def _after_trick(self, number: int) -> Floats:
        """By result and both hands."""
        stage = self.stages[number]
        size = len(self.hands.of_size[stage.held - 1].cards)
        shares = np.empty((3, size, size), np.float32)
        for result, (after, taken) in enumerate(zip(stage.after, stage.taken, strict=True)):
            if after == NOBODY:
                shares[result] = taken
            else:
                leads_again = self.stages[after].leader == stage.leader
                shares[result] = self.before_lead(after) if leads_again else 1 - self.before_lead(after).T
        return shares

    def _playable(self, number: int, place: int) -> tuple[Ints, Ints]:
        """By hand and card: its level, and the hand that it leaves."""
        stage = self.stages[number]
        sized = self.hands.of_size[stage.held]
        played = sized.cards[:, -1:] if stage.menus[place].highest else sized.cards
        return played, np.take_along_axis(sized.rest, played, axis=1)

    def likely_cards(self, number: int) -> tuple[Floats, Floats]:
        """The chance that a sensible player plays each level: by hand and level, and for the reply by table first."""
        stage, levels = self.stages[number], self.hands.every_level
        now, later = self.hands.of_size[stage.held], self.hands.of_size[stage.held - 1]
        rest = np.maximum(now.rest, 0)
        leading = (self.after_lead(number) @ now.chances)[levels, rest][None]
        replying = (later.chances @ (1 - self._after_trick(number)))[result_of(levels, levels[:, None, None]), rest]
        found = []
        for menu, worth in zip(stage.menus, (leading, replying), strict=True):
            choices = self.hands.choices(menu)[now.numbers, : len(worth)].swapaxes(0, 1)
            liking = np.exp(worth / _CARELESS) * (choices[..., None] == levels).any(axis=2)
            found.append(liking / liking.sum(axis=2, keepdims=True) + _STRAY * (now.rest >= 0))
        return found[0][0], found[1]

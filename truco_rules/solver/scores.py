"""Scores as numbers, and where the end of a hand takes each one."""

from functools import cached_property
from typing import Final

import numpy as np

from truco_rules.engine.dealing import special_hand, start
from truco_rules.engine.stakes import accepted_value, declined_value, evaluate
from truco_rules.engine.state import Bid, Deal, Seating, State
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.scoring.settle import settle
from truco_rules.solver.arrays import Floats, Ints

_SEATING: Final = Seating.of(("mano", "pie"))
Bids = tuple[tuple[Bid, ...], ...]  # by bet


class Scores:
    """A score's number is `mano * target + pie`. Two more stand for a game that the mano has won, or lost."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.target = rules, rules.target(2)
        self.won, self.lost = self.target**2, self.target**2 + 1
        self.mano, self.pie = np.divmod(np.arange(self.won), self.target)
        self._alike: dict[object, list[Ints]] = {}

    def number(self, mano: int, pie: int, target: int) -> int:
        """In a game to another target, the score at which each side lacks as much."""
        if max(mano, pie) >= target:
            return self.won if mano >= target else self.lost
        return max(0, mano + self.target - target) * self.target + max(0, pie + self.target - target)

    def opening(self, number: int) -> State:
        """A hand at this score, with no card known."""
        return start(self.rules, _SEATING, (0, 1), divmod(number, self.target), self.target, ((), ()))

    @cached_property
    def kinds(self) -> list[Ints]:
        """The scores that bring each kind of hand: the ordinary one, and each special one for each side."""
        found: dict[object, list[int]] = {}
        for number in range(self.won):
            found.setdefault(special_hand(self.rules, divmod(number, self.target), self.target), []).append(number)
        return [np.array(numbers) for numbers in found.values()]

    def for_next_hand(self, chances: Floats) -> Floats:
        """From the mano's chance of winning at each score, that of the same player once the deal has passed."""
        return np.append(1 - chances.reshape(self.target, self.target).T, [1, 0])

    def after(self, final: State) -> Ints:
        """For each number, the score once what has been settled in this hand is booked."""
        after = np.arange(self.lost + 1, dtype=np.int16)
        for numbers in self._priced_alike(final):
            deal = final.deal._replace(score=divmod(int(numbers[0]), self.target))
            points = np.array([self.mano[numbers], self.pie[numbers]])
            for award in settle(final._replace(deal=deal))[0].awards:
                points[award.side] += award.points * (points.max(axis=0) < self.target)
            mano, pie = points.clip(0, self.target)
            after[numbers] = np.select(
                [mano == self.target, pie == self.target], [self.won, self.lost], mano * self.target + pie
            )
        return after

    def _priced_alike(self, final: State) -> list[Ints]:
        """Groups of scores at which these calls are worth the same, so that one settling does for each."""
        bids = tuple(tuple(bid._replace(seat=0) for bid in wager.bids) for wager in final.bidding.wagers)
        if (key := (final.deal.setup, bids)) not in self._alike:
            groups: dict[object, list[int]] = {}
            for number in range(self.won):
                deal = final.deal._replace(score=divmod(number, self.target))
                groups.setdefault(prices(deal, bids), []).append(number)
            self._alike[key] = [np.array(numbers) for numbers in groups.values()]
        return self._alike[key]


def prices(deal: Deal, bids: Bids) -> tuple[object, ...]:
    """Everything about the worth of these calls that may depend on the score."""
    return tuple(_prices(deal, bet, made) for bet, made in zip(deal.rules.bets, bids, strict=True))


def _prices(deal: Deal, bet: Bet, bids: tuple[Bid, ...]) -> object:
    if bids:
        return accepted_value(deal, bet, bids, 1, 1), declined_value(deal, bet, bids, 1, 1)
    return bet.announce and evaluate(bet.announce.contested, deal, 1, 1)

"""What the side bets tell everyone of a player's cards. Each thing that they can tell is an opening range."""

import numpy as np

from truco_rules.engine.state import MAIN, State
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.model import Ruleset
from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.holdings import Holdings
from truco_rules.solver.positions import RANGES


class Tellings:
    """The first is that nothing was told. Then come each count of a bet, or for one that is announced, having it."""

    def __init__(self, rules: Ruleset, holdings: Holdings) -> None:
        self._rules, self._holdings = rules, holdings
        self._numbers: dict[tuple[int, Value], int] = {(MAIN, ()): 0}
        # By the bet that was spoken of, and counts.
        self.of: Ints = np.zeros((len(rules.bets), len(holdings.counts)), int)
        for bet in rules.bets[1:]:
            for place, counts in enumerate(holdings.counts):
                if counts[bet.index] and len(self._numbers) < RANGES:
                    key = bet.index, () if bet.announce else counts[bet.index]
                    self.of[bet.index, place] = self._numbers.setdefault(key, len(self._numbers))

    def heard(self, state: State, seat: int) -> int:
        bet = bet_told(state, seat)
        stated = [claim.value for claim in state.claims if (claim.seat, claim.bet) == (seat, bet)]
        return self._numbers.get((bet, () if self._rules.bets[bet].announce else max(stated, default=())), 0)

    def ranges(self, first_hand: int) -> Floats:
        """By telling and dealt hand, the chance of both, if every other hand has something told."""
        holdings = self._holdings
        dealt = holdings.hand >= 0
        hands, counts = holdings.hand[dealt] - first_hand, holdings.counted[dealt]
        joint = np.zeros((len(self._numbers), hands.max() + 1))
        for tellings in self.of:
            np.add.at(joint, (tellings[counts], hands), 1)
        joint[0] = np.bincount(hands)
        return joint / joint.sum()  # type: ignore[no-any-return]


def bet_told(state: State, seat: int) -> int:
    """The bet in which the seat has announced, or else stated a count; `MAIN` if there is none."""
    announced = (bet for bet, wager in enumerate(state.bidding.wagers) if seat in wager.announced)
    return next(announced, next((claim.bet for claim in state.claims if claim.seat == seat and claim.value), MAIN))

"""The one interface to betting. `ladders` plays for points, and `pots` for chips."""

from collections.abc import Iterator
from typing import Any, Protocol

from truco_rules.engine import ladders, pots
from truco_rules.engine.actions import Action, Refusal
from truco_rules.engine.stakes import Price
from truco_rules.engine.state import Bidding, SeatSet, Setup, State, Trick
from truco_rules.ruleset.model import Bet, Ruleset


class Betting(Protocol):
    def opening(self, setup: Setup, score: tuple[int, ...]) -> Bidding:
        """The bidding before anyone has spoken."""

    def candidates(self, state: State, seat: int, qualifying: int) -> Iterator[Action]:
        """The bets that a seat might make, legal or not."""

    def known_offers(self, state: State) -> dict[Any, tuple[Action, ...]]:
        """Where to remember what is legal, for states whose bidding allows the same things."""

    def refuse_bet(self, state: State, action: Action) -> Refusal | None: ...

    def declining_folds(self, state: State) -> bool:
        """Whether declining now takes the side out of the hand."""

    def after_talk(self, state: State, action: Action, out: SeatSet) -> Bidding:
        """The bidding after a bet, an answer or a departure. `out` already holds anyone leaving."""

    def after_trick(self, bidding: Bidding) -> Bidding: ...

    def plays_on(self, setup: Setup, bidding: Bidding, tricks: tuple[Trick, ...], live: tuple[int, ...]) -> bool:
        """Whether some stake still hangs on the tricks, though the hand is decided."""

    def hand_value(self, state: State) -> int:
        """What the tricks are worth as things stand."""

    def price_of_answering(self, state: State, seat: int, bet: Bet) -> Price:
        """What hangs on the answer that the seat owes in this bet."""

    def can_stake(self, state: State, side: int, bet: Bet) -> bool:
        """Whether the side is in for this bet, or has the means to join it."""

    def was_declined(self, state: State, bet: Bet) -> bool: ...

    def offers_leaving(self, state: State, seat: int) -> bool:
        """Whether going to the deck is a choice worth listing beside the answers."""


def betting_for(rules: Ruleset) -> Betting:
    if rules.chips:
        return pots
    return ladders

"""The bot that plays the strategy which `truco solve` stored."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random

from truco_rules.bots.house import HouseBot
from truco_rules.engine.actions import Action
from truco_rules.engine.state import MAIN, State
from truco_rules.solver.following import Mix, Position
from truco_rules.solver.guide import Guide
from truco_rules.solver.options import after_any_card, side_talk


class ExpertBot:
    """For two players. Where the hand has left the solved game, as by an unusual amount, the house bot stands in."""

    def __init__(self, guide: Guide, random: Random) -> None:
        self._guide, self._secret = guide, random.getrandbits(64)
        self._stand_in = HouseBot(guide.rules, random)

    def choose(self, view: State, seat: int, legal: Sequence[Action]) -> Action:
        position = self._position(view, seat)
        action = position and (self._on_counts(position, legal) or self._on_tricks(position, legal))
        return action or self._stand_in.choose(view, seat, legal)

    def interject(self, view: State, seat: int, legal: Sequence[Action]) -> Action | None:
        if not (position := self._position(view, seat)):
            return None
        on_counts = self._on_counts(position, legal)
        on_tricks = None if view.bidding.pending else self._on_tricks(position, legal)
        return None if on_counts and not on_tricks and _can_wait(view, on_counts) else on_counts or on_tricks

    def _position(self, view: State, seat: int) -> Position | None:
        """None in a hand played blind."""
        return Position(self._guide, view, seat) if len(view.deal.hands[seat]) == view.deal.rules.hand_size else None

    def _on_counts(self, position: Position, legal: Sequence[Action]) -> Action | None:
        mix = position.side_mix(legal)
        return self._draw(position, mix, [wager.bids for wager in position.view.bidding.wagers[1:]])

    def _on_tricks(self, position: Position, legal: Sequence[Action]) -> Action | None:
        strength = position.view.deal.table.strength
        # Of cards that are equally strong, one stands for all.
        alike = {
            action and (action.kind, action.call, *map(strength.__getitem__, action.cards)): (action, chance)
            for action, chance in position.trick_mix(legal).items()
        }
        return self._draw(position, dict(alike.values()), position.trick_path and position.trick_path.place)

    def _draw(self, position: Position, mix: Mix, moment: object) -> Action | None:
        """The same however often it is asked at one moment, with nothing to remember."""
        if len(mix) < 2:
            return next(iter(mix), None)
        deal = position.view.deal
        facts = self._secret, position.seat, sorted(deal.hands[position.seat]), deal.turn_up, deal.score, moment
        left = int.from_bytes(blake2b(repr(facts).encode(), digest_size=4).digest()) / 2**32 * sum(mix.values())
        return next(action for action, chance in mix.items() if (left := left - chance) < 0)


def _can_wait(view: State, call: Action) -> bool:
    """Whether the other can be left to speak or play first, at no risk of losing the right to this call."""
    bet = view.deal.rules.bets[view.deal.rules.calls[call.call].bet]
    if view.played or view.bidding.pending or bet.announce or MAIN not in bet.interrupts:
        return False
    return call in side_talk(after_any_card(view), call.seat, 0)

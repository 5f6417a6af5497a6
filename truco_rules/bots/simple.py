"""What a bot is, and the two that serve as yardsticks."""

from collections.abc import Sequence
from random import Random
from typing import Final, Literal, Protocol

from truco_rules.bots.odds import NO_PLAY
from truco_rules.engine.actions import DEPARTURES, Action, ActionKind
from truco_rules.engine.state import Play, State
from truco_rules.engine.tricks import counted_plays, play_value

BETS: Final = (ActionKind.CALL, ActionKind.RAISE)
_SPEAKS_OUT_OF_TURN: Final = 0.05


class Bot(Protocol):
    """`view` is `LiveHand.view(seat)` and `legal` is `LiveHand.legal(seat)`. Actions come back at a single amount."""

    def choose(self, view: State, seat: int, legal: Sequence[Action]) -> Action:
        """The action of a seat that play waits for."""

    def interject(self, view: State, seat: int, legal: Sequence[Action]) -> Action | None:
        """A call out of turn, or None to stay silent."""


def of_kind(legal: Sequence[Action], kind: ActionKind) -> Action | None:
    return next((action for action in legal if action.kind == kind), None)


def with_role(view: State, legal: Sequence[Action], role: Literal["announce", "match"]) -> Action | None:
    calls = view.deal.rules.calls
    return next((action for action in legal if action.call and calls[action.call].role == role), None)


def announcement(view: State, legal: Sequence[Action]) -> Action | None:
    """The plainest way to declare a holding, if there is one to declare."""
    return with_role(view, legal, "announce")


def last_resort(view: State, legal: Sequence[Action]) -> Action:
    return with_role(view, legal, "match") or legal[0].at_amount(legal[0].amount)


def cheapest_winner(view: State, seat: int, legal: Sequence[Action]) -> Action | None:
    """The lowest play that takes the lead from a rival, else the lowest of all. None if no card may be played."""
    plays = sorted((play_value(view.deal, action.cards), action) for action in legal if action.kind == ActionKind.PLAY)
    if not plays:
        return None
    table, side = counted_plays(view), view.side(seat)
    ours = max((play.value for play in table if view.side(play.seat) == side), default=NO_PLAY)
    theirs = max((play.value for play in table if view.side(play.seat) != side), default=NO_PLAY)
    winners = (action for value, action in plays if value > theirs >= ours and _counts(view, action, value))
    return next(winners, plays[0][1])


def _counts(view: State, action: Action, value: int) -> bool:
    """Whether this play is of a suit that can take the trick."""
    play = Play(action.seat, action.cards, value)
    return play in counted_plays(view._replace(plays=(*view.plays, play)))


class SteadyBot:
    """Never bets, accepts everything and plays the cheapest winning card."""

    def choose(self, view: State, seat: int, legal: Sequence[Action]) -> Action:
        return (
            announcement(view, legal)
            or of_kind(legal, ActionKind.ACCEPT)
            or cheapest_winner(view, seat, legal)
            or last_resort(view, legal)
        )

    def interject(self, view: State, seat: int, legal: Sequence[Action]) -> Action | None:
        return announcement(view, legal)


class RandomBot:
    """Picks evenly among its cards, calls and answers. It never goes to the deck, which would cut hands short."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, view: State, seat: int, legal: Sequence[Action]) -> Action:
        return self._any([action for action in legal if action.kind not in DEPARTURES] or legal)

    def interject(self, view: State, seat: int, legal: Sequence[Action]) -> Action | None:
        calls = [action for action in legal if action.kind in BETS]
        if calls and self._random.random() < _SPEAKS_OUT_OF_TURN:
            return self._any(calls)
        return announcement(view, legal)

    def _any(self, actions: Sequence[Action]) -> Action:
        action = self._random.choice(actions)
        return action.at_amount(self._random.randint(action.amount, action.limit)) if action.limit else action

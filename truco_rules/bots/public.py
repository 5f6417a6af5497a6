"""Bots as other people's programs know them: they read a `Turn` and answer in the notation."""

from random import Random
from typing import ClassVar, Protocol

from truco_rules import bots
from truco_rules.engine.actions import ON_COUNTS
from truco_rules.errors import TrucoError
from truco_rules.play.player_view import Move, Turn, engine_terms, move_of
from truco_rules.ruleset import Ruleset


class Bot(Protocol):
    """A player. `truco simulate` makes one, with no arguments, for each seat of each game."""

    def choose(self, turn: Turn) -> Move | str:
        """One of `turn.legal`, or words for it, when play waits for this player."""

    def interject(self, turn: Turn) -> Move | str | None:
        """A call while play waits for someone else, or None to stay silent. A bot may leave this method out."""
        return None


class _Shipped(Bot):
    _name: ClassVar[str]
    _seated: tuple[Ruleset, Random, bots.Bot] | None = None

    def choose(self, turn: Turn) -> Move:
        seen, seat, actions = engine_terms(turn)
        is_declaring = actions[0].kind in ON_COUNTS
        return move_of(seen, actions[0] if is_declaring else self._player(turn).choose(seen, seat, actions))

    def interject(self, turn: Turn) -> Move | None:
        seen, seat, actions = engine_terms(turn)
        call = self._player(turn).interject(seen, seat, actions)
        return call and move_of(seen, call)

    def _player(self, turn: Turn) -> bots.Bot:
        seated = self._seated
        if not seated or seated[0] is not turn.ruleset or seated[1] is not turn.random:
            if problem := bots.bot_problem(self._name, turn.ruleset, len(turn.sides)):
                raise TrucoError(problem)
            seated = self._seated = turn.ruleset, turn.random, bots.make_bot(self._name, turn.ruleset, turn.random)
        return seated[2]


class HouseBot(_Shipped):
    """Bets on the strength of its hand and the price of the call, and now and then on nothing."""

    _name = "house"


class ExpertBot(_Shipped):
    """Plays the strategy that `truco solve` stored. Raises `TrucoError` without one, or with more than two players."""

    _name = "expert"


class SteadyBot(_Shipped):
    """Never bets, accepts everything and plays the cheapest winning card."""

    _name = "steady"


class RandomBot(_Shipped):
    """Picks evenly among its cards, calls and answers."""

    _name = "random"

"""What a simulation is asked to play."""

from collections.abc import Sequence
from typing import NamedTuple

from truco_rules.bots import BotName, bot_named, bot_problem
from truco_rules.engine.state import Seating
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.play.seats import choose_table
from truco_rules.ruleset import Ruleset


class Plan(NamedTuple):
    rulesets: tuple[Ruleset, ...]  # one, or two to compare
    seating: Seating
    bots: tuple[BotName, ...]  # by side
    games: int
    seed: int
    headers: tuple[str, ...] = ()  # how records name each ruleset; empty if none are wanted

    @property
    def players(self) -> int:
        return len(self.seating.names)

    @property
    def solo(self) -> bool:
        return len(self.bots) > 2


def make_plan(
    rulesets: Sequence[Ruleset],
    games: int,
    seed: int = 0,
    bots: Sequence[str] = ("house",),
    players: int | None = None,
    solo: bool = False,
) -> Plan:
    """The last bot takes all the sides that are left. Raises `TrucoError`."""
    players, solo = choose_table(rulesets, players, solo, "simulate")
    sides = players if solo else 2
    named = [bot_named(name) for name in bots]
    if len(bots) > sides:
        raise TrucoError(say("simulate.too-many-bots", bots=len(bots), sides=sides))
    if problem := next(filter(None, (bot_problem(name, rules, players) for name in named for rules in rulesets)), None):
        raise TrucoError(problem)
    by_side = (*named, *[named[-1]] * (sides - len(bots)))
    names = tuple(f"{by_side[seat % sides]}-{seat + 1}" for seat in range(players))
    return Plan(tuple(rulesets), Seating.of(names, solo), by_side, games, seed)

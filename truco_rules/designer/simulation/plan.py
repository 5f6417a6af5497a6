"""What a simulation is asked to play."""

from collections.abc import Sequence
from typing import NamedTuple

from truco_rules.bots import check_bot_name
from truco_rules.engine.scoreboard import seating_problem
from truco_rules.engine.state import Seating
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.ruleset import Ruleset


class Plan(NamedTuple):
    rulesets: tuple[Ruleset, ...]  # one, or two to compare
    seating: Seating
    bots: tuple[str, ...]  # by side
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
    players, solo = _table(rulesets, players, solo)
    sides = players if solo else 2
    for name in bots:
        check_bot_name(name)
    if len(bots) > sides:
        raise TrucoError(say("simulate.too-many-bots", bots=len(bots), sides=sides))
    by_side = (*bots, *[bots[-1]] * (sides - len(bots)))
    names = tuple(f"{by_side[seat % sides]}-{seat + 1}" for seat in range(players))
    return Plan(tuple(rulesets), Seating.of(names, solo), by_side, games, seed)


def _table(rulesets: Sequence[Ruleset], players: int | None, solo: bool) -> tuple[int, bool]:
    """The smallest table that every ruleset allows and that fits what was asked. Teams come before solo play."""
    fitting = []
    for rules in rulesets:
        if solo and not rules.solo_tables and players != 2:
            raise TrucoError(say("simulate.no-solo", ruleset=rules.name))
        sizes = sorted({*rules.solo_tables, *(() if solo else rules.team_tables)})
        tables = {
            (size, alone)
            for size in ([players] if players else sizes)
            for alone in (solo, True)
            if not seating_problem(rules, size, alone)
        }
        if not tables:
            raise TrucoError(say("simulate.table-size", ruleset=rules.name, sizes=sizes, players=players))
        fitting.append(tables)
    if not (shared := set.intersection(*fitting)):
        raise TrucoError(say("simulate.no-shared-table", rulesets=[rules.name for rules in rulesets]))
    return min(shared)

"""What a simulation is asked to play."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from truco_rules.bots import BOT_NAMES, bot_named, bot_problem
from truco_rules.bots.from_file import BotFile, bot_file
from truco_rules.engine.state import Seating
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.notation.players import name_problem
from truco_rules.play.seats import choose_table
from truco_rules.ruleset import Ruleset


class Plan(NamedTuple):
    rulesets: tuple[Ruleset, ...]  # one, or two to compare
    seating: Seating
    bots: tuple[str, ...]  # by side
    files: Mapping[str, BotFile]  # for those that are the user's own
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
    chosen = [bot_file(name) or bot_named(name.lower()) for name in bots]
    if len(bots) > sides:
        raise TrucoError(say("simulate.too-many-bots", bots=len(bots), sides=sides))
    named = [_label(bot, chosen) for bot in chosen]
    files = {name: bot for name, bot in zip(named, chosen, strict=True) if isinstance(bot, BotFile)}
    for file in files.values():
        file.load()
    if problem := next(filter(None, (bot_problem(name, rules, players) for name in named for rules in rulesets)), None):
        raise TrucoError(problem)
    by_side = (*named, *[named[-1]] * (sides - len(bots)))
    names = tuple(_player_name(by_side[seat % sides], seat) for seat in range(players))
    return Plan(tuple(rulesets), Seating.of(names, solo), by_side, files, games, seed)


def _label(bot: BotFile | str, everyone: Sequence[BotFile | str]) -> str:
    """A user's bot goes by the name of its class, unless that could be taken for another."""
    if isinstance(bot, str):
        return bot
    taken = {*BOT_NAMES, *(other.name for other in everyone if isinstance(other, BotFile) and other != bot)}
    return str(bot) if bot.name in taken else bot.name


def _player_name(bot: str, seat: int) -> str:
    name = f"{bot}-{seat + 1}"
    return f"bot-{seat + 1}" if name_problem(name, ()) else name

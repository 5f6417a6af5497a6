"""Who sits at a table, and under which names."""

from collections.abc import Sequence
from datetime import date
from itertools import count, islice
from typing import Final, Literal, NamedTuple

from truco_rules.engine.scoreboard import seating_problem
from truco_rules.messages import say
from truco_rules.notation.players import PUNCTUATION, name_problem
from truco_rules.play.errors import RefusedError
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.words import plain
from truco_rules.text import fold, printable, tidy

NAME_LENGTH: Final = 24
_TAGS: Final = ("date", "bots", "seed")


class Seat(NamedTuple):
    name: str
    bot: str = ""  # which bot; empty for a person
    token_hash: str = ""


class TableSize(NamedTuple):
    players: int
    solo: bool


def choose_table(
    rulesets: Sequence[Ruleset], players: int | None, solo: bool, asker: Literal["table", "odds", "simulate"] = "table"
) -> TableSize:
    """The smallest that fits the wishes and every ruleset, in teams if it can be. `asker` words the refusal."""
    fitting = []
    for rules in rulesets:
        sizes = sorted({*rules.solo_tables, *(() if solo else rules.team_tables)})
        tables = {
            TableSize(size, alone)
            for size in ([players] if players else sizes or rules.team_tables)
            for alone in (solo, True)
            if not seating_problem(rules, size, alone)
        }
        if not tables:
            key = f"{asker}.table-size" if sizes else f"{asker}.no-solo"
            raise RefusedError("bad-table", say(key, ruleset=rules.name, sizes=sizes, players=players))
        fitting.append(tables)
    if not (shared := set.intersection(*fitting)):
        raise RefusedError("bad-table", say("simulate.no-shared-table", rulesets=[rules.name for rules in rulesets]))
    return min(shared)


def checked_name(typed: str, others: Sequence[str]) -> str:
    """A name that a record can hold beside these others."""
    name = tidy(typed)
    if (
        not name
        or len(name) > NAME_LENGTH
        or name != printable(name)
        or not name[0].isalnum()
        or set(name) & PUNCTUATION
    ):
        raise RefusedError("bad-name", say("table.error-bad-name", limit=NAME_LENGTH))
    if fold(name) in map(fold, others):
        raise RefusedError("bad-name", say("record.same-name", name=name))
    problem = name_problem(name, tuple(others))
    if not problem and plain(name) in _TAGS:
        problem = say("record.keyword-name", name=name)
    if problem:
        raise RefusedError("bad-name", problem)
    return name


def bot_seats(bot: str, wanted: int, others: Sequence[str], players: int) -> list[Seat]:
    """Numbered, unless the table has room for only one."""
    names = ("Bot" if number == 0 else f"Bot {number}" for number in count(0 if players == 2 else 1))
    free = (name for name in names if fold(name) not in map(fold, others))
    return [Seat(name, bot) for name in islice(free, wanted)]


def record_tags(seats: Sequence[Seat], day: date, seed: int | None = None) -> dict[str, str]:
    bots = ", ".join(f"{seat.name} ({seat.bot})" for seat in seats if seat.bot)
    texts = day.isoformat(), bots, "" if seed is None else str(seed)
    return {tag: text for tag, text in zip(_TAGS, texts, strict=True) if text}

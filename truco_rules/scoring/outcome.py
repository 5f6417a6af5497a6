"""What scoring gives back. `at` is the number that was passed to the engine with the action."""

from collections.abc import Iterable, Sequence
from itertools import chain, cycle, islice, product
from math import prod
from typing import Literal, NamedTuple

from truco_rules import limits
from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Award
from truco_rules.messages import Message


class Fault(NamedTuple):
    code: Code
    seat: int | None
    at: int
    rule: str
    message: Message
    foul: str = ""  # its entry under `fouls`, where that is not the code
    bet: int = 0
    stood: bool = False  # an illegal action that took effect all the same


class Note(NamedTuple):
    at: int
    message: Message
    topic: Literal["turn-up", "idle-doubt"] | None = None


class Payout(NamedTuple):
    """One way in which a bet may be paid."""

    awards: tuple[Award, ...] = ()
    notes: tuple[Note, ...] = ()


def combinations_of(choices: Sequence[Sequence[Payout]]) -> Iterable[tuple[Payout, ...]]:
    """One payout from each list, in every way. If that is too many, still each payout, so that none seems certain."""
    if prod(map(len, choices)) <= limits.READINGS_FOLLOWED:
        return product(*choices)
    in_step = islice(zip(*map(cycle, choices), strict=False), max(map(len, choices)))
    return islice(chain(in_step, product(*choices)), limits.READINGS_FOLLOWED)


class Outcome(NamedTuple):
    """One way in which a hand may have ended. There are several only where `doubts` says what is not known."""

    awards: tuple[Award, ...]  # in booking order
    faults: tuple[Fault, ...]
    notes: tuple[Note, ...]
    doubts: tuple[Message, ...]
    finished: bool
    annulled: str = ""  # by a redeal: same or next, for who deals. By faults on both sides: both
    carried: int = 0
    referred: tuple[Fault, ...] = ()  # left to the referee

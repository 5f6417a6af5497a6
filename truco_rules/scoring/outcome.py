"""What the judge gives back. `at` is the number that was passed to the engine with the action."""

from collections.abc import Iterable, Sequence
from itertools import chain, cycle, islice, product
from math import prod
from typing import NamedTuple

from truco_rules import limits
from truco_rules.messages import Message


class Award(NamedTuple):
    side: int
    points: int  # negative for a loss; GAME until it is booked
    at: int
    rule: str
    bet: str  # the bet's name, or what else it is for
    message: Message


class Fault(NamedTuple):
    code: str
    seat: int
    at: int
    rule: str
    message: Message
    foul: str = ""  # its entry under `fouls`, where that is not the code
    bet: int = 0
    stood: bool = False  # an illegal action that took effect all the same


class Note(NamedTuple):
    at: int
    message: Message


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

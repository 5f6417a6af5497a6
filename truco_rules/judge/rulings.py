"""What the judge gives back. `at` is the number that was passed to the engine with the action."""

from typing import NamedTuple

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


class Outcome(NamedTuple):
    """One way in which a hand may have ended. There are several only where `doubts` says what is not known."""

    awards: tuple[Award, ...]  # in booking order
    faults: tuple[Fault, ...]
    notes: tuple[Note, ...]
    doubts: tuple[Message, ...]
    finished: bool
    annulled: str = ""  # who deals again: same or next
    carried: int = 0
    referred: tuple[Fault, ...] = ()  # left to the referee

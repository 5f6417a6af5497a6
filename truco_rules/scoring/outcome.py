"""What scoring gives back. `at` is the number that was passed to the engine with the action."""

from typing import Literal, NamedTuple

from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Annulment, Award
from truco_rules.messages import Message
from truco_rules.ruleset.cards import Card


class Fault(NamedTuple):
    code: Code
    seat: int | None
    at: int
    rule: str
    message: Message
    foul: str = ""  # its entry under `fouls`, where that is not the code
    bet: int = 0
    stood: bool = False  # an illegal action that took effect all the same
    proof: Card | None = None  # of a revoke


class Note(NamedTuple):
    at: int
    message: Message
    topic: Literal["turn-up"] | None = None


class Doubt(NamedTuple):
    """A point that the record leaves open, and the answer that one outcome takes for it."""

    topic: Literal["count", "layers", "answer", "card-points", "challenge"]
    about: int  # a bet's index; for an answer, the call's `at`
    answer: int | None  # the side that won; for an answer, the seat that accepted, or None if no call was made
    seats: tuple[int, ...] = ()  # those whose cards would settle it


class Payout(NamedTuple):
    awards: tuple[Award, ...] = ()
    notes: tuple[Note, ...] = ()
    doubts: tuple[Doubt, ...] = ()

    def plus(self, other: "Payout") -> "Payout":
        if not any(self):
            return other
        return Payout(self.awards + other.awards, self.notes + other.notes, self.doubts + other.doubts)


class Outcome(NamedTuple):
    """One way in which a hand may have ended."""

    awards: tuple[Award, ...]  # in booking order
    faults: tuple[Fault, ...]
    notes: tuple[Note, ...]
    doubts: tuple[Doubt, ...]
    finished: bool
    annulled: Annulment | None = None
    carried: int = 0
    referred: tuple[Fault, ...] = ()  # left to the referee

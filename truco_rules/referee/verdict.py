"""The verdict on one match. docs/json.md describes the same fields."""

from dataclasses import dataclass, field
from typing import Literal

from truco_rules.engine.actions import Code
from truco_rules.engine.state import State
from truco_rules.messages import Message
from truco_rules.notation.meaning import Match


@dataclass(slots=True)
class Remark:
    """Something to be said about a line of the record."""

    line: int
    message: Message
    at: int = field(default=0, kw_only=True, repr=False)  # the index of its statement among the hand's entries

    @property
    def text(self) -> str:
        """In English."""
        return self.message.text()


@dataclass(slots=True)
class Award(Remark):
    side: int
    points: int
    rule: str
    bet: str


@dataclass(slots=True)
class Finding(Remark):
    code: Code
    player: str | None = None
    rule: str | None = None
    column: int | None = None
    source: str = field(default="", repr=False)


@dataclass(slots=True)
class HandVerdict:
    number: int
    line: int
    mano: str
    complete: bool
    void: bool
    tricks: tuple[int | None, ...]  # as far as the record settles them
    points: tuple[int, ...]
    score: tuple[int, ...]  # after this hand
    written: tuple[int, ...] | None  # its `result:` line
    awards: list[Award]
    notes: list[Remark]
    findings: list[Finding]
    waiting: dict[str, list[str]]  # if the record stops in mid-hand: who is to act, and what they may do
    states: tuple[State, ...] = field(repr=False)  # how the hand, or each of its duels, was left
    turn_up_note: Message | None = field(default=None, repr=False)  # if it rests on a turn-up that fits the play
    assumed: bool = field(default=False, repr=False)  # the states are one reading among several


@dataclass(slots=True)
class Verdict:
    file: str
    ruleset: str | None
    sides: tuple[tuple[str, ...], ...]
    score: tuple[int, ...] | None  # None if the match is unreadable
    winner: int | None
    hands: list[HandVerdict]
    findings: list[Finding]
    match: Match = field(repr=False)

    @property
    def status(self) -> Literal["clean", "undetermined", "foul", "unreadable"]:
        """The worst of clean, undetermined, foul and unreadable."""
        codes = {finding.code for finding in self.findings}
        if Code.UNREADABLE in codes:
            return "unreadable"
        return "foul" if codes - {Code.UNDETERMINED} else "undetermined" if codes else "clean"

"""A hand as a tree of positions: lines of steps, where any step may have other lines in its place."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from truco_rules.engine.actions import Action, Code
from truco_rules.engine.state import State
from truco_rules.messages import Message
from truco_rules.notation.meaning import Entry
from truco_rules.notation.record import Statement
from truco_rules.referee.verdict import Finding, HandVerdict


class StepKind(StrEnum):
    DEAL = "deal"
    DUEL = "duel"  # the start of a duel after the first
    ACTION = "action"
    SUPPLIED = "supplied"  # an action that the record implies but does not spell out
    STRUCK = "struck"  # an action that had no effect
    RULING = "ruling"  # a `trick:`, `award` or `void` line
    UNREADABLE = "unreadable"
    OUTCOME = "outcome"


@dataclass(eq=False, slots=True)
class Step:
    """Something that happened, and the position after it."""

    kind: StepKind
    state: State
    reach: int  # how many of its line's entries lead to this position
    statement: Statement | None = None
    action: Action | None = None
    tricks_settled: int = 0  # later tricks in `state` are one reading among several
    took_trick: bool = False
    problem: Message | None = None  # why it is unreadable
    mark: str = ""
    comments: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    variations: list["Line"] = field(default_factory=list)

    @property
    def is_flagged(self) -> bool:
        return bool(self.findings or self.problem)


@dataclass(eq=False, slots=True)
class Line:
    """A hand as played, or a variation from where it branches off. Its last step is its outcome."""

    hand: int  # its place in the match, from 0
    entries: list[Entry]  # from the start of the hand
    ruled: HandVerdict
    steps: list[Step]
    parent: "Line | None" = None
    branch: int = 0  # the parent's step that it replaces
    tried: bool = False  # by the user, so it is not in the record

    @property
    def is_illegal(self) -> bool:
        return any(finding.code != Code.UNDETERMINED for step in self.steps for finding in step.findings)

    @property
    def is_unreadable(self) -> bool:
        return any(step.problem for step in self.steps)

    @property
    def depth(self) -> int:
        return self.parent.depth + 1 if self.parent else 0

    def positions_before(self, index: int) -> list["Position"]:
        """From the deal, through any variations that lead here, up to this step and without it."""
        return (self.parent.positions_before(self.branch) if self.parent else []) + [(self, i) for i in range(index)]

    def walk(self) -> Iterator["Position"]:
        """Every step of this line and its variations, in the order of the record."""
        for index, step in enumerate(self.steps):
            yield self, index
            for variation in step.variations:
                yield from variation.walk()


Position = tuple[Line, int]

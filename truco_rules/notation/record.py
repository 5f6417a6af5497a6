"""A record as written, before any ruleset gives its phrases a meaning."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from truco_rules.errors import Problem
from truco_rules.messages import Message


class StatementKind(StrEnum):
    TITLE = "title"
    HEADER = "header"
    TAG = "tag"
    HAND = "hand"
    MANO = "mano"
    DEALER = "dealer"
    DEAL = "deal"
    TURN_UP = "turn-up"
    ACTION = "action"
    TRICK = "trick"
    AWARD = "award"
    VOID = "void"
    RESULT = "result"
    COMMENT = "comment"
    REMARK = "remark"
    VARIATION = "variation"
    UNREADABLE = "unreadable"


ANNOTATIONS: Final = (StatementKind.COMMENT, StatementKind.REMARK, StatementKind.VARIATION)


@dataclass(slots=True)
class Statement:
    """One statement or annotation. Two are equal if they say the same, wherever they stand."""

    kind: StatementKind
    who: str = ""  # the player; for a header or tag, its name
    text: str = ""
    line: int = field(default=0, compare=False)
    column: int = field(default=0, compare=False)
    source: str = field(default="", compare=False, repr=False)  # the whole line
    mark: str = ""
    comments: tuple[str, ...] = ()  # on the same line
    remark: str = ""
    body: tuple["Statement", ...] = ()  # of a variation, which replaces the action before it
    number: int | None = None  # of a hand or a trick, if it was given

    def problem(self, message: Message, word: str = "") -> Problem:
        """A problem that points at `word` in this statement, else at its start."""
        start = max(0, self.column - 1)
        after_label = self.source.find(":", start) + 1 if word != self.who else 0
        found = self.source.lower().find(word.lower(), after_label or start) if word else -1
        if found < 0 and word and word != self.who:
            found = self.source.find(self.text[:1], after_label or start)
        return Problem(message, self.line, (found if found >= 0 else start) + 1, "", self.source)


@dataclass(slots=True)
class HandRecord:
    opening: Statement
    statements: list[Statement] = field(default_factory=list)


@dataclass(slots=True)
class Record:
    """One match. `problems` is what could not be read of it."""

    header: list[Statement] = field(default_factory=list)
    hands: list[HandRecord] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list, compare=False)
    file: str = field(default="", compare=False)
    line: int = field(default=1, compare=False)
    language: str = field(default="", compare=False)  # of its keywords, if they show it
    length: int = field(default=0, compare=False)  # in characters

    def setting(self, name: str) -> Statement | None:
        return next((s for s in self.header if s.kind == StatementKind.HEADER and s.who == name), None)

    @property
    def tags(self) -> dict[str, str]:
        """The free tags, such as `event`."""
        return {statement.who: statement.text for statement in self.header if statement.kind == StatementKind.TAG}

"""The errors that users and calling programs see."""

from typing import NamedTuple

from truco_rules.messages import Message, say


class Problem(NamedTuple):
    """Something wrong with a file, and where. Line and column count from 1; 0 means the whole file."""

    message: Message
    line: int = 0
    column: int = 0
    file: str = ""
    source: str = ""

    def located(self) -> Message:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return say("common.located", place=place, problem=self.message) if place else self.message


class TrucoError(Exception):
    """Bad input. `problems` says what is wrong and where."""

    def __init__(self, *problems: Problem | Message) -> None:
        super().__init__(*problems)
        self.problems = tuple(p if isinstance(p, Problem) else Problem(p) for p in problems)

    def __str__(self) -> str:
        return "\n".join(problem.located().text() for problem in self.problems)


class RulesetError(TrucoError):
    """A ruleset cannot be found or is invalid."""


class NotationError(TrucoError):
    """Text is not the notation, or is ambiguous."""


class NotTextError(TrucoError):
    """A file is not plain text in one encoding that we read."""


class IllegalActionError(TrucoError):
    """An action is understood but not legal now. `code` and `rule` are as in a finding."""

    def __init__(self, message: Message, code: str = "", rule: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.rule = rule


def file_problem(path: str, error: OSError) -> Message:
    """Why a file could not be read or written, in plain words."""
    if isinstance(error, FileNotFoundError):
        return say("common.no-such-file", path=path)
    if isinstance(error, PermissionError):
        return say("common.no-permission", path=path)
    return say("common.file-error", path=path, cause=error.strerror or str(error))

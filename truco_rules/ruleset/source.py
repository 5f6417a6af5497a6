"""A ruleset as it is written: its values, and the place of each in its file."""

from itertools import takewhile
from typing import Any, NamedTuple

from truco_rules.errors import Problem
from truco_rules.messages import Message

Path = tuple[str | int, ...]


class Place(NamedTuple):
    file: str
    line: int
    column: int
    source: str
    builtin: bool

    def problem(self, message: Message) -> Problem:
        return Problem(message, self.line, self.column, self.file, self.source)


class Document(NamedTuple):
    data: dict[str, Any]
    keys: dict[Path, Place]
    values: dict[Path, Place]
    paths: tuple[str, ...] = ()  # its own file, then those that it extends

    def place(self, path: Path, of_key: bool = False) -> Place:
        """Where this key is written, or failing that its nearest parent."""
        if not of_key and path in self.values:
            return self.values[path]
        return next(self.keys[path[:n]] for n in range(len(path), -1, -1) if path[:n] in self.keys)

    def key_at(self, problem: Problem) -> Path:
        """The key that a problem points at or into; empty if it is in another file."""
        spot = (problem.file, problem.line, problem.column)
        paths = [path for places in (self.keys, self.values) for path, place in places.items() if place[:3] == spot]
        deepest: Path = max(paths, key=len, default=())
        return tuple(takewhile(lambda part: isinstance(part, str), deepest))


def dotted(path: Path) -> str:
    return ".".join(str(part) for part in path if isinstance(part, str))

"""Records and verdicts from files, folders and standard input."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from typing import cast

from truco_rules.decoding import text_stream
from truco_rules.errors import NotTextError, Problem, RulesetError, file_problem
from truco_rules.messages import Message, say
from truco_rules.notation.header import Loader
from truco_rules.notation.meaning import Match, interpret
from truco_rules.notation.reader import read_records
from truco_rules.notation.record import Record
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import Verdict
from truco_rules.ruleset import Ruleset, load_ruleset

STANDARD_INPUT = "-"
_RULESETS_REMEMBERED = 64


def record_files(paths: Iterable[str]) -> Iterator[str]:
    """Each path; or for a folder, the `.truco` files in and below it, and each `.txt` that has a record's header.

    A folder with none is given itself.
    """
    for path in paths:
        yield from (path != STANDARD_INPUT and os.path.isdir(path) and _records_below(path)) or [path]


def _records_below(top: str) -> list[str]:
    found: list[str] = []
    unlisted: list[OSError] = []
    visited: set[str] = set()
    for folder, subfolders, names in os.walk(top, onerror=unlisted.append, followlinks=True):
        # A link may lead back to a folder that has been read.
        is_new = (real := os.path.realpath(folder)) not in visited
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if is_new and not name.startswith("."))
        paths = (os.path.join(folder, name) for name in sorted(names) if is_new and not name.startswith("."))
        found += filter(_is_record, paths)
    return found + [error.filename for error in unlisted]


def _is_record(path: str) -> bool:
    # A pipe or a device would be waited on for ever.
    if os.path.exists(path) and not os.path.isfile(path):
        return False
    if path.lower().endswith((".truco", ".truco.txt")):
        return True
    if not path.lower().endswith(".txt"):
        return False
    first = next(records_in(path))
    has_game = first.setting("teams") and (first.setting("score") or first.hands)
    return bool(first.setting("ruleset") or first.setting("players") or has_game or not os.access(path, os.R_OK))


def records_in(path: str) -> Iterator[Record]:
    """The matches in one file. If it cannot be read, one record whose problem says why."""
    try:
        if path == STANDARD_INPUT:
            yield from records_from(cast(io.BufferedIOBase, sys.stdin.buffer), path)
        elif os.path.isdir(path) and os.access(path, os.R_OK):
            yield _failed(path, say("record.empty-folder", path=path))
        else:
            with open(path, "rb") as file:
                yield from records_from(file, path)
    except OSError as error:
        yield _failed(path, file_problem(path, error))


def records_from(stream: io.BufferedIOBase, path: str) -> Iterator[Record]:
    """Where the bytes stop being text, one last record says why, in place of the match that they are in."""
    try:
        yield from read_records(text_stream(stream, path), path)
    except NotTextError as error:
        yield Record(problems=list(error.problems), file=path, line=error.problems[0].line)


def _failed(path: str, message: Message) -> Record:
    return Record(problems=[Problem(message, 1, 1)], file=path)


class RememberingLoader:
    """Loads each ruleset, or fails on it, once in a run."""

    def __init__(self) -> None:
        self._attempts: dict[tuple[str, str], Ruleset | tuple[Problem, ...]] = {}

    def __call__(self, name: str, folder: str) -> Ruleset:
        if (name, folder) not in self._attempts:
            if len(self._attempts) >= _RULESETS_REMEMBERED:
                self._attempts.clear()
            try:
                self._attempts[name, folder] = load_ruleset(name, folder)
            except RulesetError as error:
                self._attempts[name, folder] = error.problems
        result = self._attempts[name, folder]
        if isinstance(result, Ruleset):
            return result
        raise RulesetError(*result)


def matches_in(paths: Iterable[str], rules: Ruleset | None = None, load: Loader | None = None) -> Iterator[Match]:
    load = load or RememberingLoader()
    return (interpret(record, rules, load) for path in record_files(paths) for record in records_in(path))


def referee_files(paths: Iterable[str], rules: Ruleset | None = None, load: Loader | None = None) -> Iterator[Verdict]:
    return map(rule_on, matches_in(paths, rules, load))

"""Collects what makes no sense in a ruleset, so that all of it is reported at once."""

from collections.abc import Iterable

from truco_rules import limits
from truco_rules.errors import Problem, RulesetError
from truco_rules.messages import Message, say
from truco_rules.ruleset.source import Document, Path, dotted
from truco_rules.text import nearest, shorten


def name_hint(name: str, names: Iterable[str], otherwise: Message) -> Message:
    near = nearest(name, names)
    return say("common.did-you-mean", near=near) if near else otherwise


class Checker:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.problems: list[Problem] = []

    def fault(self, path: Path, message: Message, of_key: bool = False) -> None:
        place = self.document.place(path, of_key)
        if place.builtin:
            # Nobody can edit a built-in file, so the fault is shown where the user's own file takes it over.
            message = say("ruleset.inherited", key=dotted(path), place=f"{place.file}:{place.line}", problem=message)
            place = self.document.place(("extends",))
        self.problems.append(place.problem(message))
        if len(self.problems) >= limits.FINDINGS_PER_MATCH:
            self.finish()

    def known(self, name: str, names: Iterable[str], path: Path, of_key: bool = False) -> bool:
        """Whether `name` is one of `names`; if not, that is a fault."""
        names = list(names)
        if name not in names:
            hint = name_hint(name, names, say("ruleset.choose-from", names=names or ["-"]))
            self.fault(path, say("ruleset.unknown-name", name=shorten(name), hint=hint), of_key)
        return name in names

    def is_own(self, path: Path) -> bool:
        """Whether this key is written in the file being loaded, and not just inherited."""
        keys = self.document.keys
        return path in keys and keys[path].file == keys[()].file

    def latest(self, *paths: Path) -> Path:
        """Of keys that clash, the one in the file being loaded, if any is."""
        return next(filter(self.is_own, paths), paths[0])

    def finish(self) -> None:
        if self.problems:
            raise RulesetError(*sorted(self.problems, key=lambda problem: (problem.file, problem.line, problem.column)))

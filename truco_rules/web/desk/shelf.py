"""The rulebooks that the desk knows. A record's `ruleset:` line is looked up here, and never on the disk."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import NamedTuple

from truco_rules.notation.values import builtin_called
from truco_rules.ruleset import Ruleset, builtin_names, load_ruleset
from truco_rules.text import fold
from truco_rules.web.ruleset_snapshots import Snapshots


class ClubRulebook(NamedTuple):
    rules: Ruleset
    table_file: str  # what the records of the live tables call it


class Shelf:
    def __init__(self, club: Mapping[str, ClubRulebook]) -> None:
        self._club = club

    def names(self) -> list[str]:
        """As a record's header has them, the club's first."""
        return [*self._club, *builtin_names()]

    def __getitem__(self, name: str) -> Ruleset:
        return self._club[name].rules if name in self._club else load_ruleset(name)

    def find(self, typed: str) -> str | None:
        file = fold(PureWindowsPath(typed.strip("\"'")).name)  # it splits at either kind of slash
        for name, book in self._club.items():
            if file in (fold(name), fold(book.table_file)):
                return name
        builtin = fold(typed).removeprefix("builtin/")
        if builtin in builtin_names():
            return builtin
        return None if set(typed.rstrip(".")) & set("./\\") else builtin_called(typed)


def club_rulebooks(snapshots: Snapshots) -> dict[str, ClubRulebook]:
    """By the name of the club's own file, so that a record saved beside it reads the same at the command line."""
    found: dict[str, ClubRulebook] = {}
    for snapshot in (snapshot for snapshot in snapshots.offered.values() if snapshot.file):
        rules = snapshots.as_given(snapshot)
        file = PureWindowsPath(rules.document.paths[0]).name
        is_usable = "." in file and set(file).isdisjoint(";#{}()") and fold(file) not in map(fold, found)
        found[file if is_usable else snapshot.file] = ClubRulebook(_without_folders(rules), snapshot.file)
    return found


def _without_folders(rules: Ruleset) -> Ruleset:
    """A ruling cites a house rule's file. Where the server keeps it is nobody's business."""
    places = {key: place._replace(file=PureWindowsPath(place.file).name) for key, place in rules.document.keys.items()}
    return replace(rules, document=rules.document._replace(keys=places), cache={})

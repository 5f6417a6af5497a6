"""The rulesets that a ruleset extends."""

import os
from contextlib import suppress

from truco_rules.errors import RulesetError
from truco_rules.ruleset import Ruleset, load_ruleset
from truco_rules.ruleset.loader import BUILTIN_FOLDER, builtin_as_named_in


def is_builtin(rules: Ruleset) -> bool:
    return _is_builtin_file(rules.document.paths[0])


def _is_builtin_file(path: str) -> bool:
    return os.path.dirname(path) == os.path.realpath(BUILTIN_FOLDER)


def _as_typed(path: str) -> str:
    """The short way to name a file, since messages repeat it."""
    if _is_builtin_file(path):
        return os.path.splitext(os.path.basename(path))[0]
    short = path.removeprefix(os.path.join(os.getcwd(), ""))
    return short if os.path.splitext(short)[1] else path


def ancestors(rules: Ruleset) -> list[Ruleset]:
    """Nearest first. A file that only makes sense once it is extended is left out."""
    found = []
    for path in rules.document.paths[1:]:
        with suppress(RulesetError):
            found.append(load_ruleset(_as_typed(path)))
    return found


def builtin_base(rules: Ruleset) -> Ruleset | None:
    """The built-in ruleset that a house rule changes."""
    return None if is_builtin(rules) else next(filter(is_builtin, ancestors(rules)), None)


def header_for(rules: Ruleset, record: str) -> str:
    """How a record at this path names the ruleset."""
    if is_builtin(rules):
        return builtin_as_named_in(os.path.dirname(record), rules.name)
    file = rules.document.paths[0]
    with suppress(ValueError):  # on another drive
        file = os.path.relpath(file, os.path.dirname(os.path.realpath(record)))
    return file.replace(os.sep, "/")

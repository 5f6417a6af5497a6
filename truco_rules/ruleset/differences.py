"""The settings in which two rulesets differ."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from truco_rules.ruleset.model import Ruleset

_NOT_RULES = ("name", "about", "examples")


class Difference(NamedTuple):
    """One setting, or a whole section if only one ruleset has it. The value is None in a ruleset that lacks it."""

    key: str  # dotted, as a verdict cites it
    path: tuple[str, ...]
    a: Any
    b: Any


def differences(a: Ruleset, b: Ruleset) -> list[Difference]:
    """Compares the merged data with its defaults filled in. Lists are compared whole."""
    first, second = ({k: v for k, v in rules.document.data.items() if k not in _NOT_RULES} for rules in (a, b))
    return list(_between(first, second, ()))


def _between(a: Any, b: Any, path: tuple[str, ...]) -> Iterator[Difference]:
    if isinstance(a, dict) and isinstance(b, dict):
        for key in a | b:
            yield from _between(a.get(key), b.get(key), (*path, key))
    elif a != b:
        yield Difference(".".join(path), path, a, b)

"""Rulings with all that it takes to reproduce them."""

import hashlib
import json
import os
import shlex
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from truco_rules.club.sources import Source
from truco_rules.club.testimony.assuming import Supposed, suppose
from truco_rules.notation.meaning import interpret
from truco_rules.referee.files import RememberingLoader
from truco_rules.ruleset import Ruleset, builtin_names
from truco_rules.ruleset.loader import BUILTIN_FOLDER, builtin_as_named_in


class Dossier(NamedTuple):
    matches: Iterable[Supposed]
    record_hashes: dict[str, str]  # SHA-256 of each file that could be read
    override: Ruleset | None

    def command(self, supposed: Supposed, lang: str) -> str:
        words = ["truco", "referee", supposed.verdict.file, "--lang", lang]
        if rules := self.override:
            path = rules.document.paths[0] if rules.document.paths else ""
            shipped = rules.name in builtin_names() and os.path.dirname(path) == os.path.realpath(BUILTIN_FOLDER)
            words += ["--ruleset", builtin_as_named_in("", rules.name) if shipped else rules.document.keys[()].file]
        for given in dict.fromkeys(assumption.given for assumption in supposed.assumptions):
            words += ["--assume", given]
        return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    """In double quotes where every shell, Windows' too, reads them alike."""
    quoted = shlex.quote(word)
    return f'"{word}"' if quoted != word and set(word).isdisjoint('"$`\\!%') else quoted


def dossier(sources: Sequence[Source], rules: Ruleset | None, assumed: Sequence[str]) -> Dossier:
    load = RememberingLoader()
    matches = (interpret(record, rules, load) for source in sources for record in source.records())
    hashes = {source.path: hashlib.sha256(source.data).hexdigest() for source in sources if source.data is not None}
    return Dossier(suppose(matches, assumed), hashes, rules)


def ruleset_hash(rules: Ruleset) -> str:
    """SHA-256 of the settings in force, inherited ones too. Comments and layout do not change it."""
    aside = ("name", "about", "examples", "talk")
    settings = {key: value for key, value in rules.document.data.items() if key not in aside}
    # Bets are booked in the order listed, so that order counts too.
    return hashlib.sha256(json.dumps([list(settings["bets"]), settings], sort_keys=True).encode()).hexdigest()

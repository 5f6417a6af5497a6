"""A ruleset as it stood when a table was made. Its file may change or vanish; the game in play must not."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

import yaml

from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.ruleset import Ruleset, builtin_names, load_ruleset
from truco_rules.ruleset.loader import ruleset_from_text
from truco_rules.web.settings import DEFAULT_RULESET


class Snapshot(NamedTuple):
    rules: Ruleset
    text: str  # whole YAML, which extends nothing
    digest: str
    file: str  # where records look for it; empty for a ruleset that ships as it is

    @property
    def header(self) -> str:
        return self.file or self.rules.name


def _flattened(rules: Ruleset) -> str:
    settings = {key: value for key, value in rules.written.items() if key != "examples"}
    return yaml.safe_dump(settings | {"name": rules.name}, allow_unicode=True, sort_keys=False, default_flow_style=None)


class Snapshots:
    """Those on offer for new tables, and older ones that stored tables still play."""

    def __init__(self, house_rules: Iterable[Ruleset] = ()) -> None:
        self._known: dict[str, Snapshot] = {}
        self._as_given: dict[str, Ruleset] = {}
        shipped = {}
        for rules in map(load_ruleset, builtin_names()):
            text = _flattened(rules)
            shipped[rules.name] = self._known[text] = Snapshot(rules, text, sha256(text.encode()).hexdigest(), "")
        self.offered: dict[str, Snapshot] = {}
        for rules in house_rules:
            snapshot = self.of(rules.name, _flattened(rules))
            self._as_given[snapshot.digest] = rules
            if self.offered.setdefault(rules.name, snapshot) is not snapshot:
                raise TrucoError(say("table.same-ruleset-name", name=rules.name))
        self.default = next(iter(self.offered), DEFAULT_RULESET)
        self.offered |= {name: snapshot for name, snapshot in shipped.items() if name not in self.offered}

    def as_given(self, snapshot: Snapshot) -> Ruleset:
        """With what it extends, while its file is on offer, so that a rule sheet can mark the house rules."""
        return self._as_given.get(snapshot.digest, snapshot.rules)

    def with_digest(self, digest: str) -> Snapshot | None:
        return next((snapshot for snapshot in self._known.values() if snapshot.digest == digest), None)

    def of(self, name: str, text: str) -> Snapshot:
        if text not in self._known:
            digest = sha256(text.encode()).hexdigest()
            stem = "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in name)[:40]
            file = f"{stem.strip('-') or 'rules'}-{digest[:8]}.yaml"
            self._known[text] = Snapshot(ruleset_from_text(text, file), text, digest, file)
        return self._known[text]

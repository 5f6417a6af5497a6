"""A ruleset as one YAML file that extends nothing."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

import yaml

from truco_rules.bots.settings import settings_of
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import read_rank
from truco_rules.text import printable


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def _in_force(rules: Ruleset) -> dict[str, Any]:
    """Without the inherited entries that no longer apply, which in a file of its own would be mistakes."""
    data = deepcopy(rules.written)
    counted = {rules.bets[index].name for index in settings_of(rules).counts}
    _keep(data.get("bots", {}), "counts", counted.__contains__)
    _keep(data["deck"], "names", rules.deck.nicknames.__contains__)
    for bet in data["bets"].values():
        _keep(bet.get("count", {}), "values", lambda rank: bool(read_rank(rank, rules.deck.suits)))
    return data


def _keep(section: dict[str, Any], key: str, applies: Callable[[str], bool]) -> None:
    if key in section:
        section[key] = {name: value for name, value in section[key].items() if applies(name)}


def resolved_yaml(rules: Ruleset) -> str:
    data = {"format": rules.document.data["format"], "name": rules.written.get("name")} | _in_force(rules)
    data = {key: value for key, value in data.items() if value is not None}
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None, "width": 110}
    return printable(yaml.dump(data, Dumper=_Dumper, **options))

"""A ruleset as one YAML file that extends nothing."""

from typing import Any

import yaml

from truco_rules.ruleset import Ruleset
from truco_rules.text import printable


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def resolved_yaml(rules: Ruleset) -> str:
    data = {"format": rules.document.data["format"], "name": rules.written.get("name")} | rules.written
    data = {key: value for key, value in data.items() if value is not None}
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None, "width": 110}
    return printable(yaml.dump(data, Dumper=_Dumper, **options))

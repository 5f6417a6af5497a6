"""The rule behind a key that a verdict cites, in the words of the rule sheet."""

from typing import Any

import yaml

from truco_rules.messages import Message
from truco_rules.render.rule_sheet.parts import Rule, overlaps
from truco_rules.render.rule_sheet.sheet import sections_of
from truco_rules.ruleset import Ruleset


def rule_wording(rules: Ruleset, key: str) -> list[Message]:
    """The sentences that state exactly this setting; failing that, those on any part of it."""
    if "sheet-rules" not in rules.cache:
        rules.cache["sheet-rules"] = [rule for section in sections_of(rules) for rule in section.rules]
    sheet: list[Rule] = rules.cache["sheet-rules"]
    related = [rule for rule in sheet if overlaps(key, rule.keys[0])]
    related = related or [rule for rule in sheet if any(overlaps(key, stated) for stated in rule.keys)]
    return [rule.text for rule in [rule for rule in related if key in rule.keys] or related]


def setting_value(value: Any) -> str:
    """As it would be written in a ruleset, on one line."""
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=1e9)[1:-2]

"""The rule behind a key that a verdict cites, in the words of the rule sheet."""

from typing import Any

import yaml

from truco_rules.messages import Message, catalogue, say
from truco_rules.render.rule_sheet.parts import Rule, overlaps
from truco_rules.render.rule_sheet.sheet import sections_of
from truco_rules.ruleset import Ruleset

# Sections whose keys are a ruleset's own names, and what those name.
_NAMED_SECTIONS = {"bets": "bet", "calls": "call", "special_hands": "hand", "fouls": "foul", "conduct": "conduct"}


def rule_wording(rules: Ruleset, key: str) -> list[Message]:
    """The sentences that state exactly this setting; failing that, those on any part of it."""
    if "sheet-rules" not in rules.cache:
        rules.cache["sheet-rules"] = [rule for section in sections_of(rules) for rule in section.rules]
    sheet: list[Rule] = rules.cache["sheet-rules"]
    related = [rule for rule in sheet if overlaps(key, rule.keys[0])]
    related = related or [rule for rule in sheet if any(overlaps(key, stated) for stated in rule.keys)]
    return [rule.text for rule in [rule for rule in related if key in rule.keys] or related]


def setting_name(key: str) -> Message:
    """A heading for a rule, or for the nearest section above it that has one."""
    parts, names = key.split("."), dict[str, Message | str]()
    for at in range(1, len(parts)):
        if kind := _NAMED_SECTIONS.get(parts[at - 1]):
            names[kind], parts[at] = parts[at].replace("-", " ").capitalize(), "NAME"
    if "foul" in names:
        code, short = key.split(".")[1], catalogue("verdict", "en")
        names["foul"] = say(f"verdict.code-{code}" if f"code-{code}" in short else f"sheet.foul-{code}")
    sections = (".".join(parts[:end]) for end in range(len(parts), 0, -1))
    found = next((section for section in sections if section in catalogue("setting", "en")), None)
    return say(f"setting.{found}", **names) if found else say("sheet.title-other-settings")


def setting_value(value: Any) -> str:
    """As it would be written in a ruleset, on one line."""
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=1e9)[1:-2]

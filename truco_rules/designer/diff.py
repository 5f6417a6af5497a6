"""What differs between two rulesets, in the sentences of their rule sheets."""

import json
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from truco_rules.layout import Printer
from truco_rules.messages import Message, say
from truco_rules.render.rule_sheet.parts import Rule, Section, overlaps
from truco_rules.render.rule_sheet.sheet import sections_of
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.differences import Difference, differences
from truco_rules.text import printable, shorten


class Contrast(NamedTuple):
    section: Message
    keys: list[str]  # the settings behind it; none if it only follows from another change
    a: Message | None
    b: Message | None


def contrasts(a: Ruleset, b: Ruleset) -> list[Contrast]:
    settings = differences(a, b)
    first, second = ({section.key: section for section in sections_of(rules)} for rules in (a, b))
    found = []
    for key in _in_order(list(first), list(second)):
        title = (first.get(key) or second[key]).title
        old, new = _by_key(first.get(key)), _by_key(second.get(key))
        for name in _in_order(list(old), list(new)):
            pair = old.get(name), new.get(name)
            if len({rule and rule.text.text() for rule in pair}) > 1:
                stated = [key for rule in pair if rule for key in rule.keys]
                keys = [d.key for d in settings if any(overlaps(d.key, key) for key in stated)]
                found.append(Contrast(title, keys, *_wordings(*pair)))
    told = {key for contrast in found for key in contrast.keys}
    return found + [_bare(setting) for setting in settings if setting.key not in told]


def _wordings(old: Rule | None, new: Rule | None) -> tuple[Message | None, Message | None]:
    """Of two long lists, such as rankings, only the items that differ are kept."""
    if not (old and new and old.listing and new.listing):
        return old.text if old else None, new.text if new else None
    items = old.listing.items, new.listing.items
    before, after = ([item.text() for item in shown] for shown in (old.steps or items[0], new.steps or items[1]))
    # A place in a ranking means little without its neighbours.
    groups = SequenceMatcher(None, before, after).get_grouped_opcodes(1 if old.steps else 0)
    spans = [(range(group[0][1], group[-1][2]), range(group[0][3], group[-1][4])) for group in groups]
    first, second = (_elided(items[side], {index for span in spans for index in span[side]}) for side in (0, 1))
    return say(f"sheet.{old.listing.wording}", items=first), say(f"sheet.{new.listing.wording}", items=second)


def _elided(items: Sequence[Message], kept: set[int]) -> list[Message | str]:
    return [
        item if index in kept else "…" for index, item in enumerate(items) if not index or kept & {index, index - 1}
    ]


def _by_key(section: Section | None) -> dict[str, Rule]:
    return {rule.keys[0]: rule for rule in section.rules} if section else {}


def _in_order(first: list[str], second: list[str]) -> list[str]:
    """Both lists in one, each item that only the second has following its neighbour there."""
    merged = list(first)
    for index, key in enumerate(second):
        if key not in merged:
            merged.insert(merged.index(second[index - 1]) + 1 if index else 0, key)
    return merged


def _bare(setting: Difference) -> Contrast:
    """A setting that changes no sentence, because it has no effect here or is no rule of play."""

    def shown(value: object) -> Message | None:
        text = shorten(json.dumps(value, ensure_ascii=False), 200)
        return None if value is None else say("sheet.setting", key=setting.key, value=text)

    return Contrast(say("sheet.title-other-settings"), [setting.key], shown(setting.a), shown(setting.b))


def diff_lines(a: Ruleset, b: Ruleset, out: Printer) -> list[str]:
    found = contrasts(a, b)
    if not found:
        return out.paragraph(say("sheet.no-difference", a=a.name, b=b.name))
    lines = [
        out.style(printable(f"- {a.title} ({a.document.keys[()].file})"), "bad"),
        out.style(printable(f"+ {b.title} ({b.document.keys[()].file})"), "good"),
    ]
    section: Message | None = None
    cited: list[str] | None = None
    for contrast in found:
        if contrast.section != section:
            section, cited = contrast.section, None
            lines += ["", out.style(printable(section.text(out.lang)), "title")]
        if contrast.keys != cited:
            cited = contrast.keys
            keys = ", ".join(cited[:3]) + ", …" * (len(cited) > 3)
            lines += out.paragraph(keys or say("sheet.follows-from-others"), "faint", "  ")
        lines += out.paragraph(contrast.a, "bad", "    - ") if contrast.a else []
        lines += out.paragraph(contrast.b, "good", "    + ") if contrast.b else []
    return lines


def diff_to_dict(a: Ruleset, b: Ruleset, lang: str) -> dict[str, Any]:
    return {
        "a": a.name,
        "b": b.name,
        "settings": [{"key": d.key, "a": d.a, "b": d.b} for d in differences(a, b)],
        "rules": [
            {"section": c.section.text(lang), "keys": c.keys, "a": c.a and c.a.text(lang), "b": c.b and c.b.text(lang)}
            for c in contrasts(a, b)
        ],
    }

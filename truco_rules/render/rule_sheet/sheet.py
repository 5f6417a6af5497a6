"""A ruleset in plain words, written from its data alone."""

from collections.abc import Sequence
from typing import NamedTuple

from truco_rules.messages import Message, say
from truco_rules.render.rule_sheet import game
from truco_rules.render.rule_sheet.bets import bet_section
from truco_rules.render.rule_sheet.cards import card_rules
from truco_rules.render.rule_sheet.parts import Rule, Section, overlaps
from truco_rules.render.rule_sheet.signals import talk_rules
from truco_rules.render.rule_sheet.tricks import trick_rules
from truco_rules.render.ruleset_list import ruleset_summary
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.lineage import builtin_base, is_builtin
from truco_rules.ruleset.model import Bet

_OWN_CHOICE, _HOUSE_RULE = say("sheet.mark-own-choice"), say("sheet.mark-house-rule")


class RuleSheet(NamedTuple):
    title: str
    summary: str
    notes: list[Message]  # what a reader should know first
    sections: list[Section]
    sources: list[str]
    suits: str


def sections_of(rules: Ruleset, lang: str | None = None) -> list[Section]:
    """For readers of a language, it has worked counts, and lacks the words of other languages."""

    def section(key: str, statements: list[Rule], *columns: str) -> Section:
        return Section(key, say(f"sheet.title-{key}"), statements, tuple(say(f"sheet.column-{c}") for c in columns))

    sections = [
        section("game", [*game.game_rules(rules)]),
        section("cards", [*card_rules(rules, lang)]),
        section("tricks", [*trick_rules(rules)]),
        *(bet_section(rules, bet, lang) for bet in rules.bets),
        section("answers", [*game.answer_rules(rules)]),
        section("talk", [*talk_rules(rules, with_live_table=not lang)]),
        section("special-hands", [*game.special_rules(rules)]),
        section("duels", [*game.duel_rules(rules)]),
        section("fouls", [*game.foul_rules(rules)], "foul", "penalty"),
        section("series", [*game.series_rules(rules)] if "series" in rules.written or not lang else []),
        section("articles", [*game.article_rules(rules, with_bare_numbers=not lang)]),
    ]
    return [section for section in sections if section.rules]


def rule_sheet(rules: Ruleset, lang: str) -> RuleSheet:
    base, about = builtin_base(rules), rules.document.data["about"]
    own_choices = about["own_choices"]
    inherited = {rule.keys[0]: rule.text.text() for part in sections_of(base or rules, lang) for rule in part.rules}

    def marked(rule: Rule) -> Rule:
        if rule.keys[0].startswith("articles."):
            return rule
        marks = []
        if inherited.get(rule.keys[0]) != rule.text.text():
            marks.append(_HOUSE_RULE)
        elif any(overlaps(key, chosen) for key in rule.keys if not key.endswith(".say") for chosen in own_choices):
            marks.append(_OWN_CHOICE)
        stated = rule.keys[:1] if rule.listing else rule.keys
        numbers = {a.number: None for key, a in rules.articles.items() if any(overlaps(key, k) for k in stated)}
        return rule._replace(marks=(*marks, *(say("sheet.mark-article", number=n) for n in numbers if n)))

    sections = [part._replace(rules=list(map(marked, part.rules))) for part in sections_of(rules, lang)]
    used = [mark for part in sections for rule in part.rules for mark in rule.marks]
    based = base.document.data["about"] if base else {}
    notes = [
        say("sheet.note-base", base=base.title) if base else None,
        say("sheet.note-house-rule", mark=_HOUSE_RULE) if _HOUSE_RULE in used else None,
        say("sheet.note-own-choice", mark=_OWN_CHOICE) if _OWN_CHOICE in used else None,
        say("sheet.note-few-sources") if about["few_sources"] or based.get("few_sources") else None,
    ]
    summary = ruleset_summary(rules, lang)["summary"] if is_builtin(rules) else about.get("summary", "")
    sources = [*about["sources"], *based.get("sources", ())]
    sections = list(map(_with_marked_title, sections))
    sections = _said_once(_said_once(sections, rules.bets, "every-bet"), rules.bets[1:], "every-side-bet")
    return RuleSheet(rules.title, summary, [note for note in notes if note], sections, sources, rules.deck.suits)


def _with_marked_title(section: Section) -> Section:
    """A mark that all its rules bear is put once, on the title."""
    first, *others = section.rules
    shared = [mark for mark in first.marks if others and all(mark in rule.marks for rule in others)]
    if not shared:
        return section
    rules = [rule._replace(marks=tuple(mark for mark in rule.marks if mark not in shared)) for rule in section.rules]
    return section._replace(title=say("sheet.aside", text=section.title, aside=shared), rules=rules)


def _said_once(sections: list[Section], bets: Sequence[Bet], key: str) -> list[Section]:
    """With what these bets all say alike moved to a section of its own, after the last of them."""
    places = [place for place, section in enumerate(sections) if section.key in {bet.key for bet in bets}]
    if len(places) < 2:
        return sections
    stated = [[(rule.text, rule.marks) for rule in sections[place].rules if rule.general] for place in places]
    shared = [wording for wording in stated[0] if all(wording in others for others in stated)]
    common = [rule for rule in sections[places[0]].rules if (rule.text, rule.marks) in shared]
    sections = [
        section._replace(rules=[r for r in section.rules if place not in places or (r.text, r.marks) not in shared])
        for place, section in enumerate(sections)
    ]
    if common:
        sections.insert(places[-1] + 1, Section(key, say(f"sheet.title-{key}"), common))
    return sections

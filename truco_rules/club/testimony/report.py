"""A verdict that rests on assumptions, which it states before anything else."""

from typing import Any

from truco_rules.club.testimony.assuming import Assumption, Supposed
from truco_rules.layout import Style, hanging
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.notation.writer import write_statement
from truco_rules.referee import verdict_wording as wording
from truco_rules.referee.verdict_json import verdict_to_dict
from truco_rules.referee.verdict_text import verdict_lines


def assumption_message(assumption: Assumption) -> Message:
    statement, hand = assumption.statement, assumption.hand
    old = [say("desk.quoted", statement=_in_own_words(s), line=s.line) for s in assumption.replaced]
    if hand is None:
        where, added = say("desk.in-header"), "desk.added-header"
    else:
        where = say("desk.in-trick" if assumption.trick else "desk.in-hand", hand=hand, trick=assumption.trick)
        added = "desk.added"
    key = "desk.merged" if assumption.merged else "desk.replaced" if old else added
    return sentences(
        say(key, where=where, statement=_in_own_words(statement), old=old, line=statement.line),
        say("desk.short-deal", n=assumption.cards_missing) if assumption.cards_missing else None,
    )


def _in_own_words(statement: Statement) -> Message | str:
    """With the keyword that the reader would type."""
    kind, who, text = statement.kind, statement.who, statement.text
    if kind == StatementKind.ACTION:
        return write_statement(statement)
    keyword = say(f"blank.{who if kind == StatementKind.HEADER else kind}")
    if kind == StatementKind.VOID:
        return keyword
    if kind in (StatementKind.DEAL, StatementKind.AWARD):
        return say("desk.named-statement", keyword=keyword, name=who, text=text)
    is_tie = kind == StatementKind.TRICK and text == "tie"
    return say("desk.statement", keyword=keyword, text=say("blank.tie") if is_tie else text)


def caution(supposed: Supposed) -> Message | None:
    return say("desk.clash", lines=supposed.clashes) if supposed.clashes else None


def without_assumptions(supposed: Supposed) -> Message:
    recorded = supposed.as_recorded
    return sentences(say("desk.as-recorded"), wording.ruling(recorded), wording.summary(recorded))


def supposed_lines(supposed: Supposed, lang: str, width: int, style: Style) -> list[str]:
    heading, *rest = verdict_lines(supposed.verdict, lang, width, style)
    if not supposed.assumptions:
        return [heading, *rest]
    stated = hanging("", say("desk.assuming").text(lang), width)
    for assumption in supposed.assumptions:
        stated += hanging("  - ", assumption_message(assumption).text(lang), width)
    if clash := caution(supposed):
        stated += hanging("", clash.text(lang), width)
    otherwise = hanging("", without_assumptions(supposed).text(lang), width)
    return [heading, *(style(line, "doubt") for line in stated), "", *rest, "", *otherwise]


def supposed_to_dict(supposed: Supposed, lang: str) -> dict[str, Any]:
    fields = verdict_to_dict(supposed.verdict, lang)
    if supposed.assumptions:
        recorded = verdict_to_dict(supposed.as_recorded, lang)
        fields["assumed"] = [_assumption(assumption, lang) for assumption in supposed.assumptions]
        fields["clashes"] = supposed.clashes
        fields["as_recorded"] = {key: recorded[key] for key in ("status", "score", "winner")}
    return fields


def _assumption(assumption: Assumption, lang: str) -> dict[str, Any]:
    return {
        "given": assumption.given,
        "statement": write_statement(assumption.statement),
        "hand": assumption.hand,
        "line": assumption.statement.line,
        "replaces": [{"line": old.line, "statement": write_statement(old)} for old in assumption.replaced],
        "merged": assumption.merged,
        "text": assumption_message(assumption).text(lang),
    }

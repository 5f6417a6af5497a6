"""A draft is the text of one record. Here it is started, read, and changed where that takes the notation."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from truco_rules.club.testimony.assuming import suppose
from truco_rules.errors import Problem, TrucoError
from truco_rules.messages import say
from truco_rules.notation.header import with_rule_tags
from truco_rules.notation.meaning import Match, interpret
from truco_rules.notation.reader import parse_records
from truco_rules.notation.record import Record, Statement, StatementKind
from truco_rules.notation.writer import write_record, write_statement
from truco_rules.play.seats import checked_name
from truco_rules.ruleset import Ruleset
from truco_rules.text import fold, shorten
from truco_rules.web.desk.shelf import Shelf


class Opening(NamedTuple):
    rulebook: str
    names: Sequence[str]
    solo: bool
    score: str
    target: str  # empty for the rulebook's own
    hand: str  # the line that starts it


def started(opening: Opening, shelf: Shelf, lang: str) -> str:
    """Raises `TrucoError` if no game can start so."""
    names: list[str] = []
    for typed in opening.names:
        names.append(checked_name(typed, names))
    settings = {
        "ruleset": opening.rulebook,
        "players": ", ".join(names),
        "sides": say("blank.solo").text(lang) * opening.solo,
        "score": opening.score,
        "target": opening.target,
    }
    header = [Statement(StatementKind.HEADER, name, value) for name, value in settings.items() if value]
    text = f"{write_record(Record(header), lang)}\n{opening.hand}\n"
    _insist(read_draft(text, shelf).problems)
    return text


def one_record(text: str) -> Record:
    """Raises `TrucoError` if there are more."""
    record, *others = parse_records(text)
    if others:
        raise TrucoError(say("phone.one-match", line=others[0].line))
    record = with_rule_tags(record)
    players = record.setting("players") or record.setting("teams")
    stem = "-".join(re.findall("[a-z0-9]+", fold(players.text if players else "")))[:60]
    return replace(record, file=f"{stem or 'desk'}.truco")


def rulebook_of(record: Record, shelf: Shelf) -> str | None:
    named = record.setting("ruleset")
    return shelf.find(named.text) if named else None


def read_draft(text: str, shelf: Shelf) -> Match:
    record = one_record(text)
    if name := rulebook_of(record, shelf):
        return interpret(record, shelf[name])
    if named := record.setting("ruleset"):
        problem = named.problem(say("phone.unknown-rulebook", name=shorten(named.text)), named.text)
    else:
        problem = Problem(say("phone.no-rulebook"), record.line, 1)
    return Match(record, None, None, [], [problem], None)


def under_rulebook(text: str, name: str, rules: Ruleset, lang: str) -> str:
    """Only the `ruleset:` line changes, unless it shares its line or has tags that choose a variant."""
    record, chosen = one_record(text), Statement(StatementKind.HEADER, "ruleset", name)
    old, lines = record.setting("ruleset"), text.split("\n")
    at = old.line - 1 if old else next((s.line - 1 for s in record.header if s.kind != StatementKind.TITLE), 0)
    lines[at : at + bool(old)] = [write_statement(chosen, record.language or lang)]
    edited = "\n".join(lines)
    header = [replace(s, text=name) if s is old else s for s in record.header]
    if old is None or one_record(edited) == replace(record, header=header):
        return edited
    _insist(interpret(record, rules).problems)
    return write_record(replace(record, header=header), record.language or lang)


def with_testimony(text: str, testimony: str, shelf: Shelf, lang: str) -> str:
    """Written into the record and marked as testimony, so that the text alone gives the new ruling."""
    match = read_draft(text, shelf)
    _insist(match.problems)
    (supposed,) = suppose([match], [testimony])
    for assumption in supposed.assumptions:
        old = [write_statement(statement, lang) for statement in assumption.replaced]
        mark = say("phone.testimony-instead", old=old) if old else say("phone.testimony")
        kept = [statement.remark for statement in assumption.replaced if statement.remark]
        assumption.statement.remark = " ".join([f"# {mark.text(lang)}", *kept])
        assumption.statement.comments = sum((statement.comments for statement in assumption.replaced), ())
    return write_record(supposed.verdict.match.record, match.record.language or lang)


def _insist(problems: Sequence[Problem]) -> None:
    if problems:
        raise TrucoError(*(problem.message for problem in problems))

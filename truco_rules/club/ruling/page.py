"""Rulings as one self-contained page, to print or to send to a phone."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from truco_rules.club.ruling.dossier import Dossier, ruleset_hash
from truco_rules.club.ruling.lines import RecordLine, record_lines
from truco_rules.club.testimony.assuming import Supposed
from truco_rules.club.testimony.report import assumption_message, caution, without_assumptions
from truco_rules.engine.actions import Code
from truco_rules.messages import Message
from truco_rules.notation.record import StatementKind
from truco_rules.referee import verdict_wording as wording
from truco_rules.referee.verdict import Finding, Verdict
from truco_rules.render.cited_rules import rule_wording
from truco_rules.render.pages import render
from truco_rules.ruleset.model import Article


class QuotedRule(NamedTuple):
    key: str
    wording: list[Message]
    article: Article | None
    place: str  # the file and line of a house rule


def ruling_page(case: Dossier, lang: str) -> str:
    matches = [_match(case, supposed, f"m{number}", lang) for number, supposed in enumerate(case.matches, 1)]
    return render("club/ruling/ruling.html", lang, matches=matches, wording=wording)


def _match(case: Dossier, supposed: Supposed, anchor: str, lang: str) -> dict[str, object]:
    verdict = supposed.verdict
    record, rules = verdict.match.record, verdict.match.rules
    hands = record_lines(supposed, lang)
    lines = {line.number: line for hand in hands for line in hand}
    return {
        "anchor": anchor,
        "verdict": verdict,
        "rules": rules,
        "file": wording.file_name(verdict, lang),
        "sides": wording.side_labels(verdict),
        "titles": [statement.text for statement in record.header if statement.kind == StatementKind.TITLE],
        "header_notes": _header_notes(verdict),
        "tags": record.tags,
        "assumed": [assumption_message(assumption) for assumption in supposed.assumptions],
        "caution": caution(supposed),
        "as_recorded": without_assumptions(supposed),
        "findings": [(finding, _disputed(finding, lines)) for finding in verdict.findings],
        "hands": list(zip_longest(verdict.match.hands, verdict.hands, hands)) if hands else [],
        "quoted": {rule.key: rule for rule in _quoted_rules(verdict)},
        "record_hash": case.record_hashes.get(verdict.file),
        "ruleset_hash": rules and ruleset_hash(rules),
        "command": case.command(supposed, lang),
    }


def _header_notes(verdict: Verdict) -> list[str]:
    notes = [
        note
        for s in verdict.match.record.header
        for note in (*s.comments, s.text if s.kind in (StatementKind.COMMENT, StatementKind.REMARK) else s.remark)
    ]
    return [note.lstrip("# ") for note in notes if note.lstrip("# ")]


def _disputed(finding: Finding, lines: dict[int, RecordLine]) -> RecordLine | None:
    """A doubt is about a whole hand, so it has no line to show."""
    return None if finding.code == Code.UNDETERMINED else lines.get(finding.line)


def _quoted_rules(verdict: Verdict) -> Iterator[QuotedRule]:
    rules = verdict.match.rules
    if rules is None:
        return
    cited: list[str | None] = []
    for finding in verdict.findings:
        penalty = f"fouls.{finding.code}"
        cited += [finding.rule, penalty if finding.code in rules.remedies or penalty in rules.articles else None]
    cited += [award.rule for hand in verdict.hands for award in hand.awards]
    for key in dict.fromkeys(filter(None, cited)):
        place, article, section = rules.where(key), rules.article(key), key.rpartition(".")[0]
        stated = rule_wording(rules, key) or (rule_wording(rules, section) if section else [])
        if stated or article:
            yield QuotedRule(key, stated, article, f"{place.file}:{place.line}" if place and not place.builtin else "")

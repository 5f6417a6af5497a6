"""Rulings as one self-contained page, to print or to send to a phone."""

from collections.abc import Iterator
from itertools import zip_longest

from truco_rules.club.ruling.deciding import Deciding, deciding_cards
from truco_rules.club.ruling.dossier import Dossier, ruleset_hash
from truco_rules.club.ruling.lines import RecordLine, record_lines
from truco_rules.club.ruling.quoted import article_on, quoted_rules
from truco_rules.club.testimony.assuming import Supposed
from truco_rules.club.testimony.report import assumption_message, caution, without_assumptions
from truco_rules.engine.actions import Code
from truco_rules.messages import say
from truco_rules.notation.record import StatementKind
from truco_rules.referee import verdict_wording as wording
from truco_rules.referee.verdict import Finding, Verdict
from truco_rules.render.card_art import card_svg
from truco_rules.render.pages import render_in_parts
from truco_rules.text import printable


def ruling_page(case: Dossier, lang: str) -> Iterator[str]:
    """In parts, one match at a time."""
    matches = (_match(case, supposed, f"m{number}", lang) for number, supposed in enumerate(case.matches, 1))
    helpers = {"wording": wording, "article_on": article_on, "card_svg": card_svg}
    return render_in_parts("club/ruling/ruling.html", lang, matches=matches, **helpers)


def _match(case: Dossier, supposed: Supposed, anchor: str, lang: str) -> dict[str, object]:
    verdict = supposed.verdict
    record, rules = verdict.match.record, verdict.match.rules
    hands = record_lines(supposed, lang)
    lines = {line.number: line for hand in hands for line in hand}
    deciding, asked = _deciding(verdict), {hand.line: hand.questions for hand in verdict.hands}
    versus = f" {say('verdict.versus').text(lang)} ".join(wording.side_labels(verdict))
    return {
        "running_head": _css_text(" · ".join(filter(None, (say("page.title").text(lang), versus)))),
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
        "findings": [
            (f, _disputed(f, lines), deciding.get(id(f)), asked.get(f.line, []) if f.code == Code.UNDETERMINED else [])
            for f in verdict.findings
        ],
        "hands": list(zip_longest(verdict.match.hands, verdict.hands, hands)) if hands else [],
        "quoted": {rule.key: rule for rule in quoted_rules(verdict)},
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


def _deciding(verdict: Verdict) -> dict[int, Deciding]:
    """By the identity of each finding."""
    table = verdict.match.scoreboard
    return {
        id(finding): deciding_cards(finding, hand, judged, table)
        for hand, judged in zip(verdict.match.hands, verdict.hands, strict=False)
        for finding in judged.findings
        if table
    }


def _css_text(text: str) -> str:
    """For a string in a style sheet, where nothing else escapes it."""
    return "".join(c if c.isalnum() else f"\\{ord(c):06x} " for c in printable(text))

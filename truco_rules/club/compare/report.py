"""One record under several rulebooks, for people and for programs."""

import textwrap
from itertools import zip_longest
from typing import Any

from truco_rules.club.compare.comparison import Comparison, Disagreement
from truco_rules.club.compare.divergence import Decision, decisions
from truco_rules.club.trick_ends import trick_taken
from truco_rules.layout import Style, hanging
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.writer import write_statement
from truco_rules.referee import verdict_wording as wording
from truco_rules.referee.verdict import Verdict
from truco_rules.referee.verdict_json import verdict_to_dict
from truco_rules.referee.verdict_text import verdict_lines
from truco_rules.render.cited_rules import rule_wording, setting_name, setting_value
from truco_rules.render.columns import aligned
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.differences import Difference
from truco_rules.text import dashed, printable, shorten, tidy

_ROWS_SHOWN = 25
_NARROWEST_COLUMN = 14
_VALUE_LENGTH = 100
_SENTENCES_SHOWN = 2

# A label, and under each ruleset some short texts.
Row = tuple[str, list[list[str]]]


def comparison_lines(comparison: Comparison, lang: str, width: int, style: Style) -> list[str]:
    if comparison.is_unreadable:
        return verdict_lines(comparison.verdicts[0], lang, width, style)
    judged = next(verdict for verdict in comparison.verdicts if verdict.score is not None)
    record = judged.match.record
    file = wording.file_name(judged, lang)
    versus = f" {say('verdict.versus').text(lang)} ".join(wording.side_labels(judged))
    lines = [style(printable(f"{file}{f':{record.line}' if record.line > 1 else ''} · {versus}"), "faint")]
    lines += [style(line, "title") for line in hanging("", _headline(comparison).text(lang), width)]
    lines += ["", *_side_by_side(comparison.labels, _rows(comparison, lang), width, style)]
    if (more := len(comparison.lines) - _ROWS_SHOWN) > 0:
        lines += hanging("", say("compare.more-lines", n=more).text(lang), width)
    for label, verdict in zip(comparison.labels, comparison.verdicts, strict=True):
        if assumed := next(filter(None, (hand.turn_up_note for hand in verdict.hands)), None):
            lines += ["", *hanging("", say("common.located", place=label, problem=assumed).text(lang), width)]
    for disagreement in comparison.disagreements:
        lines += ["", *_disagreement_lines(comparison, disagreement, lang, width, style)]
    return lines


def _headline(comparison: Comparison) -> Message:
    if not comparison.disagreements:
        return say("compare.agree")
    same = len({(verdict.score, verdict.winner) for verdict in comparison.verdicts}) == 1
    return say("compare.part-same-score" if same else "compare.part", line=comparison.disagreements[0].line)


def _rows(comparison: Comparison, lang: str) -> list[Row]:
    verdicts = comparison.verdicts
    rows: list[Row] = [
        (say("compare.score").text(lang), [_scores(verdict) for verdict in verdicts]),
        (say("compare.status").text(lang), [[say(f"compare.status-{v.status}").text(lang)] for v in verdicts]),
    ]
    decided = [decisions(verdict) for verdict in verdicts]
    for line in comparison.lines[:_ROWS_SHOWN]:
        cells = [
            [_in_brief(decision, verdict).text(lang) for decision in found if decision.line == line]
            for verdict, found in zip(verdicts, decided, strict=True)
        ]
        rows.append((say("compare.line", line=line).text(lang), cells))
    return rows


def _scores(verdict: Verdict) -> list[str]:
    scores = zip(wording.side_labels(verdict), verdict.score or (), strict=False)
    return [", ".join(f"{label} {points}" for label, points in scores)] if verdict.score else []


def _side_by_side(labels: list[str], rows: list[Row], width: int, style: Style) -> list[str]:
    column = (width - max(len(label) for label, _ in rows)) // len(labels) - 2
    if column < _NARROWEST_COLUMN:
        return [
            line
            for label, cells in rows
            for line in (style(label, "title"), *_by_ruleset(labels, ["; ".join(c) or "—" for c in cells], width))
        ]

    def wrapped(label: str, cells: list[list[str]]) -> list[tuple[str, ...]]:
        folded = [[part for text in cell or ["—"] for part in textwrap.wrap(text, column)] for cell in cells]
        return list(zip_longest([label], *folded, fillvalue=""))

    heading = wrapped("", [[label] for label in labels])
    lines = aligned([*heading, *(part for row in rows for part in wrapped(*row))], left=range(len(labels) + 1))
    return [style(line, "title") if n < len(heading) else line for n, line in enumerate(lines)]


def _by_ruleset(labels: list[str], texts: list[str], width: int, indent: str = "  ") -> list[str]:
    column = max(map(len, labels))
    pairs = zip(labels, texts, strict=True)
    return [line for label, text in pairs for line in hanging(f"{indent}{label:<{column}}  ", text, width)]


def _in_brief(decision: Decision, verdict: Verdict) -> Message:
    labels = wording.side_labels(verdict)
    what: tuple[Any, ...] = decision.what
    if decision.kind == "finding":
        code = say(f"verdict.code-{what[0]}")
        return say("compare.finding", finding=code, player=what[1]) if what[1] else code
    if decision.kind == "award":
        return say("verdict.award", side=labels[what[0]], points=f"{what[1]:+}", bet=decision.bet)
    if decision.kind == "trick":
        return trick_taken(what[0], what[1], labels)
    if decision.kind == "winner":
        return say("compare.winner", side=labels[what[0]])
    return say(f"compare.{decision.kind}", names=what, score=dashed(what))


def _decided_at(verdict: Verdict, line: int) -> Message:
    parts: list[Message] = []
    for decision in decisions(verdict):
        if decision.line == line:
            parts.append(say("compare.sentence", text=_in_brief(decision, verdict)))
            # A penalty has the same reason as its finding.
            parts += [decision.reason] if decision.reason and decision.reason not in parts else []
    return sentences(*parts) if parts else say("compare.nothing-here" if verdict.score else "compare.reads-this")


def _source(verdict: Verdict, line: int) -> str:
    record = verdict.match.record
    statements = [*record.header, *(s for hand in record.hands for s in (hand.opening, *hand.statements))]
    return next((tidy(s.source.partition("#")[0]) or write_statement(s) for s in statements if s.line == line), "")


def _disagreement_lines(comparison: Comparison, found: Disagreement, lang: str, width: int, style: Style) -> list[str]:
    labels = [comparison.labels[index] for index in (0, found.other)]
    verdicts = [comparison.verdicts[index] for index in (0, found.other)]
    title = say("compare.pair-parts", names=labels, line=found.line, source=shorten(_source(verdicts[0], found.line)))
    lines = [style(line, "title") for line in hanging("", title.text(lang), width)]
    lines += _by_ruleset(labels, [_decided_at(verdict, found.line).text(lang) for verdict in verdicts], width)
    said: set[str] = set()
    for message, settings in ((_cause(comparison, found), found.cause.settings), (say("compare.later"), found.later)):
        if settings:
            lines += ["", *(style(line, "doubt") for line in hanging("", message.text(lang), width))]
        for setting in settings:
            values = _values(verdicts, setting, lang, said)
            lines += [*hanging("  ", _named(setting).text(lang), width), *_by_ruleset(labels, values, width, "    ")]
    return lines


def _named(setting: Difference) -> Message:
    return say("compare.setting", name=setting_name(setting.key), key=setting.key)


def _cause(comparison: Comparison, found: Disagreement) -> Message:
    changed, other = comparison.labels[0], comparison.labels[found.other]
    if found.cause.reverse:
        changed, other = other, changed
    keys, along = (list(map(_named, settings)) for settings in (found.cause.settings, found.cause.along))
    wording_key = "compare.cause-along" if along else f"compare.cause-{found.cause.kind}"
    return say(wording_key, keys=keys, n=len(keys), along=along, changed=changed, other=other)


def _values(verdicts: list[Verdict], setting: Difference, lang: str, said: set[str]) -> list[str]:
    """The setting in each ruleset: its value, where it is set, and its plain words, unless already `said`."""
    rulesets = [verdict.match.rules for verdict in verdicts if verdict.match.rules]
    stated = [[text.text(lang) for text in rule_wording(rules, setting.key)] for rules in rulesets]
    values = []
    for rules, value, own, rival in zip(rulesets, (setting.a, setting.b), stated, stated[::-1], strict=True):
        plainly = [text for text in own if text not in rival][:_SENTENCES_SHOWN]
        plainly = [text for text in plainly if text not in said]
        said.update(plainly)
        values.append(" ".join([_value(rules, setting, value, lang) + ("." if plainly else ""), *plainly]))
    return values


def _value(rules: Ruleset, setting: Difference, value: Any, lang: str) -> str:
    if value is None:
        return say("compare.not-set").text(lang)
    place = rules.where(setting.key)
    origin = f"{place.file}:{place.line}" if place else say("compare.default").text(lang)
    return f"{shorten(setting_value(_as_written(rules, setting, value)), _VALUE_LENGTH)} ({origin})"


def _as_written(rules: Ruleset, setting: Difference, default: Any) -> Any:
    """A whole section reads better without the defaults that fill it out."""
    value: Any = rules.written
    for key in setting.path:
        if key not in value:
            return default
        value = value[key]
    return value


def comparison_to_dict(comparison: Comparison, lang: str) -> dict[str, Any]:
    record, disagreements = comparison.verdicts[0].match.record, comparison.disagreements
    return {
        "file": record.file,
        "line": record.line,
        "rulesets": comparison.labels,
        "agree": None if comparison.is_unreadable else not disagreements,
        "first_line": disagreements[0].line if disagreements else None,
        "lines": comparison.lines,
        "partings": [_disagreement_to_dict(comparison, found, lang) for found in disagreements],
        "verdicts": [verdict_to_dict(verdict, lang) for verdict in comparison.verdicts],
    }


def _disagreement_to_dict(comparison: Comparison, found: Disagreement, lang: str) -> dict[str, Any]:
    def listed(settings: list[Difference]) -> list[dict[str, Any]]:
        return [{"key": setting.key, "values": [setting.a, setting.b]} for setting in settings]

    pair = (0, found.other)
    return {
        "rulesets": [comparison.labels[index] for index in pair],
        "line": found.line,
        "rulings": [_decided_at(comparison.verdicts[index], found.line).text(lang) for index in pair],
        "cause": found.cause.kind,
        "settings": listed(found.cause.settings),
        "along_with": [setting.key for setting in found.cause.along],
        "changed_in": comparison.labels[found.other if found.cause.reverse else 0],
        "later_settings": listed(found.later),
        "text": _cause(comparison, found).text(lang),
    }

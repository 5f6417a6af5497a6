"""Example hands: those of a ruleset itself, and those that it inherits and may rule differently."""

import linecache
import os
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from truco_rules.engine.actions import Code
from truco_rules.errors import Problem
from truco_rules.messages import say
from truco_rules.notation.reader import parse_records
from truco_rules.notation.record import HandRecord, Record, StatementKind
from truco_rules.referee.files import records_in
from truco_rules.referee.match import referee
from truco_rules.referee.verdict import Verdict
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.lineage import ancestors, is_builtin
from truco_rules.ruleset.source import Place

Score = tuple[int, ...]

_IMPOSSIBLE_PLAY = (
    Code.MISDEAL,
    Code.REVOKE,
    Code.OUT_OF_TURN,
    Code.HAND_OVER,
    Code.CARD_NOT_HELD,
    Code.TRICK_MISMATCH,
)


class Example(NamedTuple):
    name: str
    file: str
    line: int
    record: Record
    score: Score | None  # None where the record's own `result:` lines say what to expect
    findings: tuple[str, ...]


class Trial(NamedTuple):
    """An example under its own ruleset. The scores are the first pair that disagree, or else the last."""

    example: Example
    verdict: Verdict
    expected: Score | None
    got: Score | None

    @property
    def findings(self) -> tuple[str, ...]:
        return tuple(code for code in codes(self.verdict) if code != "score-mismatch" or self.example.score)

    @property
    def passed(self) -> bool:
        return self.got is not None and self.got == self.expected and self.findings == self.example.findings


class Change(NamedTuple):
    """An inherited example, as the extended ruleset rules it and as this one does."""

    example: Example
    before: Verdict
    after: Verdict

    @property
    def applies(self) -> bool:
        """Not if its cards, calls or order of play are no longer possible, so that it shows nothing of the scoring."""
        new = set(codes(self.after)) - set(codes(self.before))
        return self.after.score is not None and new.isdisjoint(_IMPOSSIBLE_PLAY)


def codes(verdict: Verdict) -> tuple[str, ...]:
    return tuple(finding.code for finding in verdict.findings)


def examples_of(rules: Ruleset) -> list[Example]:
    return [*_written_inside(rules), *_written_beside(rules)]


def _written_inside(rules: Ruleset) -> Iterator[Example]:
    for index, entry in enumerate(rules.document.data.get("examples", ())):
        start, place = (rules.document.place(path) for path in (("examples", index), ("examples", index, "record")))
        record, *more = parse_records(_in_place(entry["record"], place), place.file) or [Record()]
        record.problems += [Problem(say("check.one-match"), extra.line, 1) for extra in more[:1]]
        findings = tuple(entry.get("findings", ()))
        yield Example(entry.get("name", ""), start.file, start.line, record, tuple(entry["score"]), findings)


def _in_place(text: str, place: Place) -> str:
    """Padded to where it stands in the YAML file, so that a verdict cites that file's lines and columns."""
    opener = place.source[place.column - 1 : place.column]
    if opener not in ("|", ">"):
        return "\n" * (place.line - 1) + " " * (place.column - (opener not in "'\"")) + text
    first = linecache.getline(place.file, place.line + 1)
    return "\n" * place.line + textwrap.indent(text, " " * (len(first) - len(first.lstrip(" "))))


def file_beside(ruleset_file: str) -> str:
    return os.path.splitext(ruleset_file)[0] + ".examples.truco"


def _written_beside(rules: Ruleset) -> Iterator[Example]:
    path, shown = file_beside(rules.document.paths[0]), file_beside(rules.document.keys[()].file)
    if not os.path.isfile(path):
        return
    for record in records_in(path):
        record.file = os.path.basename(path) if is_builtin(rules) else shown
        tags = {name.lower(): text for name, text in record.tags.items()}
        findings = tuple(tags.get("findings", "").replace(",", " ").split())
        yield Example(tags.get("example", ""), record.file, record.line, record, None, findings)


def try_example(example: Example, rules: Ruleset) -> Trial:
    verdict = referee(example.record, rules)
    pairs: list[tuple[Score | None, Score | None]] = [(example.score, verdict.score)]
    if example.score is None:
        pairs = [(hand.written, hand.score) for hand in verdict.hands if hand.written] or pairs
    return Trial(example, verdict, *next((pair for pair in pairs if pair[0] != pair[1]), pairs[-1]))


def inherited_rulings(rules: Ruleset) -> tuple[int, list[Change]]:
    """How many inherited examples hold in the ruleset that this one extends, and which of them it rules otherwise."""
    line = ancestors(rules)
    holding = [example for owner in line for example in examples_of(owner) if try_example(example, line[0]).passed]
    changes = []
    for example in holding:
        record = _without_results(example.record)
        before, after = referee(record, line[0]), referee(record, rules)
        if _ruling(before) != _ruling(after):
            changes.append(Change(example, before, after))
    return len(holding), changes


def _without_results(record: Record) -> Record:
    """Under other rules the old scores would count as slips on the score sheet."""
    hands = [
        HandRecord(hand.opening, [s for s in hand.statements if s.kind != StatementKind.RESULT])
        for hand in record.hands
    ]
    return replace(record, hands=hands)


def _ruling(verdict: Verdict) -> object:
    return [hand.score for hand in verdict.hands], verdict.winner, codes(verdict)

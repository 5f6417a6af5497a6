"""What the standings need of each record, so that no verdict has to be kept."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from truco_rules.club.standings.names import Side, name_key
from truco_rules.engine.actions import Code
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.header import Loader
from truco_rules.notation.series import Concession, Series
from truco_rules.referee.files import record_files, referee_files
from truco_rules.referee.series import won_by
from truco_rules.referee.verdict import Verdict
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.model import SeriesRules
from truco_rules.ruleset.words import plain
from truco_rules.text import dashed

# A misdeal names the player who got the wrong cards, who is not the one at fault.
_NOT_FOULS = (Code.UNDETERMINED, Code.MISDEAL)
WhyLeftOut = Literal["unfinished", "undetermined", "unreadable", "copy", "unfinished-series"]


class LeftOut(NamedTuple):
    file: str
    line: int
    reason: WhyLeftOut
    sides: tuple[Side, ...]
    score: tuple[int, ...] | None
    message: Message


class Rulebook(NamedTuple):
    name: str
    title: str
    chips: bool
    series: SeriesRules


class Result(NamedTuple):
    """A readable record."""

    file: str
    line: int
    language: str
    rules: Rulebook
    sides: tuple[Side, ...]
    score: tuple[int, ...]
    winner: int | None
    won_by: Concession | None
    full_points: int  # the target, or all the chips
    series: Series
    tags: dict[str, tuple[str, str]]  # by their plain names: each name and value, as typed
    fouls: list[tuple[str, Code]]
    play: bytes | None  # a digest of its start and its actions; None if it has no hand
    written: str  # the table's last score, where the rules give another
    objection: tuple[WhyLeftOut, Message] | None  # why its own game cannot be counted

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def left_out(self, reason: WhyLeftOut, message: Message) -> LeftOut:
        return LeftOut(self.file, self.line, reason, self.sides, self.score, message)


def tournament_files(paths: Iterable[str]) -> list[str]:
    """Each file once, however often it is named."""
    unique: dict[str, str] = {}
    for path in record_files(paths):
        unique.setdefault(os.path.realpath(path), path)
    return list(unique.values())


def results_in(paths: Iterable[str], rules: Ruleset | None, load: Loader) -> Iterator[tuple[Result | LeftOut, int]]:
    """Each with the length of its record."""
    return ((_result(verdict), verdict.match.record.length) for verdict in referee_files(paths, rules, load))


def _result(verdict: Verdict) -> Result | LeftOut:
    match, record = verdict.match, verdict.match.record
    if verdict.score is None or match.scoreboard is None:
        first = verdict.findings[0]
        why = say("standings.why-unreadable", line=first.line, problem=first.message) if first.source else first.message
        return LeftOut(verdict.file, record.line, "unreadable", verdict.sides, None, why)
    rules = match.scoreboard.rules
    last_written = verdict.hands[-1].written if verdict.hands else None
    written = "" if last_written == verdict.score else dashed(last_written)
    objection = _objection(verdict)
    if objection and written:
        objection = objection[0], sentences(objection[1], say("verdict.table-wrote", written=written))
    return Result(
        file=verdict.file,
        line=record.line,
        language=record.language,
        rules=Rulebook(rules.name, rules.title, bool(rules.chips), rules.series),
        sides=verdict.sides,
        score=verdict.score,
        winner=verdict.winner,
        won_by=won_by(verdict),
        full_points=match.scoreboard.target or sum(verdict.score),
        series=match.series,
        tags={plain(name): (name, value) for name, value in record.tags.items() if value},
        fouls=[(f.player, f.code) for f in verdict.findings if f.player and f.code not in _NOT_FOULS],
        play=_digest(verdict) if match.hands else None,
        written=written,
        objection=objection,
    )


def _digest(verdict: Verdict) -> bytes:
    """Annotations, spellings and the cards that nobody played do not change it."""
    match = verdict.match
    assert match.scoreboard
    actions = [[entry.action for entry in hand.entries if entry.action] for hand in match.hands]
    facts = list(map(name_key, match.scoreboard.seating.names)), match.scoreboard.score, actions
    return hashlib.sha256(repr(facts).encode(errors="replace")).digest()


def _objection(verdict: Verdict) -> tuple[WhyLeftOut, Message] | None:
    score = dashed(verdict.score)
    if doubts := [finding.line for finding in verdict.findings if finding.code == Code.UNDETERMINED]:
        # The points in doubt might have ended the game sooner, and the other way.
        return "undetermined", say("standings.why-undetermined", lines=doubts[:12], score=score)
    if contradiction := next((finding for finding in verdict.findings if finding.rule == "series"), None):
        return "undetermined", contradiction.message
    return ("unfinished", say("standings.why-unfinished", score=score)) if verdict.winner is None else None

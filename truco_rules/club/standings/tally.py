"""A tournament's table, from the verdicts on its matches."""

import hashlib
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from truco_rules.engine.actions import Code
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.meaning import interpret
from truco_rules.notation.writer import write_record
from truco_rules.referee.files import record_files, records_in, remembering_loader
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import Verdict
from truco_rules.ruleset import Ruleset
from truco_rules.text import dashed, fold

# A misdeal names the player who got the wrong cards, who is not the one at fault.
_NOT_FOULS = (Code.UNDETERMINED, Code.MISDEAL)
WhyLeftOut = Literal["unfinished", "undetermined", "unreadable"]


@dataclass(slots=True)
class Row:
    """A player's totals, or a partnership's."""

    players: tuple[str, ...]
    rank: int = 0
    played: int = 0
    won: int = 0
    points_for: int = 0
    points_against: int = 0
    fouls: Counter[Code] = field(default_factory=Counter)  # by finding

    @property
    def name(self) -> str:
        return " & ".join(self.players)

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against

    def add(self, other: "Row") -> None:
        self.played += other.played
        self.won += other.won
        self.points_for += other.points_for
        self.points_against += other.points_against
        self.fouls += other.fouls


class LeftOut(NamedTuple):
    file: str
    line: int
    reason: WhyLeftOut
    sides: tuple[tuple[str, ...], ...]
    score: tuple[int, ...] | None
    message: Message


class Standings(NamedTuple):
    counted: int
    players: list[Row]
    partnerships: list[Row]
    left_out: list[LeftOut]
    notes: list[Message]


def tournament_files(paths: Iterable[str]) -> dict[str, int]:
    """Each file once, however often it is named, with its size."""
    unique: dict[str, str] = {}
    for path in record_files(paths):
        unique.setdefault(os.path.realpath(path), path)
    return {path: os.path.getsize(path) if os.path.isfile(path) else 0 for path in unique.values()}


def standings(files: dict[str, int], rules: Ruleset | None, advance: Callable[[int], None]) -> Standings:
    """`advance` is told how many more bytes have been dealt with."""
    tally, load = _Tally(), remembering_loader()
    for path, unread in files.items():
        for record in records_in(path):
            text = write_record(record)
            tally.add(rule_on(interpret(record, rules, load)), text)
            advance(step := min(unread, len(text)))
            unread -= step
        advance(unread)
    return tally.standings()


class _Tally:
    def __init__(self) -> None:
        self.by_player: dict[tuple[str, ...], Row] = {}
        self.by_partnership: dict[tuple[str, ...], Row] = {}
        self.spellings: Counter[str] = Counter()
        self.namesakes: set[str] = set()  # folded names that two people at one table have shared
        self.left_out: list[LeftOut] = []
        self.first_seen: dict[bytes, str] = {}
        self.notes: list[Message] = []
        self.scored_in_chips: set[bool] = set()
        self.counted = 0

    def add(self, verdict: Verdict, text: str) -> None:
        if left_out := _left_out(verdict):
            self.left_out.append(left_out)
        else:
            self._count(verdict, text)
        if verdict.score is None:
            return
        names = [name for side in verdict.sides for name in side]
        self.spellings.update(names)
        self.namesakes.update(name for name, times in Counter(map(fold, names)).items() if times > 1)
        for side, members in enumerate(verdict.sides):
            points, won = verdict.score[side], int(side == verdict.winner)
            result = Row(()) if left_out else Row((), 0, 1, won, points, sum(verdict.score) - points)
            groups = [(self.by_player, (name,)) for name in members]
            for table, players in [*groups, (self.by_partnership, members)] if len(members) > 1 else groups:
                row = table.setdefault(players, Row(players))
                row.add(result)
                row.fouls.update(f.code for f in verdict.findings if f.player in players and f.code not in _NOT_FOULS)

    def _count(self, verdict: Verdict, text: str) -> None:
        self.counted += 1
        self.scored_in_chips.add(bool(verdict.match.rules and verdict.match.rules.chips))
        place = f"{verdict.file}:{verdict.match.record.line}"
        first = self.first_seen.setdefault(hashlib.sha256(text.encode(errors="replace")).digest(), place)
        if first != place:
            self.notes.append(say("standings.copy", place=place, first=first))
        if written := _sheet_if_wrong(verdict):
            self.notes.append(say("standings.corrected", place=place, written=written, score=dashed(verdict.score)))

    def standings(self) -> Standings:
        people: dict[str, list[str]] = defaultdict(list)
        for name in sorted(self.spellings, key=self._usualness, reverse=True):
            people[name.casefold() if fold(name) in self.namesakes else fold(name)].append(name)
        usual = {name: spellings[0] for spellings in people.values() for name in spellings}
        notes = [say("standings.same-player", names=names) for names in people.values() if len(names) > 1]
        notes += [say("standings.chips-and-points")] if len(self.scored_in_chips) > 1 else []
        players, partnerships = _ranked(self.by_player, usual), _ranked(self.by_partnership, usual)
        return Standings(self.counted, players, partnerships, self.left_out, notes + self.notes)

    def _usualness(self, name: str) -> tuple[int, bool, bool]:
        return self.spellings[name], name.istitle(), not name.isascii()


def _sheet_if_wrong(verdict: Verdict) -> str:
    """The last score that the table wrote, where the players will expect it and the rules give another."""
    written = verdict.hands[-1].written if verdict.hands else None
    return "" if written == verdict.score else dashed(written)


def _left_out(verdict: Verdict) -> LeftOut | None:
    score = dashed(verdict.score)
    doubts = [finding for finding in verdict.findings if finding.code == Code.UNDETERMINED]
    if verdict.score is None:
        first = verdict.findings[0]
        why = say("standings.why-unreadable", line=first.line, problem=first.message) if first.source else first.message
        reason: WhyLeftOut = "unreadable"
    elif doubts:
        # The points in doubt might have ended the game sooner, and the other way.
        lines = [finding.line for finding in doubts][:12]
        reason, why = "undetermined", say("standings.why-undetermined", lines=lines, score=score)
    elif verdict.winner is None:
        reason, why = "unfinished", say("standings.why-unfinished", score=score)
    else:
        return None
    if written := _sheet_if_wrong(verdict):
        why = sentences(why, say("verdict.table-wrote", written=written))
    return LeftOut(verdict.file, verdict.match.record.line, reason, verdict.sides, verdict.score, why)


def _ranked(as_spelled: dict[tuple[str, ...], Row], usual: dict[str, str]) -> list[Row]:
    def merit(row: Row) -> tuple[int, ...]:
        return -row.won, not row.played, -row.difference, -row.points_for

    joined: dict[tuple[str, ...], Row] = {}
    for names, row in as_spelled.items():
        players = tuple(sorted((usual[name] for name in names), key=lambda name: (fold(name), name)))
        joined.setdefault(players, Row(players)).add(row)
    rows = sorted(joined.values(), key=lambda row: (merit(row), fold(row.name)))
    ranks: dict[tuple[int, ...], int] = {}
    for position, row in enumerate(rows, 1):
        row.rank = ranks.setdefault(merit(row), position)
    return rows

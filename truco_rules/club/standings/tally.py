"""A tournament's tables, from the results of its matches."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from truco_rules.club.standings.meetings import Meeting, Schedule
from truco_rules.club.standings.names import Person, Register, Side
from truco_rules.club.standings.ranking import Entrant, Row, ranked
from truco_rules.club.standings.results import LeftOut, Result
from truco_rules.errors import TrucoError
from truco_rules.messages import Message, say
from truco_rules.ruleset.model import Criterion
from truco_rules.ruleset.words import plain
from truco_rules.text import fold


class Table(NamedTuple):
    group: str | None  # the value of the tag that the tables are by, if its matches have one
    partnerships: list[Row]
    players: list[Row]
    meetings: list[Meeting]


class Standings(NamedTuple):
    counted: int
    overall: Table
    tag: str | None  # that the groups are by
    groups: list[Table]
    has_series: bool
    rank_by: tuple[Criterion, ...]
    results: list[Result]
    left_out: list[LeftOut]
    notes: list[Message]

    @property
    def tables(self) -> list[Table]:
        return self.groups or [self.overall]

    def title(self, table: Table) -> Message | None:
        if not self.tag:
            return None
        if table.group is None:
            return say("standings.no-group", tag=self.tag)
        return say("standings.group", tag=self.tag[0].upper() + self.tag[1:], value=table.group)


def standings(found: Iterable[Result | LeftOut], by: str | None = None) -> Standings:
    """Raises `TrucoError` if no match has the tag `by`."""
    entries = list(found)
    results = [entry for entry in entries if isinstance(entry, Result)]
    register = Register([result.sides for result in results])
    schedule = Schedule(register)
    for result in results:
        schedule.add(result)
    schedule.close()
    results, meetings = schedule.results, schedule.meetings
    has_series = any(meeting.best_of > 1 for meeting in meetings)
    rank_by, order_notes = _order(results, has_series)
    tally = _Tally(register, rank_by)
    groups = [tally.table(*group) for group in _groups(results, meetings, by)] if by and results else []
    overall = (_Tally(register, rank_by) if groups else tally).table(None, results, meetings)
    notes = register.notes + order_notes + schedule.notes + tally.notes
    if len({bool(result.rules.chips) for result in results if not result.objection}) > 1:
        notes.append(say("standings.chips-and-points"))
    read_at = {(entry.file, entry.line): at for at, entry in enumerate(entries)}
    left_out = [entry for entry in entries if isinstance(entry, LeftOut)] + schedule.left_out
    left_out.sort(key=lambda match: read_at[match.file, match.line])
    counted = sum(game.how != "not-played" for meeting in meetings for game in meeting.games)
    return Standings(counted, overall, by if groups else None, groups, has_series, rank_by, results, left_out, notes)


def _order(results: list[Result], has_series: bool) -> tuple[tuple[Criterion, ...], list[Message]]:
    """That of most matches. Without series, series won are games won."""
    orders = Counter(result.rules.series.rank_by for result in results)
    if not orders:
        return (), []
    usual = orders.most_common(1)[0][0]
    ruleset = next(result.rules.name for result in results if result.rules.series.rank_by == usual)
    criteria = usual if has_series else dict.fromkeys("games" if each == "series" else each for each in usual)
    return tuple(criteria), [say("standings.several-orders", ruleset=ruleset)] if len(orders) > 1 else []


def _groups(
    results: list[Result], meetings: list[Meeting], by: str
) -> list[tuple[str | None, list[Result], list[Meeting]]]:
    """A whole series is in the group that its first tagged record names."""
    tag = plain(by.rstrip(":"))
    if not any(tag in result.tags for result in results):
        names = {key: name for result in results for key, (name, _) in result.tags.items()}
        raise TrucoError(say("standings.no-such-tag", tag=by, tags=list(names.values())[:12] or "—"))
    groups: dict[str, tuple[str | None, list[Result], list[Meeting]]] = {}

    def group(of: list[Result]) -> tuple[str | None, list[Result], list[Meeting]]:
        value = next((result.tags[tag][1] for result in of if tag in result.tags), None)
        return groups.setdefault(fold(value or ""), (value, [], []))

    for meeting in meetings:
        _, own_results, own_meetings = group(meeting.results)
        own_results += meeting.results
        own_meetings.append(meeting)
    placed = {id(result) for meeting in meetings for result in meeting.results}
    for result in results:
        if id(result) not in placed:
            group([result])[1].append(result)
    # Group 10 comes after group 9.
    order = sorted(groups, key=lambda name: (not name, re.sub(r"\d+", lambda digits: digits[0].zfill(9), name)))
    return [groups[name] for name in order]


class _Tally:
    def __init__(self, register: Register, rank_by: Sequence[Criterion]) -> None:
        self.register, self.rank_by = register, rank_by
        self.notes: list[Message] = []

    def table(self, group: str | None, results: list[Result], meetings: list[Meeting]) -> Table:
        rows: dict[Entrant, Row] = {}
        for result in results:
            for typed in result.sides:
                side = self.register.side(typed)
                fouls = [(self.register.person(name, side), code) for name, code in result.fouls if name in typed]
                for entrant in self._entrants(side):
                    row = rows.setdefault(entrant, Row(entrant))
                    row.fouls.update(code for person, code in fouls if len(entrant) > 1 or person in entrant)
        for meeting in meetings:
            entrants = list(map(self._entrants, meeting.sides))
            for place, own in enumerate(entrants):
                rivals = [rival for others in entrants if others is not own for rival in others]
                for entrant in own:
                    _count(rows[entrant], meeting, place, rivals)
                    rows[entrant].met.update(own + rivals if meeting.winner is not None else ())
        partnerships, pairs_separated = ranked([row for row in rows.values() if len(row.entrant) > 1], self.rank_by)
        players, separated = ranked([row for row in rows.values() if len(row.entrant) == 1], self.rank_by)
        for level in pairs_separated if partnerships else separated:
            self.notes.append(say("standings.between-them", names=[" & ".join(row.players) for row in level]))
        return Table(group, partnerships, players, meetings)

    def _entrants(self, side: Side) -> list[Entrant]:
        """Each of its players, and their partnership."""
        players: list[Entrant] = [(self.register.person(name, side),) for name in side]
        return [*players, tuple(map(Person, side))] if len(side) > 1 else players


def _count(row: Row, meeting: Meeting, side: int, rivals: list[Entrant]) -> None:
    for game in meeting.games:
        row.played += 1
        row.won += game.winner == side
        row.points_for += game.score[side]
        row.points_against += sum(game.score) - game.score[side]
    row.series_played += meeting.winner is not None
    if meeting.winner == side:
        row.series_won += 1
        row.beaten.update(rivals)

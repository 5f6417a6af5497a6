"""Records put together into meetings: a series, or a game by itself. Nothing is counted twice."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from truco_rules.club.standings.names import Register, Side
from truco_rules.club.standings.results import LeftOut, Result
from truco_rules.messages import Message, say
from truco_rules.notation.series import Concession
from truco_rules.ruleset.model import GameValue
from truco_rules.ruleset.words import plain, words
from truco_rules.text import dashed

_COPIES_SOUGHT = 50  # among the latest records with the same sides and score


class Game(NamedTuple):
    score: tuple[int, ...]  # in the order of its meeting's sides
    winner: int
    how: Literal["played", "walkover", "on-time", "not-played"] = "played"


@dataclass(slots=True)
class Meeting:
    sides: tuple[Side, ...]
    best_of: int
    results: list[Result]
    games: list[Game] = field(default_factory=list)
    named: int | None = None  # the side that wins, by a walkover or on time, if no more games come

    @property
    def won(self) -> list[int]:
        return [sum(game.winner == side for game in self.games) for side in range(len(self.sides))]

    @property
    def leader_if_decided(self) -> int | None:
        return next((side for side, games in enumerate(self.won) if 2 * games > self.best_of), None)

    @property
    def winner(self) -> int | None:
        return self.named if self.leader_if_decided is None else self.leader_if_decided


class Schedule:
    """Give it every result in order, and then call `close`."""

    def __init__(self, register: Register) -> None:
        self.register = register
        self.meetings: list[Meeting] = []
        self.results: list[Result] = []  # all but the copies
        self.left_out: list[LeftOut] = []
        self.notes: list[Message] = []
        self._latest: dict[frozenset[Side], Meeting] = {}
        self._alike: dict[object, list[Result]] = defaultdict(list)

    def add(self, result: Result) -> None:
        sides = tuple(map(self.register.side, result.sides))
        scores = [game.score for game in result.series.earlier] + [result.score]
        same = self._alike[result.series.first, *(frozenset(zip(sides, score, strict=True)) for score in scores)]
        twins = [other for other in same[-_COPIES_SOUGHT:] if not _tags_differ(result, other)]
        if original := next((other for other in twins if _is_copy(result, other)), None):
            self.left_out.append(result.left_out("copy", say("standings.why-copy", first=original.place)))
            return
        self.results.append(result)
        if result.objection:
            self.left_out.append(result.left_out(*result.objection))
        else:
            same.append(result)
            self.notes += [say("standings.copy", place=result.place, first=other.place) for other in twins[:1]]
            self.notes += _remarks(result)
        self._enter(result, sides)

    def _enter(self, result: Result, sides: tuple[Side, ...]) -> None:
        meeting = self._latest.get(frozenset(sides))
        known = _place_in(meeting, result, _games(result, sides, meeting.sides)) if meeting else None
        if meeting is None or known is None:
            if result.objection and not result.series.best_of:
                return
            meeting, known = Meeting(sides, result.series.best_of or 1, []), 0
            self._latest[frozenset(sides)] = meeting
            self.meetings.append(meeting)
        meeting.results.append(result)
        meeting.best_of = max(meeting.best_of, result.series.best_of or 1)
        if games := _games(result, sides, meeting.sides)[known:]:
            meeting.games += games
            meeting.named = None
        if (declared := result.series.declared) and not result.objection:
            meeting.named = meeting.sides.index(sides[declared.side])
            while declared.how == Concession.WALKOVER and meeting.leader_if_decided is None:
                meeting.games.append(_unplayed(result, meeting.named, "walkover"))

    def close(self) -> None:
        self.meetings = [meeting for meeting in self.meetings if meeting.games]
        for meeting in self.meetings:
            last, won, winner = meeting.results[-1], dashed(meeting.won), meeting.winner
            if winner is None:
                why = say("standings.why-series", won=won, n=meeting.best_of)
                self.left_out.append(LeftOut(last.file, last.line, "unfinished-series", meeting.sides, None, why))
            elif meeting.leader_if_decided is None:
                side = " & ".join(meeting.sides[winner])
                self.notes.append(say("standings.series-on-time", place=last.place, won=won, side=side))
            elif last.rules.series.unplayed:
                meeting.games += [_unplayed(last, winner, "not-played")] * (meeting.best_of - len(meeting.games))


def _games(result: Result, sides: tuple[Side, ...], order: tuple[Side, ...]) -> list[Game]:
    """Those that can be counted, but for any won by a walkover."""
    games = [Game(game.score, game.winner) for game in result.series.earlier if game.winner is not None]
    if result.winner is not None and not result.objection and result.won_by != Concession.WALKOVER:
        games.append(Game(result.score, result.winner, "on-time" if result.won_by else "played"))
    if order == sides:
        return games
    places = list(map(sides.index, order))
    return [Game(tuple(game.score[place] for place in places), places.index(game.winner), game.how) for game in games]


def _unplayed(result: Result, winner: int, how: Literal["walkover", "not-played"]) -> Game:
    rules = result.rules.series
    value = rules.walkover if how == "walkover" else rules.unplayed or GameValue()
    points = result.full_points if value.winner is None else value.winner
    return Game(tuple(points if side == winner else value.loser for side in range(len(result.sides))), winner, how)


def _place_in(meeting: Meeting, result: Result, games: list[Game]) -> int | None:
    """How many of the record's games the meeting already has; None if the record is of another meeting."""
    series, last = result.series, meeting.results[-1]
    if series.earlier or series.first:
        # A disputed game's record and the results sheet may both list the games before it.
        listed = meeting.games[(series.first or 1) - 1 :]
        shared = min(len(listed), len(games))
        if shared and listed[:shared] == games[:shared] and not _tags_differ(result, last):
            return shared
    if series.first == len(meeting.games) + 1:
        return 0
    if meeting.games and len(meeting.games) + max(1, len(games)) > meeting.best_of:
        return None
    if series.first:
        return 0 if series.first > len(meeting.games) else None
    if meeting.leader_if_decided is not None:
        # Some clubs play the last game even when it no longer matters.
        return 0 if series.best_of is None and result.file == last.file and not _tags_differ(result, last) else None
    alone = Meeting(meeting.sides, meeting.best_of, [], games)
    return None if meeting.games and alone.leader_if_decided is not None else 0


def _tags_differ(first: Result, second: Result) -> bool:
    shared = first.tags.keys() & second.tags.keys() - words("commentary-tags").keys()
    return any(plain(first.tags[name][1]) != plain(second.tags[name][1]) for name in shared)


def _is_copy(result: Result, other: Result) -> bool:
    """Of two with the same sides and score. One sheet may well list the same bare score twice."""
    if result.play != other.play or result.series.best_of != other.series.best_of:
        return False
    return bool(result.play or result.series.earlier) or result.file != other.file


def _remarks(result: Result) -> list[Message]:
    score, declared = dashed(result.score), result.series.declared
    notes = []
    if result.written:
        notes.append(say("standings.corrected", place=result.place, written=result.written, score=score))
    if declared and result.won_by == Concession.ON_TIME:
        rivals = [points for side, points in enumerate(result.score) if side != declared.side]
        if result.score[declared.side] <= max(rivals):
            side = " & ".join(result.sides[declared.side])
            notes.append(say("standings.behind-on-time", place=result.place, side=side, score=score))
    return notes

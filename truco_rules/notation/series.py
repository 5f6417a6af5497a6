"""What a header says of the series that its game is in, and of a game that was not played out."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from truco_rules import limits
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.errors import Problem
from truco_rules.messages import Message, say
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.header import read_score
from truco_rules.notation.players import Players
from truco_rules.notation.record import Record, Statement, StatementKind
from truco_rules.notation.values import possible_names, read_amount, split_games
from truco_rules.ruleset.words import keyword
from truco_rules.text import dashed

SCORE_HEADERS = ("score", "game", "decider")
# A game may end this far past its target, or as far again as the target if that is more.
_LEAST_OVERSHOOT = 15


class Concession(StrEnum):
    """How a side wins without reaching the target."""

    WALKOVER = "walkover"
    ON_TIME = "on-time"


class Declared(NamedTuple):
    how: Concession
    side: int
    line: int


class EarlierGame(NamedTuple):
    score: tuple[int, ...]
    winner: int | None


class Series(NamedTuple):
    best_of: int | None = None  # None if neither the record nor its ruleset speaks of a series
    earlier: tuple[EarlierGame, ...] = ()  # the finished games that the header lists before the record's own
    first: int | None = None  # the number of the first game listed, if it is given
    declared: Declared | None = None


class _Game(NamedTuple):
    statement: Statement
    board: Scoreboard


class _RefusalError(Exception):
    def __init__(self, statement: Statement, message: Message, word: str = "") -> None:
        self.problem = statement.problem(message, word or statement.text)


def read_series(
    record: Record, players: Players, unplayed: Scoreboard, problems: list[Problem]
) -> tuple[Scoreboard, Series]:
    """The score before the record's first hand, which is the last one listed, and the series up to there."""
    try:
        numbered = _numbered_games(record, players, unplayed)
        games, last = [numbered[number] for number in sorted(numbered)], max(numbered, default=1)
        for statement, board in games[:-1]:
            if board.winner is None:
                raise _RefusalError(statement, say("record.game-unfinished", score=dashed(board.score)))
        series = Series(
            _best_of(record, unplayed, last, games[-1].statement if games else None),
            tuple(EarlierGame(game.board.score, game.board.winner) for game in games[:-1]),
            min(numbered) if record.setting("game") or record.setting("decider") else None,
            _declared(record, players, unplayed, bool(games or record.hands)),
        )
    except _RefusalError as refusal:
        problems.append(refusal.problem)
        return unplayed, Series()
    return games[-1].board if games else unplayed, series


def scores_in(text: str, players: Players, scoreboard: Scoreboard) -> list[tuple[int, ...]]:
    """One score, or one for each game of a series. Raises `PhraseError`."""
    games = split_games(text, possible_names(", ".join(players.names))) if len(scoreboard.score) == 2 else ()
    return [read_score(game, players, scoreboard) for game in games or (text,)]


def _numbered_games(record: Record, players: Players, unplayed: Scoreboard) -> dict[int, _Game]:
    """A `score:` line has the games that no line of their own has, and the decider comes last."""
    games: dict[int, _Game] = {}
    for statement in record.header:
        if (statement.kind, statement.who) == (StatementKind.HEADER, "game"):
            games.update(enumerate(_games(statement, players, unplayed), statement.number or 1))
    if score := record.setting("score"):
        for game in _games(score, players, unplayed):
            games[next(number for number in range(1, len(games) + 2) if number not in games)] = game
    if decider := record.setting("decider"):
        length = _stated_length(record) or max(3, unplayed.rules.series.best_of, max(games, default=0) + 1)
        games.update(enumerate(_games(decider, players, unplayed), max(length, max(games, default=0) + 1)))
    for number in sorted(games)[1:]:
        if number - 1 not in games:
            raise _RefusalError(games[number].statement, say("record.game-missing", number=number - 1))
    return games


def _games(statement: Statement, players: Players, unplayed: Scoreboard) -> Iterator[_Game]:
    try:
        scores = scores_in(statement.text, players, unplayed)
    except PhraseError as error:
        raise _RefusalError(statement, error.message, error.word) from None
    target = unplayed.target
    for score in scores:
        if not target and not any(score):
            raise _RefusalError(statement, say("record.no-chips"))
        if target and max(score) > target + max(target, _LEAST_OVERSHOOT):
            raise _RefusalError(statement, say("record.score-far-past", points=max(score), target=target))
        if target and min(score) >= target:
            raise _RefusalError(statement, say("record.both-won", target=target))
        yield _Game(statement, Scoreboard.opening(unplayed.rules, unplayed.seating, score, target))


def _stated_length(record: Record) -> int | None:
    if not (statement := record.setting("best-of")):
        return None
    length = read_amount("length", statement.text)
    if not length or length % 2 == 0 or length > limits.GAMES_PER_SERIES:
        raise _RefusalError(statement, say("record.bad-best-of", limit=limits.GAMES_PER_SERIES))
    return length


def _best_of(record: Record, unplayed: Scoreboard, games: int, last: Statement | None) -> int | None:
    stated, usual = _stated_length(record), unplayed.rules.series.best_of
    if len(unplayed.score) > 2:
        if (where := record.setting("best-of") or last) and max(stated or 1, games) > 1:
            raise _RefusalError(where, say("record.series-of-two-sides"))
        return None
    least = min(games | 1, limits.GAMES_PER_SERIES)
    length = stated or (usual if usual > 1 else least if least > 1 else None)
    if last and length and games > length:
        best_of = keyword("series-headers", "best-of", record.language)
        raise _RefusalError(last, say("record.too-many-games", n=games, length=length, best_of=best_of))
    return length


def _declared(record: Record, players: Players, unplayed: Scoreboard, has_score: bool) -> Declared | None:
    said = [statement for how in Concession if (statement := record.setting(how))]
    if not said:
        return None
    if len(said) > 1:
        raise _RefusalError(said[1], say("record.walkover-or-time"))
    statement, how = said[0], Concession(said[0].who)
    if how == Concession.ON_TIME and not has_score:
        score = keyword("headers", "score", record.language)
        raise _RefusalError(statement, say("record.time-needs-score", score=score))
    try:
        seat = players.group(statement.text, len(unplayed.score) == 2)[0]
    except PhraseError as error:
        raise _RefusalError(statement, error.message, error.word) from None
    return Declared(how, unplayed.seating.sides[seat], statement.line)

"""Who plays, with whom, and in which seats."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, permutations, product

from truco_rules import limits
from truco_rules.errors import Problem
from truco_rules.messages import Message, say
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.parser import Lexicon, cut, key_of
from truco_rules.notation.record import HandRecord, Record, Statement, StatementKind
from truco_rules.notation.values import Lineup, lineups_in, possible_names, read_lineup
from truco_rules.ruleset.words import keyword, plain, words
from truco_rules.text import fold, nearest, shorten, tidy

_MOST_PLAYERS = 8
_HEADERS_WITH_SIDES = ("score", "game", "decider", "walkover", "on-time")
PUNCTUATION = frozenset(":;#{}(),，、：；")  # the notation's own, which no name may have


class Players:
    """Finds seats by name: in any letter case, and without accents or by one word of it where that is unambiguous."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.seats = {name: seat for seat, name in enumerate(names)}

    def find(self, name: str) -> int | None:
        if name in self.seats:
            return self.seats[name]
        forms = (lambda text: tidy(text).casefold(), fold, key_of)
        rounds = [[seat for seat, known in enumerate(self.names) if form(known) == form(name) != ""] for form in forms]
        rounds.append([seat for seat, known in enumerate(self.names) if plain(name) in plain(known).split()])
        for matches in rounds:
            if len(matches) == 1:
                self.seats[name] = matches[0]
                return matches[0]
        return None

    def seat(self, name: str) -> int:
        """Raises `PhraseError`."""
        if (seat := self.find(name)) is not None:
            return seat
        if any(piece.key in words("penalties") for piece in cut(name)[:1]):
            raise PhraseError(say("record.penalty-is-award"), name)
        if plain(name) in words("trumps"):
            raise PhraseError(say("record.trumps-by-turn-up"), name)
        if plain(name) in words("tags"):
            raise PhraseError(say("record.tag-in-hand", name=name), name)
        if near := nearest(name, self.names):
            raise PhraseError(say("record.near-player", name=shorten(name), near=near), name, fold(name))
        raise PhraseError(say("record.unknown-player", name=shorten(name), names=self.names), name, fold(name))

    def group(self, text: str, in_teams: bool = True) -> tuple[int, ...]:
        """The seats of `Ana`, `Ana y Caro` or `nosotros`. Raises `PhraseError`."""
        if self.find(text) is None and in_teams:
            if side := words("side-words").get(plain(text)):
                return tuple(range(int(side), len(self.names), 2))
            if (lineup := read_lineup(text, self.names)) and len(lineup.names) > 1:
                seats = tuple(map(self.seat, lineup.names))
                if len({seat % 2 for seat in seats}) > 1:
                    raise PhraseError(say("record.not-partners", names=lineup.names), text)
                return seats
        return (self.seat(text),)


def name_problem(name: str, others: tuple[str, ...]) -> Message | None:
    """Why a record could not have a player of this name beside these others, or None."""
    if not name or len(name) > limits.NAME_LENGTH or set(name) & PUNCTUATION or name != tidy(name):
        return say("record.bad-name", name=shorten(name), limit=limits.NAME_LENGTH)
    first, *rest = plain(name).split() or [""]
    opens = words("statements").get(first)
    numbered = opens == StatementKind.HAND and "".join(rest).isdigit()
    is_keyword = any(plain(name) in words(section) for section in ("headers", "statements", "tie"))
    if numbered or is_keyword or opens in (StatementKind.DEAL, StatementKind.AWARD):
        return say("record.keyword-name", name=name)
    if name.casefold().rstrip(".") in (other.casefold().rstrip(".") for other in others):
        return say("record.same-name", name=name)
    return None


def read_lineups(record: Record, problems: list[Problem]) -> Lineup | None:
    """The players as the header names them, from its `players` line, its teams, or both."""
    listed, teams = record.setting("players"), record.setting("teams")
    if not (statement := listed or teams):
        empty = not record.hands and not any(s.kind in (StatementKind.HEADER, StatementKind.TAG) for s in record.header)
        if not (empty and problems):
            message = say("record.no-players", players=keyword("headers", "players", record.language))
            problems.append(Problem(say("record.empty") if empty else message, record.line, 1))
        return None
    try:
        lineup = _lineup(statement, record)
        if listed and teams:
            statement = teams
            lineup = _with_partners(lineup, _lineup(teams, record))
    except PhraseError as error:
        problems.append(statement.problem(error.message, error.word))
        return None
    return lineup


def _lineup(statement: Statement, record: Record) -> Lineup:
    spoken = (StatementKind.ACTION, StatementKind.DEAL)
    said = (s.who for hand in record.hands for s in hand.statements if s.kind in spoken)
    text, speakers = statement.text, tuple(dict.fromkeys(said))[: _MOST_PLAYERS * 4]
    bare = text.rstrip(",. ")

    def fit(lineup: Lineup) -> tuple[int, bool, int]:
        """`Ortega y Gasset` is one player if that is who speaks, or if there would be an odd one out."""
        usable = (lineup.in_teams or lineup.is_list) and (len(lineup.names) % 2 == 0 or bool(record.setting("sides")))
        known = set(map(key_of, lineup.names))
        return sum(key_of(name) in known for name in speakers), usable, len(set(speakers) & set(lineup.names))

    ways: list[Lineup | None] = [*lineups_in(text)]
    first = read_lineup(bare)
    if not (first and fit(first) == (len(speakers), True, len(speakers))):
        ways.append(read_lineup(bare, speakers))
    if first and len(first.names) == 1:
        ways.append(read_lineup(", ".join(bare.split())))
    lineup = max(filter(None, ways), key=fit, default=None)
    if lineup is None:
        raise PhraseError(say("record.bad-name", name=shorten(text), limit=limits.NAME_LENGTH), text)
    if len(lineup.names) > _MOST_PLAYERS:
        raise PhraseError(say("record.too-many-players"), text)
    for seat, name in enumerate(lineup.names):
        if message := name_problem(name, lineup.names[:seat]):
            raise PhraseError(message, name)
    in_a_row = lineup.is_list and (statement.who == "players" or len(lineup.names) == 2 or "versus" in lineup.joints)
    if not (lineup.in_teams or in_a_row):
        raise PhraseError(say("record.unclear-teams", players=keyword("headers", "players", record.language)), text)
    return lineup


def _with_partners(listed: Lineup, teams: Lineup) -> Lineup:
    """The list gives the seats if it agrees with the teams. If not, it was only a list of who was there."""
    players = Players(listed.names)
    seats = [players.seat(name) for name in teams.names]
    if sorted(seats) != list(range(len(listed.names))):
        raise PhraseError(say("record.teams-differ", names=listed.names))
    first_team = seats[: len(seats) // 2]
    if listed.in_teams or not teams.in_teams or len({seat % 2 for seat in first_team}) > 1:
        return teams._replace(names=tuple(listed.names[seat] for seat in seats))
    return listed


def without_team_names(record: Record, lineup: Lineup) -> Record:
    """Wherever a team's own name stands for a side, its players' names take its place."""
    half, teams = len(lineup.names) // 2, Lexicon()
    for team, members in zip(lineup.teams, (lineup.names[:half], lineup.names[half:]), strict=False):
        for name in (team, *(word for word in possible_names(team) if word not in lineup.names)):
            teams.add(name, "PLAYER", " & ".join(members))

    def renamed(text: str) -> str:
        pieces = cut(text)
        for at in range(len(pieces)):
            for offer in teams.offers(pieces, at):
                return f"{text[: pieces[at].start]}{offer.value}{renamed(text[pieces[offer.end - 1].end :])}"
        return text

    def plain_statement(statement: Statement) -> Statement:
        names_sides = statement.kind == StatementKind.HEADER and statement.who in _HEADERS_WITH_SIDES
        if names_sides or statement.kind in (StatementKind.RESULT, StatementKind.TRICK):
            return replace(statement, text=renamed(statement.text))
        if statement.kind in (StatementKind.ACTION, StatementKind.AWARD):
            return replace(statement, who=renamed(statement.who))
        return statement

    hands = [HandRecord(hand.opening, list(map(plain_statement, hand.statements))) for hand in record.hands]
    return replace(record, header=list(map(plain_statement, record.header)), hands=hands)


def default_seats(lineup: Lineup) -> tuple[str, ...]:
    """In turn from the first name."""
    return next(_seatings(lineup)) if lineup.in_teams else lineup.names


def _seatings(lineup: Lineup) -> Iterator[tuple[str, ...]]:
    half = len(lineup.names) // 2
    for partners, rivals in product(permutations(lineup.names[1:half]), permutations(lineup.names[half:])):
        yield tuple(chain.from_iterable(zip((lineup.names[0], *partners), rivals, strict=True)))


def seats_by_play(lineup: Lineup, turns: list[list[str]]) -> tuple[str, ...]:
    """The seats that best fit the order in which the cards of each trick were played."""

    def out_of_turn(names: tuple[str, ...]) -> int:
        slips = 0
        for trick in filter(None, turns):
            first = names.index(trick[0])
            waiting = list(names[first:] + names[:first])
            for name in trick:
                slips += name != waiting[0]
                waiting.remove(name)
        return slips

    return min(_seatings(lineup), key=out_of_turn)

"""Who plays, with whom, and in which seats."""

from collections.abc import Iterator
from itertools import chain, pairwise, permutations, product

from truco_rules import limits
from truco_rules.errors import Problem
from truco_rules.messages import Message, say
from truco_rules.notation import record as kinds
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.parser import cut, key_of
from truco_rules.notation.record import Record, Statement
from truco_rules.notation.values import Lineup, read_lineup
from truco_rules.ruleset.words import keyword, plain, words
from truco_rules.text import fold, nearest, shorten, tidy

_MOST_PLAYERS = 8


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
    if not name or len(name) > limits.NAME_LENGTH or set(name) & set(":;#{}(),，、：；") or name != tidy(name):
        return say("record.bad-name", name=shorten(name), limit=limits.NAME_LENGTH)
    first, *rest = plain(name).split() or [""]
    opens = words("statements").get(first)
    numbered = opens == kinds.HAND and "".join(rest).isdigit()
    if numbered or opens in (kinds.DEAL, kinds.AWARD) or any(plain(name) in words(s) for s in ("headers", "statements", "tie")):
        return say("record.keyword-name", name=name)
    if name.casefold() in map(str.casefold, others):
        return say("record.same-name", name=name)
    return None


def read_lineups(record: Record, problems: list[Problem]) -> Lineup | None:
    """The players as the header names them, from its `players` line, its teams, or both."""
    listed, teams = record.setting("players"), record.setting("teams")
    if not (statement := listed or teams):
        empty = not record.hands and not any(s.kind in (kinds.HEADER, kinds.TAG) for s in record.header)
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
    said = (s.who for hand in record.hands for s in hand.statements if s.kind in (kinds.ACTION, kinds.DEAL))
    text, speakers = statement.text, tuple(dict.fromkeys(said))[: _MOST_PLAYERS * 4]
    lineup, by_signs = read_lineup(text), read_lineup(text, (), True)
    if lineup and not set(map(key_of, speakers)) <= set(map(key_of, lineup.names)):
        # `Ortega y Gasset` is one player if that is who speaks, but `Ana y Caro` may answer together.
        single = set(map(key_of, lineup.names))
        whole = [name for name in speakers if single.isdisjoint(map(key_of, speakers)) or key_of(name) in single]
        parts = {key_of(part) for name in speakers if (both := read_lineup(name)) and both.joints for part in both.names}
        lineup = read_lineup(text, tuple(speakers if parts.isdisjoint(map(key_of, speakers)) and not lineup.in_teams else whole))
    if lineup and len(lineup.names) == 1 and len(text.split()) > 1:
        lineup = read_lineup(", ".join(text.split()))
    odd = lineup and len(lineup.names) % 2 and not record.setting("sides")
    if odd and by_signs and len(by_signs.names) % 2 == 0 and set(speakers) <= set(by_signs.names):
        lineup = by_signs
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


def default_seats(lineup: Lineup) -> tuple[str, ...]:
    """In turn from the first name."""
    return next(_seatings(lineup)) if lineup.in_teams else lineup.names


def _seatings(lineup: Lineup) -> Iterator[tuple[str, ...]]:
    half = len(lineup.names) // 2
    for partners, rivals in product(permutations(lineup.names[1:half]), permutations(lineup.names[half:])):
        yield tuple(chain.from_iterable(zip((lineup.names[0], *partners), rivals, strict=True)))


def seats_by_play(lineup: Lineup, turns: list[list[str]]) -> tuple[str, ...]:
    """The seats that best fit the order in which the cards of each trick were played."""

    def fit(names: tuple[str, ...]) -> int:
        following = dict(zip(names, names[1:] + names[:1], strict=True))
        return sum(following[first] == second for trick in turns for first, second in pairwise(trick))

    return max(_seatings(lineup), key=fit)

"""The values of headers, results and awards, as the grammar reads them: lineups, scores and amounts."""

from collections.abc import Container, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from truco_rules.notation.parser import Lexicon, Offer, Piece, all_tokens, cut, key_of, parse, text_between
from truco_rules.ruleset import builtin_names
from truco_rules.ruleset.words import plain, words
from truco_rules.text import tidy

DASHES = "-‐‑–—−"
_COMMAS = ",，、"
_LONGEST_VALUE, _LONGEST_GAME = 100, 24  # pieces


class Lineup(NamedTuple):
    names: tuple[str, ...]
    joints: tuple[str, ...]  # between each name and the next: and, versus, or the sign that was typed
    roles: tuple[tuple[int, str], ...]  # for `Ana (mano)`: the place in `names`, and mano or dealer
    teams: tuple[str, ...] = ()  # their own names

    @property
    def in_teams(self) -> bool:
        """Whether the first half of the names play against the second."""
        middle = self.joints[len(self.joints) // 2] if len(self.names) in (4, 6, 8) else "and"
        stands_out = middle != "and" and self.joints.count(middle) == 1
        return stands_out and (middle == "versus" or "versus" not in self.joints)

    @property
    def is_list(self) -> bool:
        """Whether the names are simply in a row."""
        *first, last = self.joints or ("and",)
        return len(set(first)) <= 1 and "and" not in first and last in ("and", *(first or [last]))


class Tally(NamedTuple):
    """A score as it was said."""

    points: tuple[tuple[int, str], ...]  # each number, and the half of the game that it is in, if that was said
    owners: tuple[tuple[int, str], ...]  # each name or side, and how many numbers come before it
    leads: bool  # `12 a 9 para Beto`
    level: bool  # `14 iguales`


@lru_cache(maxsize=64)
def names_lexicon(names: tuple[str, ...], terminal: str) -> Lexicon:
    lexicon = Lexicon()
    for name in names:
        lexicon.add(name, terminal)
    return lexicon


@cache
def _lineup_words() -> Lexicon:
    lexicon = Lexicon()
    lexicon.add_list("lineup", "versus", "VERSUS", "versus")
    lexicon.add_list("lineup", "and", "AND", "and")
    for role in ("mano", "is-mano", "dealer"):
        lexicon.add_list("statement-words", role, "ROLE", role.removeprefix("is-"))
    return lexicon


def stands_apart(pieces: tuple[Piece, ...], at: int) -> bool:
    return 0 < at < len(pieces) - 1 and (pieces[at - 1].end < pieces[at].start or pieces[at].end < pieces[at + 1].start)


def read_lineup(text: str, speakers: tuple[str, ...] = (), commas_only: bool = False) -> Lineup | None:
    """A name under which someone speaks is never split. With `commas_only`, nothing else divides names."""
    return _read_lineup(text, speakers, commas_only)


@lru_cache(maxsize=256)
def _read_lineup(text: str, speakers: tuple[str, ...], commas_only: bool) -> Lineup | None:
    pieces = cut(text)
    known = names_lexicon(speakers, "NAME")

    def joints(at: int) -> Iterator[Offer]:
        sign = pieces[at].text
        if sign in _COMMAS:
            after = [o for o in _lineup_words().offers(pieces, at + 1) if o.terminal != "ROLE" and not commas_only]
            yield from (offer for offer in after if offer.end < len(pieces) and pieces[offer.end].text not in _COMMAS)
            yield Offer("COMMA", at + 1, ",")
        elif commas_only:
            return
        elif sign in "/|" or (sign in DASHES and (stands_apart(pieces, at) or known.offers(pieces, at + 1))):
            yield Offer("COMMA", at + 1, sign + " " * stands_apart(pieces, at))
        elif pieces[at].kind == "SIGN" or pieces[at - 1].end < pieces[at].start:
            for offer in _lineup_words().offers(pieces, at):
                dotted = offer.end < len(pieces) and pieces[offer.end].text == "."
                if offer.terminal != "ROLE" and (dotted or pieces[at].kind == "SIGN" or stands_apart(pieces, at)):
                    yield offer._replace(end=offer.end + dotted)

    def roles(at: int) -> Iterator[Offer]:
        for offer in _lineup_words().offers(pieces, at + 1) if pieces[at].text == "(" else ():
            if offer.terminal == "ROLE" and offer.end < len(pieces) and pieces[offer.end].text == ")":
                yield offer._replace(end=offer.end + 1)

    def offers(at: int, expected: Container[str]) -> Iterator[Offer]:
        if pieces[at].text in "()":
            yield from roles(at)
            yield Offer("_OPEN" if pieces[at].text == "(" else "_CLOSE", at + 1)
        if "TEAM_NAME" in expected and not commas_only:
            opening = next((place for place in range(at + 1, len(pieces)) if pieces[place].text == "("), None)
            yield from [Offer("TEAM_NAME", opening)] if opening else []
        if "NAME" not in expected:
            yield from joints(at)
            return
        yield from known.offers(pieces, at, ",")
        for end in range(at + 1, len(pieces) + 1):
            if pieces[end - 1].text in _COMMAS:
                return
            if end == len(pieces) or pieces[end].text == ")" or any(joints(end)) or any(roles(end)):
                yield Offer("NAME", end)

    if len(pieces) > _LONGEST_VALUE or not (parsed := parse("lineup", offers, until=len(pieces))):
        return None
    tokens = all_tokens(parsed[0])

    def typed(terminal: str) -> tuple[str, ...]:
        return tuple(tidy(text_between(text, pieces, t.start, t.end)) for t in tokens if t.type == terminal)

    seats = [token for token in tokens if token.type in ("NAME", "ROLE")]
    return Lineup(
        typed("NAME"),
        tuple(token.value for token in tokens if token.type in ("COMMA", "AND", "VERSUS")),
        tuple(
            (sum(t.type == "NAME" for t in seats[:at]) - 1, t.value) for at, t in enumerate(seats) if t.type == "ROLE"
        ),
        tuple(name.rstrip(": ") for name in typed("TEAM_NAME")),
    )


def lineups_in(text: str) -> list[Lineup]:
    """Each way in which the text may divide into names, the likeliest first."""
    bare = text.rstrip(",. ")
    first = read_lineup(bare)
    if first and ", ".join(first.names) == text:
        return [first]
    return list(filter(None, (first, read_lineup(bare, (), True), read_lineup(text, (), True))))


@lru_cache(maxsize=64)
def possible_names(text: str) -> tuple[str, ...]:
    """All that a player in this lineup might be called, before the play shows how its names divide."""
    whole = [name for lineup in lineups_in(text) for name in lineup.names + lineup.teams]
    parts = [piece.text for name in whole for piece in cut(name) if piece.kind == "WORD" and len(piece.key) > 1]
    return tuple(dict.fromkeys(whole + [part for part in parts if key_of(part) not in _never_names()]))


@cache
def _never_names() -> set[str]:
    return {key_of(word) for section in ("statements", "headers", "small-words", "ordinals") for word in words(section)}


@cache
def _amount_words() -> Lexicon:
    lexicon = Lexicon()
    lexicon.add_section("halves", "HALF")
    for name, terminal in (("unit", "_UNIT"), ("level", "LEVEL"), ("divider", "_DIVIDER"), ("leads", "LEADS")):
        lexicon.add_list("score", name, terminal)
    lexicon.add_section("side-words", "OWNER")
    lexicon.add_list("header-words", "target-word", "_TO")
    lexicon.add_list("series-words", "games", "_GAMES")
    lexicon.add_section("numbers", "AMOUNT", int)
    lexicon.add_list("score", "small", None)
    return lexicon


def number_at(pieces: tuple[Piece, ...], at: int) -> int:
    """Digits too many to mean anything are taken as a number past every limit."""
    return int(pieces[at].text[:12])


def _parse_amounts(rule: str, text: str, names: tuple[str, ...] = ()) -> list[tuple[str, object, str]]:
    """Each token of the value: its terminal, its meaning and its text."""
    pieces = cut(text)

    def offers(at: int, expected: Container[str]) -> Iterator[Offer]:
        piece = pieces[at]
        yield from names_lexicon(names, "OWNER").offers(pieces, at, ",")
        if piece.kind == "NUMBER":
            yield Offer("AMOUNT", at + 1, number_at(pieces, at))
        yield from _amount_words().offers(pieces, at)
        if piece.text in DASHES and at == 0:
            yield Offer("MINUS", at + 1)
        elif piece.text in f"{DASHES}{_COMMAS}/|&" and at + 1 < len(pieces):
            yield Offer("_DIVIDER", at + 1)
        elif piece.text in "():=+" or (piece.text in ".," and at + 1 == len(pieces)):
            yield Offer(None, at + 1)

    if len(pieces) > _LONGEST_VALUE or not (parsed := parse(rule, offers, until=len(pieces))):
        return []
    tokens = all_tokens(parsed[0])
    return [(token.type, token.value, text_between(text, pieces, token.start, token.end)) for token in tokens]


@lru_cache(maxsize=4096)
def read_tally(text: str, names: tuple[str, ...] = ()) -> Tally | None:
    points: list[tuple[int, str]] = []
    owners = []
    tokens = _parse_amounts("tallies", text, names)
    for terminal, value, typed in tokens:
        if isinstance(value, int):
            points.append((value, ""))
        elif terminal == "HALF":
            points[-1] = (points[-1][0], str(value))
        elif terminal == "OWNER":
            owners.append((len(points), typed))
    said = {terminal for terminal, _, _ in tokens}
    return Tally(tuple(points), tuple(owners), "LEADS" in said, "LEVEL" in said) if points else None


@lru_cache(maxsize=1024)
def is_score(text: str, names: tuple[str, ...] = ()) -> bool:
    """Whether this could be the whole score, and is no date."""
    tally = read_tally(text, names)
    if tally is None or any(number > 1900 and len(str(number)) == 4 and number % 50 for number, _ in tally.points):
        return False
    return len(tally.points) > 1 or tally.level


@lru_cache(maxsize=1024)
def split_games(text: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """The score of each game in `30-28, 10-30`; none unless there are several."""
    pieces = cut(text)

    def next_game(at: int) -> int | None:
        """Where another game would start, if one ends here."""
        if pieces[at].text in f"{_COMMAS}/|":
            return at + 1
        after = at + (pieces[at].key in ("y", "e", "and"))
        is_between_figures = after < len(pieces) and pieces[at - 1].kind == pieces[after].kind == "NUMBER"
        return after if is_between_figures else None

    def offers(at: int, expected: Container[str]) -> Iterator[Offer]:
        if "A_SCORE" in expected:
            for end in range(min(len(pieces), at + _LONGEST_GAME), at, -1):
                if end == len(pieces) or next_game(end):
                    game = read_tally(text_between(text, pieces, at, end), names)
                    yield from [Offer("A_SCORE", end)] if game and len(game.points) + game.level == 2 else []
        elif at < len(pieces) and (start := next_game(at)):
            yield Offer("_NEXT_GAME", start)

    whole = read_tally(text, names)
    parsed = parse("games", offers, until=len(pieces)) if whole and len(whole.points) > 2 else None
    return tuple(text_between(text, pieces, t.start, t.end) for t in all_tokens(parsed[0])) if parsed else ()


@lru_cache(maxsize=256)
def read_amount(rule: str, text: str) -> int | None:
    """A `goal`, a `length` or an `adjustment`."""
    if not (tokens := _parse_amounts(rule, text)):
        return None
    amount = next(value for _, value, _ in tokens if isinstance(value, int))
    return -amount if tokens[0][0] == "MINUS" else amount


def _telling_words(text: str) -> tuple[str, ...]:
    said = plain(text.replace("(", " ").replace(")", " ")).split()
    return tuple(sorted(word for word in said if word not in words("family")))


@cache
def _ruleset_names() -> dict[tuple[str, ...], str]:
    names = {name: name for name in builtin_names()} | words("rulesets")
    return {_telling_words(called): name for called, name in names.items()}


def builtin_called(text: str) -> str | None:
    """The built-in ruleset that people call this, with its words in any order."""
    return _ruleset_names().get(_telling_words(text[:80]))

"""What a record's header says: who plays, to what, and from which score."""

import re
from functools import lru_cache

from truco_rules import limits
from truco_rules.cards import FRENCH, alphabets_in_use
from truco_rules.engine.state import Seating
from truco_rules.errors import Problem
from truco_rules.judge.standing import Standing, seating_problem
from truco_rules.messages import Message, say
from truco_rules.notation import record as kinds
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.record import Record, Statement
from truco_rules.notation.statements import classify
from truco_rules.ruleset.model import Ruleset
from truco_rules.ruleset.words import plain, words
from truco_rules.text import fold, nearest, one_slip_apart, shorten, tidy

_SCORE_DIVIDER = re.compile(r"\s*(?:[-‐‑–—−/×,]|(?<![a-z])(?:a|x|to)(?![a-z]))\s*")
_SCORE_PART = re.compile(r"([0-9]{1,9}) ?([a-z]*)")


class Players:
    """Finds seats by name: in any letter case, and without accents where that is unambiguous."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.seats = {name: seat for seat, name in enumerate(names)}

    def find(self, name: str) -> int | None:
        if name in self.seats:
            return self.seats[name]
        for form in (lambda text: tidy(text).casefold(), fold, plain):
            matches = [seat for seat, known in enumerate(self.names) if form(known) == form(name) != ""]
            if len(matches) == 1:
                self.seats[name] = matches[0]
                return matches[0]
        return None

    def seat(self, name: str) -> int:
        """Raises `PhraseError`."""
        seat = self.seats[name] if name in self.seats else self.find(name)
        if seat is None:
            seat = self.find(re.sub(r"^(de|do|da|a|para|to) ", "", name, flags=re.I))
        if seat is not None:
            return seat
        if (numbered := re.fullmatch(r"(\w+) \d", name)) and words("statements").get(plain(numbered[1])) == kinds.TRICK:
            raise PhraseError(say("record.numbered-trick", word=numbered[1]), name)
        first, _, rest = name.partition(" ")
        if plain(first) in words("penalties") and self.find(re.sub(r"^(a|para|to|for) ", "", rest)) is not None:
            raise PhraseError(say("record.penalty-is-award"), name)
        if near := nearest(name, self.names):
            raise PhraseError(say("record.near-player", name=shorten(name), near=near), name)
        raise PhraseError(say("record.unknown-player", name=shorten(name), names=self.names), name)


@lru_cache(maxsize=2048)
def read_score(text: str, sides: int, target: int) -> tuple[int, ...]:
    """Raises `PhraseError`."""
    score = []
    for part in _SCORE_DIVIDER.split(fold(text)):
        match = _SCORE_PART.fullmatch(part)
        half = words("halves").get(match[2]) if match and target else None
        if not match or (match[2] and not half):
            raise PhraseError(
                say("record.bad-score", text=shorten(text), example="-".join(["12"] * (sides - 1) + ["9"])), text
            )
        if int(match[1]) > limits.AMOUNT * 8:
            raise PhraseError(say("record.amount-too-large", limit=limits.AMOUNT), text)
        score.append(int(match[1]) + (target // 2 if half == "second" else 0))
    if len(score) != sides:
        raise PhraseError(say("record.score-size", given=len(score), sides=sides), text)
    return tuple(score)


def read_table_score(text: str, players: Players, standing: Standing) -> tuple[int, ...]:
    """Numbers in the order of the sides, or each after a name: `Beto 7, Ana 12`. Raises `PhraseError`."""
    sides = len(standing.score)
    if not text[:1].isdigit():
        named = [part.strip().rpartition(" ") for part in text.split(",")]
        seats = [players.find(name) for name, _, _ in named]
        found = [standing.seating.sides[seat] for seat in seats if seat is not None]
        if sorted(found) == list(range(sides)) and len(named) == sides:
            text = "-".join(named[found.index(side)][2] for side in range(sides))
    return read_score(text, sides, standing.target)


def read_players(record: Record, problems: list[Problem]) -> Players | None:
    statement = record.setting("players")
    if statement is None:
        empty = not record.hands and not any(s.kind in (kinds.HEADER, kinds.TAG) for s in record.header)
        if not (empty and problems):
            problems.append(Problem(say("record.empty" if empty else "record.no-players"), record.line, 1))
        return None
    text = statement.text.rstrip(",. ") if statement.text.endswith(",") else statement.text
    names = tuple(
        tidy(name) for name in re.split("[,，、]" if re.search("[,，、]", text) else r"\s(?:y|e|and|vs?\.?|x)\s", text)
    )
    if len(names) > 1 and len(last := re.split(r" (?:y|e|and) ", names[-1])) == 2 and _are_two(names, last, record):
        names = (*names[:-1], *last)
    if len(names) > 8:
        problems.append(statement.problem(say("record.too-many-players"), statement.text))
        return None
    for seat, name in enumerate(names):
        if message := name_problem(name, names[:seat]):
            problems.append(statement.problem(message, name))
            return None
    return Players(names)


def _are_two(names: tuple[str, ...], last: list[str], record: Record) -> bool:
    """Whether a list ends as in `Caro y Dani`, and not with one name like `Ortega y Gasset`."""
    speakers = {fold(statement.who) for hand in record.hands for statement in hand.statements}
    if fold(names[-1]) in speakers:
        return False
    return not speakers.isdisjoint(map(fold, last)) or (len(names) % 2 == 1 and not record.setting("sides"))


def name_problem(name: str, others: tuple[str, ...]) -> Message | None:
    """Why a record could not have a player of this name beside these others, or None."""
    if not name or len(name) > limits.NAME_LENGTH or re.search(r"[:;#{}(),，、：；]", name) or name != tidy(name):
        return say("record.bad-name", name=shorten(name), limit=limits.NAME_LENGTH)
    keywords = classify(name, True)[0], classify(name, False)[0]
    if keywords != (kinds.ACTION, kinds.ACTION) or plain(name) in words("tie") or plain(name) in words("statements"):
        return say("record.keyword-name", name=name)
    if name.casefold() in map(str.casefold, others):
        return say("record.same-name", name=name)
    return None


def check_tags(record: Record, players: Players | None, problems: list[Problem]) -> None:
    seen: dict[str, Statement] = {}
    for statement in record.header:
        if statement.kind == kinds.HEADER and (first := seen.setdefault(statement.who, statement)) is not statement:
            problems.append(statement.problem(say("record.said-twice", what=statement.who, line=first.line)))
        elif statement.kind == kinds.TAG:
            word = plain(statement.who)
            near = next((header for header in words("headers") if one_slip_apart(word, header)), None)
            if players and players.find(statement.who) is not None:
                problems.append(statement.problem(say("record.needs-hand-line")))
            elif near and word not in words("tags"):
                problems.append(statement.problem(say("record.near-header", name=shorten(statement.who), near=near)))


def read_standing(record: Record, rules: Ruleset, players: Players, problems: list[Problem]) -> Standing | None:
    before = len(problems)
    solo, target = False, 0
    if statement := record.setting("sides"):
        if (kind := words("sides").get(plain(statement.text))) is None:
            problems.append(statement.problem(say("record.bad-sides"), statement.text))
            return None
        solo = kind == "solo"
    if message := seating_problem(rules, len(players.names), solo):
        where = statement if solo and not rules.solo_tables else record.setting("players")
        assert where
        problems.append(where.problem(message, where.text))
        return None
    if statement := record.setting("target"):
        number = re.fullmatch(r"([0-9]{1,7})(?: (?:points|puntos|tantos|pontos|tentos))?", fold(statement.text))
        target = int(number[1]) if number else 0
        if rules.chips or not 0 < target <= limits.AMOUNT:
            message = say("record.target-with-chips") if rules.chips else say("record.bad-target", limit=limits.AMOUNT)
            problems.append(statement.problem(message, statement.text))
    standing = Standing.opening(rules, Seating.of(players.names, solo), (), target)
    if statement := record.setting("score"):
        try:
            score = read_table_score(statement.text, players, standing)
            if rules.chips and not any(score):
                raise PhraseError(say("record.no-chips"), statement.text)
            standing = Standing.opening(rules, standing.seating, score, target)
        except PhraseError as error:
            problems.append(statement.problem(error.message, error.word))
    return standing if len(problems) == before else Standing.opening(rules, standing.seating)


def read_alphabets(record: Record, rules: Ruleset, problems: list[Problem]) -> tuple[str, ...]:
    """The suit letters of this match. If more than one is left, a letter that they read differently is refused."""
    allowed = rules.deck.alphabets
    if statement := record.setting("suits"):
        name = fold(statement.text)
        if rules.deck.suits == FRENCH and name in ("en", "pt"):
            return (name,)
        if rules.deck.suits == FRENCH or name not in ("en", "pt", "es"):
            problems.append(statement.problem(say("record.bad-suits"), statement.text))
    if len(allowed) == 1:
        return allowed
    with_cards = (kinds.ACTION, kinds.DEAL, kinds.TURN_UP)
    texts = {s.text for hand in record.hands for s in hand.statements if s.kind in with_cards}
    return alphabets_in_use((word for text in texts for word in _short_cards(text)), allowed)


def _short_cards(text: str) -> list[str]:
    """`as` and `to` are cards only among other cards: not in `as de paus`, or `to fora`."""
    tokens = plain(text).split()
    only_cards = all(
        (len(token) <= 2 and token not in words("fillers")) or token[0].isdigit() or token in words("verbs")
        for token in tokens
    )
    return tokens if only_cards else [token for token in tokens if token[0].isdigit()]

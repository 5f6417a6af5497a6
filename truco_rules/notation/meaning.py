"""A record read against its ruleset: every name a seat, and every phrase a card, call or count."""

import os
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from truco_rules import limits
from truco_rules.cards import UNKNOWN, Cards
from truco_rules.engine.actions import CARD_PLAYS, CLAIM, CONCEDE, LEAVE_ALONE
from truco_rules.engine.state import NOBODY, build
from truco_rules.errors import Problem, RulesetError
from truco_rules.judge.standing import Standing
from truco_rules.messages import say, sentences
from truco_rules.notation import record as kinds
from truco_rules.notation.acting import with_trumps
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.header import (
    Players,
    check_tags,
    read_alphabets,
    read_players,
    read_standing,
    read_table_score,
)
from truco_rules.notation.phrases import Phrase, Vocabulary, vocabulary
from truco_rules.notation.record import HandRecord, Record, Statement
from truco_rules.ruleset import Ruleset, builtin_names, load_ruleset
from truco_rules.ruleset.words import plain, words
from truco_rules.text import tidy

Loader = Callable[[str, str], Ruleset]
_ONCE_A_HAND = (kinds.MANO, kinds.DEAL, kinds.TURN_UP, kinds.RESULT)
_WITH_PHRASE = (kinds.ACTION, kinds.DEAL, kinds.TURN_UP)
_NO_PHRASE = Phrase("")


class Entry(NamedTuple):
    """A statement and its meaning. Cards that are dealt or turned up are in `phrase.cards`."""

    statement: Statement
    seat: int = NOBODY  # for `trick: tie`, NOBODY
    phrase: Phrase = _NO_PHRASE
    numbers: tuple[int, ...] = ()  # a result, or an award


class Hand(NamedTuple):
    number: int
    entries: list[Entry]  # the first is the `hand` line; annotations are left out
    record: HandRecord


class Match(NamedTuple):
    record: Record
    rules: Ruleset | None
    standing: Standing | None  # before the first hand
    hands: list[Hand]
    problems: list[Problem]
    reader: "StatementReader | None"


class StatementReader:
    def __init__(self, players: Players, known_words: Vocabulary | None, standing: Standing | None) -> None:
        self.players, self.words, self.standing = players, known_words, standing

    def read(self, statement: Statement, trumps: Cards) -> Entry:
        """Raises `PhraseError`. Without a ruleset only the names are checked."""
        kind, text, who = statement.kind, statement.text, statement.who
        seat = self.players.seat(who) if who else NOBODY
        if self.words and kind in _WITH_PHRASE:
            if kind == kinds.ACTION:
                phrase = self.words.meaning(text)
            else:
                phrase = build(Phrase, (kind, self.words.cards.read_list(text), "", 0, (), False))
            if phrase.cards and min(phrase.cards) < 0:
                phrase = phrase._replace(cards=with_trumps(phrase.cards, trumps))
            return build(Entry, (statement, seat, phrase, ()))
        if kind == kinds.MANO or (kind == kinds.TRICK and plain(text) not in words("tie")):
            return Entry(statement, self.players.seat(tidy(text)))
        if kind == kinds.RESULT and self.standing:
            score = read_table_score(text, self.players, self.standing)
            return build(Entry, (statement, NOBODY, _NO_PHRASE, score))
        if kind == kinds.AWARD:
            number = re.fullmatch(
                r"([-+]?[0-9]{1,6})(?: (?:points?|puntos?|tantos?|pontos?|chips?|fichas?))?", tidy(text).lower()
            )
            if not number:
                raise PhraseError(say("record.bad-award"), text)
            return Entry(statement, seat, numbers=(int(number[1]),))
        return Entry(statement, seat)

    def trumps(self, hand: HandRecord) -> Cards:
        if not self.words or not (deck := self.words.rules.deck).trumps:
            return ()
        try:
            turned = next((self.read(s, ()).phrase.cards for s in hand.statements if s.kind == kinds.TURN_UP), ())
        except PhraseError:
            return ()
        if turned and turned[0] > UNKNOWN and deck.trumps.kind == "next-rank":
            turned = tuple(card for card in deck.cards if card >> 2 == turned[0] - UNKNOWN)
        return deck.table(turned).trumps


def understand(record: Record, rules: Ruleset | None = None, load: Loader = load_ruleset) -> Match:
    """Every bad line is in `problems`, not just the first. `rules` overrides the record's own ruleset."""
    problems = list(record.problems)
    players = read_players(record, problems)
    check_tags(record, players, problems)
    if rules is None and (players or record.setting("ruleset") or record.hands):
        rules = _own_ruleset(record, load, problems)
    if players is None:
        return Match(record, rules, None, [], problems, None)
    standing = read_standing(record, rules, players, problems) if rules else None
    reader = StatementReader(
        players, vocabulary(rules, read_alphabets(record, rules, problems)) if rules else None, standing
    )
    hands = []
    number = 0
    for hand in record.hands:
        number = int(hand.opening.text or number + 1)
        hands.append(Hand(number, _entries(hand, reader, problems), hand))
    return Match(record, rules, standing, hands, problems, reader)


def _own_ruleset(record: Record, load: Loader, problems: list[Problem]) -> Ruleset | None:
    statement = record.setting("ruleset")
    if statement is None:
        problems.append(Problem(say("record.no-ruleset", names=builtin_names()), record.line, 1))
        return None
    try:
        return load(statement.text, os.path.dirname(record.file))
    except RulesetError as error:
        problems.append(statement.problem(sentences(*(p.located() for p in error.problems[:10])), statement.text))
        return None


def _entries(hand: HandRecord, reader: StatementReader, problems: list[Problem]) -> list[Entry]:
    entries = [Entry(hand.opening)]
    trumps = reader.trumps(hand)
    seen: dict[tuple[str, int], Statement] = {}
    seats, phrases = reader.players.seats, reader.words.memo if reader.words else {}
    for statement in hand.statements:
        kind = statement.kind
        if kind == kinds.ACTION and (phrase := phrases.get(statement.text)) and statement.who in seats:
            entries.append(build(Entry, (statement, seats[statement.who], phrase, ())))
            continue
        if kind in kinds.ANNOTATIONS or kind == kinds.UNREADABLE or len(problems) > limits.FINDINGS_PER_MATCH:
            continue
        try:
            entry = reader.read(statement, trumps)
        except PhraseError as error:
            problems.append(statement.problem(error.message, error.word or statement.text))
            continue
        if kind in _ONCE_A_HAND:
            first = seen.setdefault((kind, entry.seat if kind == kinds.DEAL else NOBODY), statement)
            if first is not statement:
                what = f"{kind} {statement.who}".strip()
                problems.append(statement.problem(say("record.twice-in-hand", what=what, line=first.line)))
        entries.append(entry)
    if reader.words and reader.words.rules.leaving.alone_say:
        problems += _passes_in_doubt(entries, reader.words.rules)
    return entries


def _passes_in_doubt(entries: list[Entry], rules: Ruleset) -> Iterator[Problem]:
    """The word for leaving alone may just concede a count, if it follows one and its speaker plays on."""
    for at, (statement, seat, phrase, _) in enumerate(entries):
        if phrase.kind == LEAVE_ALONE and entries[at - 1].phrase.kind in (CLAIM, CONCEDE):
            plays_on = any(later.seat == seat and later.phrase.kind in CARD_PLAYS for later in entries[at:])
            if plays_on:
                message = say("record.leaves-or-concedes", word=statement.text, concede=rules.say[CONCEDE])
                yield statement.problem(message, statement.text)

"""A record read against its ruleset: every name a seat, and every phrase a card, call or count."""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from truco_rules import limits
from truco_rules.engine.actions import CARD_PLAYS, ON_COUNTS, Action, ActionKind
from truco_rules.engine.dealing import special_hand
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import MAIN
from truco_rules.errors import Problem
from truco_rules.messages import say
from truco_rules.notation.actions import with_trumps
from truco_rules.notation.advice import Place, UnknownSpeechError, explain_speech
from truco_rules.notation.awards import Grounds, read_award
from truco_rules.notation.brackets import can_replace, states_no_fact, without_false_variations
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.context import Context
from truco_rules.notation.duels import duels_told, kind_of_hand
from truco_rules.notation.header import (
    Loader,
    check_repeats,
    read_alphabets,
    read_ruleset,
    read_score,
    read_scoreboard,
    with_rule_tags,
)
from truco_rules.notation.overlooked import overlooked_facts
from truco_rules.notation.phrases import Vocabulary, vocabulary
from truco_rules.notation.players import Players, default_seats, read_lineups, seats_by_play, without_team_names
from truco_rules.notation.record import ANNOTATIONS, HandRecord, Record, Statement, StatementKind
from truco_rules.notation.series import Series, read_series
from truco_rules.notation.values import Lineup
from truco_rules.ruleset import Ruleset, load_ruleset
from truco_rules.ruleset.cards import UNKNOWN, Cards
from truco_rules.ruleset.words import keyword, plain, words

_ONCE_A_HAND = (StatementKind.MANO, StatementKind.DEAL, StatementKind.TURN_UP, StatementKind.RESULT)
_ACTION, _KIND = StatementKind.ACTION, attrgetter("kind")
_UNREADABLE = Action(0, ActionKind.CHALLENGE)  # stands in for a speech that says nothing of those around it


class Entry(NamedTuple):
    """A statement and its meaning."""

    statement: Statement
    seat: int | None = None  # None also for `trick: tie`
    action: Action | None = None
    dealt: Cards = ()  # or turned up
    numbers: tuple[int, ...] = ()  # a result, or an award
    is_forgotten: bool = False  # in `trick 1: unknown`, which says only that the trick is over
    grounds: Grounds | None = None  # of an award

    @property
    def player(self) -> int:
        """The seat, in a statement that must name one."""
        assert self.seat is not None
        return self.seat

    @property
    def does(self) -> ActionKind | None:
        return self.action.kind if self.action else None

    @property
    def cards(self) -> Cards:
        return self.action.cards if self.action else self.dealt


class Hand(NamedTuple):
    number: int
    entries: list[Entry]  # the first is the `hand` line; annotations are left out
    record: HandRecord
    is_duels: bool | None = None  # if the record says
    first_duellist: int | None = None  # if the record starts at a later duel


class Match(NamedTuple):
    record: Record  # with each statement saying one plain thing, and the players in their seats
    rules: Ruleset | None
    scoreboard: Scoreboard | None  # before the first hand
    hands: list[Hand]
    problems: list[Problem]
    reader: "StatementReader | None"
    series: Series = Series()


class StatementReader:
    def __init__(self, players: Players, known_words: Vocabulary | None, scoreboard: Scoreboard | None) -> None:
        self.players, self.words, self.scoreboard = players, known_words, scoreboard
        self.in_teams = scoreboard is None or len(scoreboard.score) == 2

    def read(self, statement: Statement, trumps: Cards) -> Entry:
        """Raises `PhraseError`. Without a ruleset only the names are checked."""
        kind, text = statement.kind, statement.text
        seat = self.players.group(statement.who, self.in_teams)[0] if statement.who else None
        if self.words and kind == StatementKind.ACTION and seat is not None:
            action = self.words.meaning(text, seat)
            return Entry(statement, seat, action._replace(cards=with_trumps(action.cards, trumps)))
        if self.words and kind in (StatementKind.DEAL, StatementKind.TURN_UP):
            return Entry(statement, seat, dealt=with_trumps(self.words.read_cards(text), trumps))
        if kind in (StatementKind.MANO, StatementKind.DEALER):
            return Entry(statement, self.players.seat(text))
        if kind == StatementKind.TRICK:
            return self._trick(statement)
        if kind == StatementKind.RESULT and self.scoreboard:
            return Entry(statement, numbers=read_score(text, self.players, self.scoreboard))
        if kind == StatementKind.AWARD:
            points, grounds = read_award(text, self.words.rules if self.words else None)
            return Entry(statement, seat, numbers=(points,), grounds=grounds)
        return Entry(statement, seat)

    def _trick(self, statement: Statement) -> Entry:
        word = plain(statement.text)
        if self.players.find(statement.text) is None:
            if word in words("tie") or words("statement-words").get(word) == "tie":
                return Entry(statement)
            if "unknown" in (words("actions").get(word), words("everyday-actions").get(word)):
                return Entry(statement, is_forgotten=True)
        return Entry(statement, self.players.group(statement.text, self.in_teams)[0])

    def trumps(self, hand: HandRecord) -> Cards:
        if not self.words or not (deck := self.words.rules.deck).trumps:
            return ()
        try:
            turned = next((self.read(s, ()).cards for s in hand.statements if s.kind == StatementKind.TURN_UP), ())
        except PhraseError:
            return ()
        if turned and turned[0] > UNKNOWN and deck.trumps.kind == "next-rank":
            turned = tuple(card for card in deck.cards if card >> 2 == turned[0] - UNKNOWN)
        return deck.table(turned).trumps


def interpret(record: Record, rules: Ruleset | None = None, load: Loader = load_ruleset) -> Match:
    """Every bad line is in `problems`, not just the first. `rules` overrides the record's own ruleset."""
    record, problems = with_rule_tags(record), list[Problem]()
    check_repeats(record, problems)
    lineup = read_lineups(record, problems)
    if rules is None and (lineup or record.setting("ruleset") or record.hands):
        rules = read_ruleset(record, load, problems)
    if lineup is None:
        # With no names, no line of play can be read, and saying so of each would bury the cause.
        first_hand = record.hands[0].opening.line if record.hands else limits.CHARACTERS_PER_MATCH
        earlier = [problem for problem in record.problems if problem.line < first_hand]
        empty = (
            earlier
            and not any(s.kind in (StatementKind.HEADER, StatementKind.TAG) for s in record.header)
            and not record.hands
        )
        return Match(record, rules, None, [], earlier[:3] + ([] if empty else problems), None)
    record = without_team_names(record, lineup) if lineup.teams else record
    match = _read_match(
        _seated(record, default_seats(lineup)), rules, default_seats(lineup), record.problems + problems
    )
    if (lineup.in_teams or lineup.roles) and rules and not match.problems:
        names, mano = _seats_and_mano(lineup, match)
        return _read_match(_seated(match.record, names, mano), rules, names, [])
    return match


def _read_match(record: Record, rules: Ruleset | None, names: tuple[str, ...], problems: list[Problem]) -> Match:
    players = Players(names)
    table = read_scoreboard(record, rules, players, problems) if rules else None
    scoreboard, series = read_series(record, players, table, problems) if table else (None, Series())
    known_words = vocabulary(rules, read_alphabets(record, rules, problems)) if rules else None
    if scoreboard and known_words:
        problems += overlooked_facts(record, scoreboard, known_words)
        problems += _unscored_special_hand(record, scoreboard)
    reader = StatementReader(players, known_words, scoreboard)
    hands: list[Hand] = []
    causes: set[str] = set()
    for hand in record.hands:
        number = hand.opening.number if hand.opening.number is not None else hands[-1].number + 1 if hands else 1
        hands.append(_HandReader(hand, reader, record.language, problems, causes).read(number))
    for index, (is_duels, seat) in duels_told(record, players, scoreboard, problems).items() if scoreboard else ():
        hands[index] = hands[index]._replace(is_duels=is_duels, first_duellist=seat)
    record = replace(record, hands=[hand.record for hand in hands])
    return Match(record, rules, scoreboard, hands, problems, reader, series)


def _unscored_special_hand(record: Record, scoreboard: Scoreboard) -> Iterator[Problem]:
    """A `mão de onze` is one only at its score."""
    for opening in (hand.opening for hand in record.hands[:1]):
        if (
            kind_of_hand(opening.text) == "special"
            and special_hand(scoreboard.rules, scoreboard.score, scoreboard.target)[0] is None
        ):
            score = keyword("headers", "score", record.language)
            yield opening.problem(say("record.special-needs-score", hand=opening.text, score=score))


def _seated(record: Record, names: tuple[str, ...], mano: str = "") -> Record:
    """With one `players` line, in playing order."""
    listed, teams = record.setting("players"), record.setting("teams")
    first = listed or teams
    assert first
    seats = replace(first, who="players", text=", ".join(names))
    header = [seats if s is first else s for s in record.header if s is first or s is not teams]
    hands = record.hands
    if mano and hands:
        named = replace(hands[0].opening, kind=StatementKind.MANO, text=mano, number=None, comments=(), remark="")
        hands = [HandRecord(hands[0].opening, [named, *hands[0].statements]), *hands[1:]]
    return replace(record, header=header, hands=hands)


def _seats_and_mano(lineup: Lineup, match: Match) -> tuple[tuple[str, ...], str]:
    """Teams say who is with whom, and only the play shows who sits where. The mano is named if it is not the first."""
    assert match.scoreboard and match.rules
    typed, tricks, leaders = match.scoreboard.seating.names, [], []
    on_turn = match.rules.bets[MAIN].when in ("own-turn", "leading")
    for hand in match.hands:
        tricks.append(list[str]())
        leader = None
        for entry in hand.entries:
            action, name = entry.action, "" if entry.seat is None else typed[entry.seat]
            is_card = entry.does in CARD_PLAYS
            if entry.statement.kind == StatementKind.TRICK or (is_card and name in tricks[-1]):
                tricks.append([])
                leader = "" if leader is None else leader
            if is_card:
                tricks[-1].append(name)
                tricks += [[]] if len(tricks[-1]) == len(typed) else []
            calls_main = action and action.kind == ActionKind.CALL and match.rules.calls[action.call].bet == MAIN
            if leader is None and (is_card or (calls_main and on_turn)):
                leader = name
        leaders.append(leader)
    names = seats_by_play(lineup, tricks) if lineup.in_teams else typed
    if any(entry.statement.kind == StatementKind.MANO for hand in match.hands[:1] for entry in hand.entries):
        return names, ""
    manos = [names.index(lineup.names[place]) + (role == "dealer") for place, role in lineup.roles]
    manos += [names.index(leader) - index for index, leader in enumerate(leaders) if leader]
    mano = manos[0] % len(names) if manos else 0
    return names, names[mano] if mano else ""


class _HandReader:
    def __init__(
        self, hand: HandRecord, reader: StatementReader, language: str, problems: list[Problem], causes: set[str]
    ) -> None:
        if reader.words and StatementKind.VARIATION in map(_KIND, hand.statements):
            opening, *statements = without_false_variations([hand.opening, *hand.statements], reader.words)
            hand = HandRecord(opening, statements)
        self.hand, self.reader, self.problems, self.causes = hand, reader, problems, causes
        self.trumps = reader.trumps(hand)
        self.context = Context(reader.words.rules, reader.players.names, language) if reader.words else None
        self.entries = [Entry(hand.opening)]
        self.statements: list[Statement] = []
        self.has_gap = False
        self.seen: dict[tuple[str, int | None], Statement] = {}

    def read(self, number: int) -> Hand:
        for at, statement in enumerate(self.hand.statements):
            if len(self.problems) > limits.FINDINGS_PER_MATCH:
                break
            kept = len(self.statements)
            try:
                if statement.kind is _ACTION and self._enter_as_typed(statement):
                    continue
                for plain_statement in self._plain(statement, at):
                    self._enter(plain_statement)
            except PhraseError as error:
                self.statements[kept:] = [statement]
                self._report(statement, error)
        if self.context and self.context.rules.leaving.alone_say:
            self.problems += _passes_in_doubt(self.entries, self.context.rules)
        return Hand(number, self.entries, HandRecord(self.hand.opening, self.statements))

    def _enter_as_typed(self, statement: Statement) -> bool:
        """Most actions name one player and one thing, and there is nothing to work out."""
        seat, known_words = self.reader.players.seats.get(statement.who), self.reader.words
        if seat is None or not (self.context and known_words and (action := known_words.settled(statement.text, seat))):
            return False
        self.statements.append(statement)
        self.context.moves.append(action)
        self.entries.append(Entry(statement, seat, action))
        return True

    def _plain(self, statement: Statement, at: int) -> list[Statement]:
        players, known_words = self.reader.players, self.reader.words
        if statement.kind == StatementKind.DEALER:
            mano = players.names[(players.seat(statement.text) + 1) % len(players.names)]
            return [replace(statement, kind=StatementKind.MANO, text=mano)]
        if statement.kind != StatementKind.ACTION or not (known_words and self.context):
            return [statement]
        seats, deeds = players.group(statement.who, self.reader.in_teams), known_words.deeds(statement.text)
        if len(seats) == len(deeds) == 1 and deeds[0].is_settled:
            return [statement]
        following = next((s for s in self.hand.statements[at + 1 :] if s.kind == StatementKind.ACTION), None)
        try:
            after = known_words.deeds(following.text)[0].action if following else None
        except PhraseError:
            after = _UNREADABLE
        return self.context.plain_statements(statement, seats, deeds, after)

    def _enter(self, statement: Statement) -> None:
        kind = statement.kind
        self.statements.append(statement)
        if kind == StatementKind.VARIATION:
            self._check_variation(statement)
        if kind in ANNOTATIONS or kind == StatementKind.UNREADABLE:
            return
        entry = self.reader.read(statement, self.trumps)
        if kind in _ONCE_A_HAND:
            first = self.seen.setdefault((kind, entry.seat if kind == StatementKind.DEAL else None), statement)
            if first is not statement and not any(
                e.statement is first and e[1:] == entry[1:] and kind == StatementKind.MANO for e in self.entries
            ):
                what = f"{kind} {statement.who}".strip()
                self.problems.append(statement.problem(say("record.twice-in-hand", what=what, line=first.line)))
        elif entry.action and self.context:
            self.context.moves.append(entry.action)
        self.entries.append(entry)

    def _check_variation(self, variation: Statement) -> None:
        """Brackets round more of the story would hide it from the ruling."""
        first = next((s for s in variation.body if s.kind not in ANNOTATIONS), None)
        replaced = self.entries[-1]
        if first is None or not self.context or any(problem.line == variation.line for problem in self.problems):
            return
        if replaced.statement.kind not in (StatementKind.ACTION, StatementKind.TRICK):
            raise PhraseError(say("record.variation-needs-action"), "(")
        try:
            entry = (
                self.reader.read(first, self.trumps)
                if first.kind in (StatementKind.ACTION, StatementKind.TRICK)
                else None
            )
        except PhraseError:
            # A slip in typing a sideline is for the replay to flag.
            if self.reader.words and states_no_fact(first.text, self.reader.words):
                return
            entry = None
        alike = entry and first.kind == replaced.statement.kind
        if not (
            entry and alike and (not entry.action or not replaced.action or can_replace(replaced.action, entry.action))
        ):
            raise PhraseError(say("record.not-a-variation"), "(")

    def _report(self, statement: Statement, error: PhraseError) -> None:
        if isinstance(error, UnknownSpeechError) and self.reader.words and self.context:
            error = explain_speech(
                self.reader.words, statement.text, Place(self.context.language, self.context.calls())
            )
        # What follows an unreadable line of the same hand may only seem wrong for lack of it.
        if error.cause not in self.causes and not (error.cause == "context" and self.has_gap):
            self.problems.append(statement.problem(error.message, error.word or statement.text))
        self.has_gap = True
        if error.cause not in ("", "context"):
            self.causes.add(error.cause)


def _passes_in_doubt(entries: list[Entry], rules: Ruleset) -> Iterator[Problem]:
    """The word for leaving alone may just concede a count, if it follows one and its speaker plays on."""
    for at, entry in enumerate(entries):
        if entry.does == ActionKind.LEAVE_ALONE and entries[at - 1].does in ON_COUNTS:
            statement = entry.statement
            plays_on = any(later.seat == entry.seat and later.does in CARD_PLAYS for later in entries[at:])
            if plays_on:
                message = say("record.leaves-or-concedes", word=statement.text, concede=rules.say[ActionKind.CONCEDE])
                yield statement.problem(message, statement.text)

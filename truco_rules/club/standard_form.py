"""A record rewritten in the standard form, with the same meaning and every annotation."""

import hashlib
import io
from collections.abc import Iterable, Sequence
from dataclasses import replace

from truco_rules import limits
from truco_rules.club.sources import Source
from truco_rules.errors import NotationError, Problem
from truco_rules.messages import say
from truco_rules.notation.actions import standard_words
from truco_rules.notation.awards import write_award
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.header import Loader
from truco_rules.notation.meaning import Entry, Match, StatementReader, interpret
from truco_rules.notation.record import ANNOTATIONS, HandRecord, Record, Statement, StatementKind
from truco_rules.notation.series import SCORE_HEADERS, scores_in
from truco_rules.notation.values import builtin_called
from truco_rules.notation.writer import write_record
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.words import keyword, plain, spellings, words
from truco_rules.text import dashed, fold, tidy

_UNDECODED = "\ufffd".encode()


def standard_text(source: Source, rules: Ruleset | None, load: Loader, keep_language: bool = False) -> str:
    """Raises `NotationError` if any of the file is unreadable, or would not survive being rewritten."""
    rewritten = (_rewritten(interpret(record, rules, load), keep_language) for record in source.records())
    text, digests, problems = io.BytesIO(), list[bytes](), list[Problem]()
    for standard, digest, found in rewritten:
        text.write(b"\n" * bool(digests) + standard.encode())
        digests.append(digest)
        problems += [problem._replace(file=source.path) for problem in found]
        if len(problems) > limits.FINDINGS_PER_MATCH:
            break
    if problems:
        raise NotationError(*sorted(problems, key=lambda problem: (problem.line, problem.column)))
    again = Source(source.path, data := text.getvalue())
    if _UNDECODED in data and _UNDECODED not in (source.data or b""):
        raise NotationError(say("desk.undecodable", path=source.path))
    if [_digest(interpret(record, rules, load)) for record in again.records()] != digests:
        raise NotationError(say("desk.would-change", path=source.path))
    return data.decode()


def _rewritten(match: Match, keep_language: bool) -> tuple[str, bytes, Sequence[Problem]]:
    if match.problems:
        return "", b"", match.problems
    language = match.record.language if keep_language else ""
    return write_record(_standard_record(match, language), language or "en"), _digest(match), ()


def _digest(match: Match) -> bytes:
    """It stands for the match, so that a long file is held one match at a time."""
    return hashlib.sha256(repr((_annotations(match), _meaning(match))).encode()).digest()


def _annotations(match: Match) -> object:
    def of(statements: Iterable[Statement]) -> list[object]:
        free = (*ANNOTATIONS, StatementKind.TITLE, StatementKind.TAG, StatementKind.UNREADABLE)
        return [(s.kind, s.text * (s.kind in free), s.mark, s.comments, s.remark, of(s.body)) for s in statements]

    return of(match.record.header), [of([hand.opening, *hand.statements]) for hand in match.record.hands]


def _meaning(match: Match) -> object:
    """All that a verdict depends on, but for line numbers."""
    hands = [
        (hand.number, [(entry.statement.kind, entry.statement.number, *entry[1:]) for entry in hand.entries])
        for hand in match.hands
    ]
    best_of, earlier, first, declared = match.series
    series = best_of, [game.score for game in earlier], first, declared and (declared.how, declared.side)
    return match.scoreboard and match.scoreboard[1:], series, match.rules and match.rules.written, match.problems, hands


def _standard_record(match: Match, lang: str) -> Record:
    reader = match.reader
    assert reader
    hands = [
        HandRecord(
            hand.opening,
            _standard_statements(hand.statements, reader, reader.trumps(hand), lang),
        )
        for hand in match.record.hands
    ]
    header = [replace(s, text=_setting(s, match)) if s.kind == StatementKind.HEADER else s for s in match.record.header]
    return Record(header, hands)


def _setting(statement: Statement, match: Match) -> str:
    scoreboard, text = match.scoreboard, statement.text
    assert scoreboard and match.reader
    if statement.who in SCORE_HEADERS:
        return ", ".join(map(dashed, scores_in(text, match.reader.players, scoreboard)))
    if statement.who == "ruleset":
        return (
            scoreboard.rules.name
            if builtin_called(text) == scoreboard.rules.name and not set(text) & set("./\\")
            else text
        )
    return {
        "players": ", ".join(scoreboard.seating.names),
        "sides": words("sides").get(plain(text), text),
        "best-of": str(match.series.best_of or 1),
        "target": str(scoreboard.target),
        "suits": fold(text),
    }.get(statement.who, text)


def _standard_statements(
    statements: Iterable[Statement], reader: StatementReader, trumps: Cards, lang: str
) -> list[Statement]:
    standard = []
    for statement in statements:
        if statement.kind == StatementKind.VARIATION:
            standard.append(replace(statement, body=tuple(_standard_statements(statement.body, reader, trumps, lang))))
        elif statement.kind in ANNOTATIONS or statement.kind == StatementKind.UNREADABLE:
            standard.append(statement)
        else:
            try:
                standard.append(standard_statement(reader.read(statement, trumps), reader, lang))
            except PhraseError:
                # Only a variation can hold this, and it stays as it was typed.
                standard.append(statement)
    return standard


def standard_statement(entry: Entry, reader: StatementReader, lang: str = "") -> Statement:
    """The entry's statement, with the header's spelling of names and the ruleset's own of everything else."""
    assert reader.words
    statement, kind = entry.statement, entry.statement.kind
    name = "" if entry.seat is None else reader.players.names[entry.seat]
    if kind == StatementKind.ACTION:
        text = _standard_phrase(entry, reader, lang)
    elif kind in (StatementKind.DEAL, StatementKind.TURN_UP):
        text = reader.words.rules.deck.spell(entry.cards) or statement.text
    elif kind in (StatementKind.MANO, StatementKind.TRICK):
        text = name or (keyword("actions", "unknown", lang) if entry.is_forgotten else "tie")
    elif kind == StatementKind.AWARD:
        text = write_award(entry.numbers[0], entry.grounds, lang)
    else:
        text = dashed(entry.numbers)
    return replace(statement, who=name if statement.who else "", text=text)


def _standard_phrase(entry: Entry, reader: StatementReader, lang: str) -> str:
    """The typed words are kept where the standard ones could mean something else, as `fold` or a bare `7` can."""
    assert reader.words and entry.action
    typed = entry.statement.text
    spelled = standard_words(entry.action, reader.words.rules, lang)
    try:
        (deed,) = reader.words.deeds(spelled)
        if (
            deed.action._replace(seat=entry.player) == entry.action
            and deed.or_card <= reader.words.deeds(typed)[0].or_card
        ):
            return spelled
    except PhraseError:
        pass
    known = spellings("actions", entry.action.kind, lang)
    return next((word for word in known if plain(word) == plain(typed)), known[0] if known else tidy(typed))

"""A record rewritten in the standard form, with the same meaning and every annotation."""

from collections.abc import Iterable
from dataclasses import replace

from truco_rules.cards import Cards
from truco_rules.desk.sources import Source
from truco_rules.engine.state import NOBODY
from truco_rules.errors import NotationError
from truco_rules.messages import say
from truco_rules.notation import record as kinds
from truco_rules.notation.acting import spell_phrase
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.meaning import Entry, Loader, Match, StatementReader, understand
from truco_rules.notation.reader import parse_records
from truco_rules.notation.record import HandRecord, Record, Statement
from truco_rules.notation.writer import write_record
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.words import plain, spellings, words
from truco_rules.text import dashed, fold, tidy

_UNDECODED = "\ufffd"


def standard_text(source: Source, rules: Ruleset | None, load: Loader) -> str:
    """Raises `NotationError` if any of the file is unreadable, or would not survive being rewritten."""
    matches = [understand(record, rules, load) for record in source.records]
    if problems := [problem for match in matches for problem in match.problems]:
        raise NotationError(*(p._replace(file=source.path) for p in sorted(problems, key=lambda p: (p.line, p.column))))
    records = [_standard_record(match) for match in matches]
    text = "\n".join(map(write_record, records))
    if _UNDECODED in text and _UNDECODED.encode() not in (source.data or b""):
        raise NotationError(say("desk.undecodable", path=source.path))
    again = [understand(record, rules, load) for record in parse_records(text, source.path)]
    if [match.record for match in again] != records or list(map(_meaning, again)) != list(map(_meaning, matches)):
        raise NotationError(say("desk.would-change", path=source.path))
    return text


def _meaning(match: Match) -> object:
    """All that a verdict depends on, but for line numbers."""
    hands = [(hand.number, [(entry.statement.kind, *entry[1:]) for entry in hand.entries]) for hand in match.hands]
    return match.standing and match.standing[1:], match.rules and match.rules.written, match.problems, hands


def _standard_record(match: Match) -> Record:
    reader = match.reader
    assert reader
    hands = [
        HandRecord(
            replace(hand.opening, text=hand.opening.text and str(int(hand.opening.text))),
            _standard_statements(hand.statements, reader, reader.trumps(hand)),
        )
        for hand in match.record.hands
    ]
    header = [replace(s, text=_setting(s, match)) if s.kind == kinds.HEADER else s for s in match.record.header]
    return Record(header, hands)


def _setting(statement: Statement, match: Match) -> str:
    standing, text = match.standing, statement.text
    assert standing
    if statement.who == "ruleset":
        return standing.rules.name if plain(text) == plain(standing.rules.name) and "." not in text else text
    return {
        "players": ", ".join(standing.seating.names),
        "sides": words("sides").get(plain(text), text),
        "score": dashed(standing.score),
        "target": str(standing.target),
        "suits": fold(text),
    }.get(statement.who, text)


def _standard_statements(statements: Iterable[Statement], reader: StatementReader, trumps: Cards) -> list[Statement]:
    standard = []
    for statement in statements:
        if statement.kind == kinds.VARIATION:
            standard.append(replace(statement, body=tuple(_standard_statements(statement.body, reader, trumps))))
        elif statement.kind in kinds.ANNOTATIONS or statement.kind == kinds.UNREADABLE:
            standard.append(statement)
        else:
            try:
                standard.append(standard_statement(reader.read(statement, trumps), reader))
            except PhraseError:
                # Only a variation can hold this, and it stays as it was typed.
                standard.append(statement)
    return standard


def standard_statement(entry: Entry, reader: StatementReader) -> Statement:
    """The entry's statement, with the header's spelling of names and the ruleset's own of everything else."""
    assert reader.words
    statement, kind = entry.statement, entry.statement.kind
    name = "" if entry.seat == NOBODY else reader.players.names[entry.seat]
    if kind == kinds.ACTION:
        text = _standard_phrase(entry, reader)
    elif kind in (kinds.DEAL, kinds.TURN_UP):
        text = reader.words.rules.deck.spell(entry.phrase.cards) or statement.text
    elif kind in (kinds.MANO, kinds.TRICK):
        text = name or "tie"
    else:
        text = dashed(entry.numbers)
    return replace(statement, who=name if statement.who else "", text=text)


def _standard_phrase(entry: Entry, reader: StatementReader) -> str:
    """A ruleset may use one word for two things, as `fold`; then the word that tells them apart is kept."""
    assert reader.words
    typed = entry.statement.text
    spelled = spell_phrase(entry.phrase, reader.words.rules)
    try:
        if reader.words.meaning(spelled) == entry.phrase:
            return spelled
    except PhraseError:
        pass
    return next((word for word in spellings("actions") if plain(word) == plain(typed)), tidy(typed))

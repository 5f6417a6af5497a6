"""The ruling if some testimony is true. The record is changed in memory only, and keeps its line numbers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from truco_rules import limits
from truco_rules.club.standard_form import standard_statement
from truco_rules.club.testimony.placement import Spot, find_spot, merged_cards
from truco_rules.club.testimony.reading import Anchor, Testimony, read_testimony
from truco_rules.engine.actions import Code
from truco_rules.errors import TrucoError
from truco_rules.messages import say
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.meaning import Match, interpret
from truco_rules.notation.record import HandRecord, Record, Statement, StatementKind
from truco_rules.notation.writer import write_statement
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import Verdict

_CLASHES = (Code.CARD_NOT_HELD, Code.DUPLICATE_CARD, Code.TRICK_MISMATCH)


class Assumption(NamedTuple):
    given: str
    statement: Statement  # as it was judged, with the line at which it counts
    hand: int | None  # None in the header
    replaced: tuple[Statement, ...]
    merged: bool = False  # the statement holds the record's cards too
    trick: int = 0
    cards_missing: int = 0  # from a deal, which makes it a misdeal


class Supposed(NamedTuple):
    verdict: Verdict
    assumptions: tuple[Assumption, ...]
    as_recorded: Verdict

    @property
    def clashes(self) -> list[int]:
        """The lines at which the assumptions and the record's own cards cannot both be right."""
        known = {(finding.code, finding.line) for finding in self.as_recorded.findings}
        new = (f for f in self.verdict.findings if f.code in _CLASHES and (f.code, f.line) not in known)
        return sorted({finding.line for finding in new})


def suppose(given_matches: Iterable[Match], options: Sequence[str]) -> Iterable[Supposed]:
    """A ruling on each match, with each assumption made in the one that it is about. Raises `TrucoError`."""
    if not options:
        return (Supposed(verdict, (), verdict) for verdict in map(rule_on, given_matches))
    matches = list(_few_enough(given_matches))
    supposed = [Supposed(verdict, (), verdict) for verdict in map(rule_on, matches)]
    for testimony in [testimony for given in options for testimony in read_testimony(given)]:
        which = _match_meant(testimony, matches)
        verdict, made, as_recorded = supposed[which]
        reader = verdict.match.reader
        if not (reader and reader.words and reader.scoreboard):
            continue  # Its header is unreadable, and the verdict says why.
        if testimony.statement.kind == StatementKind.HEADER:
            record, assumption = _in_header(testimony, verdict.match)
        elif testimony.statement.kind == StatementKind.HAND:
            record, assumption = _of_kind(testimony, verdict.match, _hand_meant(testimony, as_recorded))
        else:
            record, assumption = _in_hand(testimony, verdict.match, _hand_meant(testimony, as_recorded))
        supposed[which] = Supposed(rule_on(interpret(record, verdict.match.rules)), (*made, assumption), as_recorded)
    return supposed


def _few_enough(matches: Iterable[Match]) -> Iterator[Match]:
    statements = 0
    for match in matches:
        statements += len(match.record.header) + sum(len(hand.statements) for hand in match.record.hands)
        if statements > limits.STATEMENTS_WITH_TESTIMONY:
            raise TrucoError(say("desk.too-long-for-testimony", limit=limits.STATEMENTS_WITH_TESTIMONY))
        yield match


def _match_meant(testimony: Testimony, matches: Sequence[Match]) -> int:
    if len(matches) == 1:
        return 0
    if len({match.record.file for match in matches}) > 1:
        raise testimony.refusal(say("desk.one-file"))
    if testimony.anchor in (None, Anchor.HAND):
        line = next((match.record.hands[0].opening.line for match in matches[1:] if match.record.hands), 1)
        raise testimony.refusal(say("desk.which-match", n=len(matches), line=line))
    return max(0, sum(match.record.line <= testimony.number for match in matches) - 1)


def _hand_meant(testimony: Testimony, verdict: Verdict) -> int:
    """The hand named; else the only one; else the only one with a finding."""
    hands = verdict.match.hands

    def holding(line: int) -> int:
        return sum(hand.record.opening.line <= line for hand in hands) - 1

    if not hands:
        raise testimony.refusal(say("desk.no-hands"))
    if testimony.anchor == Anchor.HAND:
        found = [index for index, hand in enumerate(hands) if hand.number == testimony.number]
        if len(found) != 1:
            key = "desk.hand-twice" if found else "desk.no-such-hand"
            raise testimony.refusal(say(key, hand=testimony.number, first=hands[0].number, last=hands[-1].number))
        return found[0]
    if testimony.anchor:
        last = hands[-1].record
        if holding(testimony.number) < 0 or testimony.number > [last.opening, *last.statements][-1].line:
            raise testimony.refusal(say("desk.no-such-line", line=testimony.number))
        return holding(testimony.number)
    disputed = sorted({holding(finding.line) for finding in verdict.findings} - {-1})
    if len(hands) > 1 and len(disputed) != 1:
        example = hands[disputed[0] if disputed else -1].number
        raise testimony.refusal(say("desk.which-hand", n=len(hands), hand=example, given=testimony.given))
    return disputed[0] if disputed else 0


def _in_header(testimony: Testimony, match: Match) -> tuple[Record, Assumption]:
    record = match.record
    old = record.setting(testimony.statement.who)
    statement = replace(testimony.statement, line=(old or record.header[-1]).line)
    header = [statement if s is old else s for s in record.header] + ([] if old else [statement])
    if problems := interpret(replace(record, header=header, hands=[], problems=[]), match.rules).problems:
        raise testimony.refusal(problems[0].message)
    return replace(record, header=header), Assumption(testimony.given, statement, None, (old,) if old else ())


def _of_kind(testimony: Testimony, match: Match, index: int) -> tuple[Record, Assumption]:
    hands = list(match.record.hands)
    opening = replace(hands[index].opening, text=testimony.statement.text)
    hands[index] = HandRecord(opening, hands[index].statements)
    return replace(match.record, hands=hands), Assumption(testimony.given, opening, match.hands[index].number, ())


def _in_hand(testimony: Testimony, match: Match, index: int) -> tuple[Record, Assumption]:
    hand, reader = match.hands[index], match.reader
    assert reader and reader.words
    try:
        entry = reader.read(testimony.statement, reader.trumps(hand.record))
    except PhraseError as error:
        raise testimony.refusal(error.message) from None
    spot = find_spot(testimony, entry, match, index)
    merged = False
    if spot.replaced and entry.statement.kind in (StatementKind.DEAL, StatementKind.TURN_UP):
        cards = merged_cards(entry.cards, spot.replaced[0].cards)
        if cards and (merged := sorted(cards) != sorted(entry.cards)):
            entry = entry._replace(dealt=cards)
    replaced = tuple(old.statement for old in spot.replaced)
    statement = standard_statement(entry, reader)
    if statement.kind == StatementKind.ACTION:
        statement = replace(statement, text=testimony.statement.text)
    statement = replace(statement, line=(*replaced, spot.after)[0].line, source=write_statement(statement))
    hands = list(match.record.hands)
    hands[index] = _with_statement(hand.record, statement, spot)
    header, alphabets = match.record.header, reader.words.cards.alphabets
    if len(alphabets) < len(reader.words.rules.deck.alphabets) and not match.record.setting("suits"):
        # The statement replaced may be the one that showed which suit letters the record uses.
        header = [*header, Statement(StatementKind.HEADER, "suits", alphabets[0], match.record.line)]
    missing = max(0, reader.words.rules.hand_size - len(entry.cards)) if statement.kind == StatementKind.DEAL else 0
    assumption = Assumption(testimony.given, statement, hand.number, replaced, merged, spot.trick, missing)
    return replace(match.record, header=header, hands=hands), assumption


def _with_statement(hand: HandRecord, statement: Statement, spot: Spot) -> HandRecord:
    new = [replace(spot.preceded_by, line=statement.line), statement] if spot.preceded_by else [statement]
    replaced = [id(old.statement) for old in spot.replaced]
    anchor = replaced[0] if replaced else id(spot.after)
    statements: list[Statement] = []
    for old in (hand.opening, *hand.statements):
        statements += [] if id(old) in replaced else [old]
        statements += new if id(old) == anchor else []
    return HandRecord(hand.opening, statements[1:])

"""A match as one player witnessed it.

What the player could not see is cut out of the match, and the rest is refereed afresh. So no finding, reason or
score that is shown afterwards can depend on it.
"""

from dataclasses import replace

from truco_rules.analysis.tags import TAGS, is_our_mark
from truco_rules.engine.actions import ActionKind
from truco_rules.engine.view import seats_seen_by
from truco_rules.notation.meaning import Entry, Hand
from truco_rules.notation.record import HandRecord, Record, StatementKind
from truco_rules.referee.match import rule_on
from truco_rules.referee.verdict import HandVerdict, Verdict
from truco_rules.replay.declarations import is_supplied, with_declarations
from truco_rules.ruleset.cards import UNKNOWN


def witnessed(verdict: Verdict, seat: int) -> Verdict:
    """Annotations and free tags go too: whoever wrote them may have known every card.

    The advice that `truco analyze` gave on this player's own actions stays, since it rests on their view alone.
    """
    match = verdict.match
    hands = [
        _witnessed_hand(hand, verdict.hands[index] if index < len(verdict.hands) else None, seat)
        for index, hand in enumerate(match.hands)
    ]
    return rule_on(match._replace(record=Record(file=match.record.file), hands=hands))


def _witnessed_hand(hand: Hand, ruled: HandVerdict | None, seat: int) -> Hand:
    seen = seats_seen_by(ruled.states[0], seat) if ruled else {seat}
    entries = [
        _witnessed_entry(entry, seen, seat)
        for entry in (with_declarations(hand.entries, ruled) if ruled else hand.entries)
        if entry.statement.kind != StatementKind.DEAL or entry.seat in seen
    ]
    advised = [entry.statement for entry in entries if entry.statement.comments]
    return Hand(hand.number, entries, HandRecord(entries[0].statement, advised))


def _witnessed_entry(entry: Entry, seen: set[int], seat: int) -> Entry:
    statement, action = entry.statement, entry.action
    if not is_supplied(statement):
        advice = tuple(text for text in statement.comments if action and action.seat == seat and text.startswith(TAGS))
        mark = statement.mark if advice and is_our_mark(statement) else ""
        statement = replace(statement, source="", mark=mark, comments=advice, remark="")
    if action and action.kind == ActionKind.HIDE and entry.seat not in seen:
        statement, action = replace(statement, text=""), action._replace(cards=(UNKNOWN,) * len(action.cards))
    return entry._replace(statement=statement, action=action)

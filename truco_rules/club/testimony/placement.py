"""Where in a hand an assumed statement goes, and what it takes the place of."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from truco_rules.club.testimony.reading import Anchor, Testimony
from truco_rules.club.trick_ends import trick_ends
from truco_rules.engine.actions import ANSWERS, CARD_PLAYS, ActionKind
from truco_rules.engine.moves import positions
from truco_rules.engine.state import MAIN
from truco_rules.messages import say
from truco_rules.notation.meaning import Entry, Hand, Match, interpret
from truco_rules.notation.record import HandRecord, Statement, StatementKind
from truco_rules.referee.match import rule_on
from truco_rules.ruleset.cards import UNKNOWN, Cards, is_exact, rank_of

_BEFORE_PLAY = (StatementKind.MANO, StatementKind.DEAL, StatementKind.TURN_UP)
_AFTER_PLAY = (StatementKind.RESULT, StatementKind.VOID, StatementKind.AWARD)
_SHOWING = (ActionKind.SHOW, ActionKind.NO_SHOW)
_COUNTING = (ActionKind.CLAIM, ActionKind.CONCEDE, ActionKind.SAME, ActionKind.REFINE)


class Spot(NamedTuple):
    """The statement goes in place of those `replaced`, or if there are none, straight after `after`."""

    after: Statement
    replaced: tuple[Entry, ...] = ()
    trick: int = 0
    preceded_by: Statement | None = None  # what the notation needs before it, and the record already implies


def find_spot(testimony: Testimony, entry: Entry, match: Match, index: int) -> Spot:
    """Raises `TrucoError` if that takes a guess."""
    hand, kind = match.hands[index], entry.statement.kind
    alike = tuple(e for e in hand.entries if e.statement.kind == kind)
    own = tuple(e for e in alike if e.seat == entry.seat)
    if kind in _BEFORE_PLAY:
        return Spot(hand.record.opening, own if kind == StatementKind.DEAL else alike)
    if kind in _AFTER_PLAY:
        return Spot(hand.entries[-1].statement, own if kind == StatementKind.AWARD else alike)
    if testimony.anchor == Anchor.AFTER_LINE and not testimony.trick:
        return Spot([e.statement for e in hand.entries if e.statement.line <= testimony.number][-1])
    if testimony.anchor == Anchor.LINE and not testimony.trick:
        return _on_line(testimony, entry, hand)
    if kind == StatementKind.TRICK:
        return _after_trick(testimony, match, index)
    if entry.does in _SHOWING:
        return Spot(_last_move(hand), tuple(e for e in own if e.does in _SHOWING))
    counts = tuple(e for e in own if e.does in _COUNTING)
    if entry.does in _COUNTING and len(counts) == 1:
        return Spot(counts[0].statement, counts)
    if entry.does in _COUNTING and not counts and (before := _before_count(entry.player, match, index)):
        return Spot(before)
    if entry.does in ANSWERS:
        asked = (question for judged in rule_on(match).hands[index : index + 1] for question in judged.questions)
        if call := next((question.at for question in asked if question.topic == "answer"), None):
            return Spot(hand.entries[call].statement)
    likely = [e.statement for e in own if e.does == entry.does] or [_last_move(hand)]
    raise testimony.refusal(say("desk.needs-line", line=likely[-1].line))


def _last_move(hand: Hand) -> Statement:
    return [entry.statement for entry in hand.entries if entry.statement.kind not in _AFTER_PLAY][-1]


def _before_count(seat: int, match: Match, index: int) -> Statement | None:
    """The last thing said in the side bet that this seat's count is about."""
    for judged in rule_on(match).hands[index : index + 1]:
        for final in (state for state in judged.states if seat in state.deal.setup.order):
            steps = zip(pairwise(positions(final)), final.log, strict=True)
            said = [
                at
                for (old, new), (action, _, at) in steps
                if action.kind in _COUNTING or old.bidding.wagers[MAIN + 1 :] != new.bidding.wagers[MAIN + 1 :]
                if action.kind not in CARD_PLAYS
            ]
            if said:
                return match.hands[index].entries[max(said)].statement
    return None


def _on_line(testimony: Testimony, entry: Entry, hand: Hand) -> Spot:
    kind = entry.statement.kind
    found = [e for e in hand.entries if e.statement.line == testimony.number and e.statement.kind == kind]
    if len(found) > 1:
        found = [e for e in found if e.seat == entry.seat]
    if len(found) > 1:
        found = [e for e in found if e.does == entry.does]
    if len(found) != 1:
        raise testimony.refusal(say("desk.nothing-to-replace", line=testimony.number))
    return Spot(found[0].statement, (found[0],))


def _after_trick(testimony: Testimony, match: Match, index: int) -> Spot:
    hand = match.hands[index]
    # A trick that only the `result:` line settles is still open to testimony.
    play = HandRecord(hand.record.opening, [s for s in hand.record.statements if s.kind != StatementKind.RESULT])
    verdict = rule_on(interpret(replace(match.record, hands=[*match.record.hands[:index], play]), match.rules))
    if len(verdict.hands) <= index:
        raise testimony.refusal(say("desk.hand-not-judged", hand=hand.number))
    judged, entries = verdict.hands[index], verdict.match.hands[index].entries
    ends, number = trick_ends(judged), testimony.trick or len(judged.tricks) + 1
    if 0 < number <= len(ends):
        last = ends[number - 1]
        said = next((e for e in entries[last : last + 2] if e.statement.kind == StatementKind.TRICK), None)
        return Spot(entries[last].statement, (said,) if said else (), number)
    state = judged.states[-1]
    if number != len(ends) + 1 or state.ending or state.bidding.pending:
        raise testimony.refusal(say("desk.no-such-trick" if testimony.trick else "desk.no-open-trick", n=len(ends)))
    if state.plays or not ends or any(entry.statement.kind == StatementKind.TRICK for entry in entries[ends[-1] :]):
        return Spot(_last_move(hand), (), number)
    if len(judged.tricks) < len(ends):
        raise testimony.refusal(say("desk.earlier-trick-first", trick=len(ends)))
    # A `trick:` line straight after a trick's last card would be about that trick, not the next.
    side = judged.tricks[-1]
    earlier = Statement(StatementKind.TRICK, "", "tie" if side is None else verdict.sides[side][0])
    return Spot(_last_move(hand), (), number, earlier)


def merged_cards(assumed: Cards, recorded: Cards) -> Cards | None:
    """Both accounts of the same cards as one, or None if they cannot both be true."""
    if len(assumed) != len(recorded):
        return None
    exact = list(filter(is_exact, assumed))
    exact += [card for card in recorded if is_exact(card) and card not in exact]
    ranks = Counter(map(rank_of, assumed)) | Counter(map(rank_of, recorded))
    suitless = [UNKNOWN + rank for rank in (ranks - Counter(map(rank_of, exact))).elements() if rank]
    spare = len(assumed) - len(exact) - len(suitless)
    return None if spare < 0 else (*exact, *suitless, *[UNKNOWN] * spare)

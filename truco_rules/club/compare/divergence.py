"""Where two verdicts on one record first differ."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from truco_rules.club.trick_ends import trick_ends
from truco_rules.messages import Message
from truco_rules.notation.record import HandRecord
from truco_rules.referee.match import referee
from truco_rules.referee.verdict import Award, HandVerdict, Verdict

_HEADER = -1


class Event(NamedTuple):
    """One thing that a verdict decides."""

    hand: int  # its index, or -1 for the header
    line: int
    kind: str  # finding, trick, award, void, to-act, winner or opening
    what: tuple[object, ...]  # all that is compared
    reason: Message | None = None
    rule: str | None = None
    bet: str = ""


class Parting(NamedTuple):
    line: int
    # What a verdict decides up to that point; two verdicts rule alike there if this is equal.
    ruling: Callable[[Verdict], object]


def events(verdict: Verdict) -> list[Event]:
    """In the order of the record."""
    match = verdict.match

    def hand_at(line: int) -> int:
        return sum(hand.opening.line <= line for hand in match.record.hands) - 1

    found = [Event(hand_at(f.line), f.line, "finding", (f.code, f.player), f.message, f.rule) for f in verdict.findings]
    if verdict.score is not None and match.scoreboard and not match.record.setting("score"):
        found.append(Event(_HEADER, match.record.line, "opening", match.scoreboard.score))
    end = (match.record.setting("score") or match.record).line
    for index, hand in enumerate(verdict.hands):
        lines = [entry.statement.line for entry in match.hands[index].entries]
        end = lines[-1]
        for number, (side, at) in enumerate(zip(hand.tricks, trick_ends(hand), strict=False), 1):
            found.append(Event(index, lines[at], "trick", (number, side)))
        found += [Event(index, a.line, "award", (a.side, a.points), a.message, a.rule, a.bet) for a in hand.awards]
        found += [Event(index, end, "void", ())] if hand.void else []
        found += [Event(index, end, "to-act", tuple(hand.waiting))] if hand.waiting else []
    if verdict.winner is not None:
        end = max((award.line for hand in verdict.hands[-1:] for award in hand.awards), default=end)
        found.append(Event(len(verdict.hands) - 1, end, "winner", (verdict.winner,)))
    return sorted(found, key=lambda event: (event.hand, event.line))


def whole_ruling(verdict: Verdict) -> object:
    """Everything that counts as a difference. How a hand's points are itemised and worded does not."""
    return _decisions(verdict, len(verdict.match.record.hands)), [hand.points for hand in verdict.hands]


def _decisions(verdict: Verdict, last_hand: int, last_line: float = float("inf")) -> set[tuple[object, ...]]:
    wanted = (e for e in events(verdict) if e.kind != "award" and e.hand <= last_hand and e.line <= last_line)
    return {event[:4] for event in wanted}


def differing_lines(a: Verdict, b: Verdict) -> list[int]:
    if a.score is None or b.score is None:
        return sorted(_unreadable_lines(a) ^ _unreadable_lines(b))
    lines = {event.line for event in _differing_events(a, b)}
    for index in range(max(len(a.hands), len(b.hands))):
        lines.update(award.line for award in _differing_awards(a.hands[index : index + 1], b.hands[index : index + 1]))
    return sorted(lines)


def first_parting(a: Verdict, b: Verdict) -> Parting | None:
    if a.score is None or b.score is None:
        line = min(differing_lines(a, b), default=0)
        return Parting(line, lambda verdict: {n for n in _unreadable_lines(verdict) if n <= line}) if line else None
    differing = _differing_events(a, b)
    first = differing[0] if differing else None
    paid = next((i for i, (x, y) in enumerate(zip(a.hands, b.hands, strict=False)) if x.points != y.points), None)
    if paid is None or (first and first.hand < paid):
        return _at_event(first) if first else None
    awards = _differing_awards([a.hands[paid]], [b.hands[paid]])
    # A doubt is reported at the `hand` line, but arises from what comes after it.
    causes = (
        e
        for e in differing
        if e.hand == paid and (e.kind in ("finding", "trick") or (e.kind == "winner" and e.line < awards[0].line))
    )
    play = next((event for event in causes if event.what[0] not in ("undetermined", "score-mismatch")), None)
    if play and not (awards[0].line < play.line and _paid_differently_before(play, a, b)):
        return _at_event(play)
    return _at_award(paid, awards[0])


def _unreadable_lines(verdict: Verdict) -> set[int]:
    return {finding.line for finding in verdict.findings if finding.code == "unreadable"}


def _differing_events(a: Verdict, b: Verdict) -> list[Event]:
    first, second = ({event[:4]: event for event in events(verdict) if event.kind != "award"} for verdict in (a, b))
    differing = [event for key, event in (first | second).items() if (key in first) != (key in second)]
    return sorted(differing, key=lambda event: (event.hand, event.line))


def _differing_awards(a: list[HandVerdict], b: list[HandVerdict]) -> list[Award]:
    """Of one hand, which either verdict may lack."""
    if [hand.points for hand in a] == [hand.points for hand in b]:
        return []
    first, second = ([award for hand in hands for award in hand.awards] for hands in (a, b))

    def paid(awards: list[Award]) -> Counter[tuple[str, int, int]]:
        return Counter((award.bet, award.side, award.points) for award in awards)

    unmatched = (paid(first) - paid(second)) + (paid(second) - paid(first))
    return sorted((x for x in first + second if (x.bet, x.side, x.points) in unmatched), key=lambda award: award.line)


def _paid_differently_before(event: Event, a: Verdict, b: Verdict) -> bool:
    """An award cites the call that it pays, though what decided it may come later. So judge the record cut short."""
    record = a.match.record
    hand = record.hands[event.hand]
    cut = HandRecord(hand.opening, [statement for statement in hand.statements if statement.line < event.line])
    shorter = replace(record, hands=[*record.hands[: event.hand], cut])
    return referee(shorter, a.match.rules).score != referee(shorter, b.match.rules).score


def _at_event(event: Event) -> Parting:
    def ruling(verdict: Verdict) -> object:
        earlier = [hand.points for hand in verdict.hands[: max(0, event.hand)]]
        decided = _decisions(verdict, event.hand, event.line)
        if event.kind in ("finding", "trick"):
            # Whether a slip was made is one question, and what it costs another.
            decided = {d for d in decided if d[0] != event.hand or (d[2] in ("finding", "trick") and not _is_doubt(d))}
            decided |= _decisions(verdict, event.hand, event.line) if _is_doubt(event) else set()
        return verdict.score is None, earlier, decided

    return Parting(event.line, ruling)


def _is_doubt(event: tuple[object, ...]) -> bool:
    return event[3] == ("undetermined", None)


def _at_award(index: int, award: Award) -> Parting:
    def ruling(verdict: Verdict) -> object:
        hands = verdict.hands[: index + 1]
        paid = sorted((a.side, a.points) for hand in hands[index:] for a in hand.awards if a.bet == award.bet)
        fouls = {(f.line, f.code) for f in verdict.findings if f.player and f.line < award.line}
        return len(hands), [hand.points for hand in hands[:index]], fouls, paid

    return Parting(award.line, ruling)

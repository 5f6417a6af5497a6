"""Where two verdicts on one record first differ."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from truco_rules.club.trick_ends import settled_tricks
from truco_rules.engine.actions import Code
from truco_rules.messages import Message
from truco_rules.notation.record import HandRecord
from truco_rules.referee.match import referee
from truco_rules.referee.verdict import Award, HandVerdict, Verdict
from truco_rules.referee.verdict_wording import award_label

_HEADER = -1


class Decision(NamedTuple):
    """One thing that a verdict decides."""

    hand: int  # its index, or -1 for the header
    line: int
    kind: Literal["finding", "trick", "award", "void", "to-act", "winner", "opening"]
    what: tuple[object, ...]  # all that is compared
    reason: Message | None = None
    bet: Message | str = ""  # an award's label


class Divergence(NamedTuple):
    line: int
    # What a verdict decides up to that point; two verdicts rule alike there if this is equal.
    aspect: Callable[[Verdict], object]


def decisions(verdict: Verdict) -> list[Decision]:
    """In the order of the record."""
    match = verdict.match

    def hand_at(line: int) -> int:
        return sum(hand.opening.line <= line for hand in match.record.hands) - 1

    found = [Decision(hand_at(f.line), f.line, "finding", (f.code, f.player), f.message) for f in verdict.findings]
    if verdict.score is not None and match.scoreboard and not match.record.setting("score"):
        found.append(Decision(_HEADER, match.record.line, "opening", match.scoreboard.score))
    end = (match.record.setting("score") or match.record).line
    for index, hand in enumerate(verdict.hands):
        end = match.hands[index].entries[-1].statement.line
        found += [
            Decision(index, line, "trick", (number, side)) for line, number, side in settled_tricks(verdict, index)
        ]
        found += [
            Decision(
                index, a.line, "award", (a.side, a.points), a.brief or a.message, award_label(a, verdict.match.rules)
            )
            for a in hand.awards
        ]
        found += [Decision(index, end, "void", ())] if hand.void else []
        found += [Decision(index, end, "to-act", tuple(hand.waiting))] if hand.waiting else []
    if verdict.winner is not None:
        end = max((award.line for hand in verdict.hands[-1:] for award in hand.awards), default=end)
        found.append(Decision(len(verdict.hands) - 1, end, "winner", (verdict.winner,)))
    return sorted(found, key=lambda decision: (decision.hand, decision.line))


def all_decisions(verdict: Verdict) -> object:
    """Everything that counts as a difference. How a hand's points are itemised and worded does not."""
    return _decided_up_to(verdict, len(verdict.match.record.hands)), [hand.points for hand in verdict.hands]


def _decided_up_to(verdict: Verdict, last_hand: int, last_line: float = float("inf")) -> set[tuple[object, ...]]:
    wanted = (e for e in decisions(verdict) if e.kind != "award" and e.hand <= last_hand and e.line <= last_line)
    return {decision[:4] for decision in wanted}


def differing_lines(a: Verdict, b: Verdict) -> list[int]:
    if a.score is None or b.score is None:
        return sorted(_unreadable_lines(a) ^ _unreadable_lines(b))
    lines = {decision.line for decision in _differing_decisions(a, b)}
    for index in range(max(len(a.hands), len(b.hands))):
        lines.update(award.line for award in _differing_awards(a.hands[index : index + 1], b.hands[index : index + 1]))
    return sorted(lines)


def first_divergence(a: Verdict, b: Verdict) -> Divergence | None:
    if a.score is None or b.score is None:
        line = min(differing_lines(a, b), default=0)
        return Divergence(line, lambda verdict: {n for n in _unreadable_lines(verdict) if n <= line}) if line else None
    differing = _differing_decisions(a, b)
    first = next(iter(differing), None)
    paid = next((i for i, (x, y) in enumerate(zip(a.hands, b.hands, strict=False)) if x.points != y.points), None)
    if paid is None or (first and first.hand < paid):
        return _at_decision(first) if first else None
    awards = _differing_awards([a.hands[paid]], [b.hands[paid]])
    # A doubt is reported at the `hand` line, but arises from what comes after it.
    causes = (
        e
        for e in differing
        if e.hand == paid and (e.kind in ("finding", "trick") or (e.kind == "winner" and e.line < awards[0].line))
    )
    play = next(
        (decision for decision in causes if decision.what[0] not in (Code.UNDETERMINED, Code.SCORE_MISMATCH)), None
    )
    if play and not (awards[0].line < play.line and _paid_differently_before(play, a, b)):
        return _at_decision(play)
    return _at_award(paid, awards[0])


def _unreadable_lines(verdict: Verdict) -> set[int]:
    return {finding.line for finding in verdict.findings if finding.code == Code.UNREADABLE}


def _differing_decisions(a: Verdict, b: Verdict) -> list[Decision]:
    first, second = (
        {decision[:4]: decision for decision in decisions(verdict) if decision.kind != "award"} for verdict in (a, b)
    )
    differing = [decision for key, decision in (first | second).items() if (key in first) != (key in second)]
    return sorted(differing, key=lambda decision: (decision.hand, decision.line))


def _differing_awards(a: list[HandVerdict], b: list[HandVerdict]) -> list[Award]:
    """Of one hand, which either verdict may lack."""
    if [hand.points for hand in a] == [hand.points for hand in b]:
        return []
    first, second = ([award for hand in hands for award in hand.awards] for hands in (a, b))

    def paid(awards: list[Award]) -> Counter[tuple[str, int, int]]:
        return Counter((award.bet, award.side, award.points) for award in awards)

    unmatched = (paid(first) - paid(second)) + (paid(second) - paid(first))
    return sorted((x for x in first + second if (x.bet, x.side, x.points) in unmatched), key=lambda award: award.line)


def _paid_differently_before(decision: Decision, a: Verdict, b: Verdict) -> bool:
    """An award cites the call that it pays, though what decided it may come later. So judge the record cut short."""
    record = a.match.record
    hand = record.hands[decision.hand]
    cut = HandRecord(hand.opening, [statement for statement in hand.statements if statement.line < decision.line])
    shorter = replace(record, hands=[*record.hands[: decision.hand], cut])
    return referee(shorter, a.match.rules).score != referee(shorter, b.match.rules).score


def _at_decision(decision: Decision) -> Divergence:
    def aspect(verdict: Verdict) -> object:
        earlier = [hand.points for hand in verdict.hands[: max(0, decision.hand)]]
        decided = _decided_up_to(verdict, decision.hand, decision.line)
        if decision.kind in ("finding", "trick"):
            # Whether a slip was made is one question, and what it costs another.
            decided = {
                d for d in decided if d[0] != decision.hand or (d[2] in ("finding", "trick") and not _is_doubt(d))
            }
            decided |= _decided_up_to(verdict, decision.hand, decision.line) if _is_doubt(decision) else set()
        return verdict.score is None, earlier, decided

    return Divergence(decision.line, aspect)


def _is_doubt(decision: tuple[object, ...]) -> bool:
    return decision[3] == (Code.UNDETERMINED, None)


def _at_award(index: int, award: Award) -> Divergence:
    def aspect(verdict: Verdict) -> object:
        hands = verdict.hands[: index + 1]
        paid = sorted((a.side, a.points) for hand in hands[index:] for a in hand.awards if a.bet == award.bet)
        fouls = {(f.line, f.code) for f in verdict.findings if f.player and f.line < award.line}
        return len(hands), [hand.points for hand in hands[:index]], fouls, paid

    return Divergence(award.line, aspect)

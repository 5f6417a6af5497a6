"""Stating and conceding counts. Whether a statement is true is for scoring."""

from truco_rules.engine.actions import Action, ActionKind, Code, Refusal
from truco_rules.engine.state import BetStatus, Claim, State
from truco_rules.engine.windows import answer_owed, not_allowed
from truco_rules.messages import say


def contestants(state: State, index: int) -> tuple[int, ...]:
    """The seats whose counts compete in this bet, the one that wins ties first."""
    bet, wager = state.deal.rules.bets[index], state.bidding.wagers[index]
    mask = 0 if bet.announce else wager.seats
    for seat in wager.announced:
        mask |= 1 << seat
    seats = state.deal.setup.seats_in(mask)
    return seats if bet.showdown.ties == "nearest-mano" else seats[::-1]


def claims_in(state: State, index: int | None) -> list[Claim]:
    return [claim for claim in state.claims if claim.bet == index]


def refuse_claim(state: State, action: Action) -> Refusal | None:
    index, seat, name = state.bidding.showdown, action.seat, state.name(action.seat)
    if index is None or state.bidding.wagers[index].status == BetStatus.PENDING:
        if state.bidding.pending:
            return answer_owed(state, action)
        return Refusal(Code.NOTHING_TO_ANSWER, "bets", say("foul.nothing-to-count", name=name))
    bet, seats, claims = state.deal.rules.bets[index], contestants(state, index), claims_in(state, index)
    conceded = {claim.seat for claim in claims if not claim.value}
    rule = f"{bet.key}.showdown"
    if action.kind == ActionKind.CONCEDE:
        if any(state.side(other) != state.side(seat) and other not in conceded for other in seats):
            return None
        return Refusal(Code.NOTHING_TO_ANSWER, rule, say("foul.nobody-to-concede-to", name=name))
    if seat not in seats:
        return Refusal(Code.OUT_OF_TURN, rule, say("foul.not-contesting", name=name, bet=bet.name))
    if seat in conceded:
        return not_allowed(rule, say("foul.conceded-already", name=name))
    earlier = max((claim.value for claim in claims if claim.seat == seat), default=None)
    if earlier and bet.showdown.claims == "exact" and not _agree(earlier, action.claim):
        return not_allowed(f"{rule}.claims", say("foul.count-stands", name=name))
    if earlier and action.claim < earlier and not _agree(earlier, action.claim):
        return not_allowed(f"{rule}.claims", say("foul.claim-lowered", name=name))
    return None


def _agree(first: tuple[int, ...], second: tuple[int, ...]) -> bool:
    return all(a == b for a, b in zip(first, second, strict=False))

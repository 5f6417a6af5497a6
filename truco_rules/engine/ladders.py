"""Bets for points: each call climbs a ladder, and is accepted, declined or raised by the other side."""

from truco_rules.engine.actions import ACCEPT, CALL, DECLINE, Action, Refusal
from truco_rules.engine.announcing import announce, let_pass, refuse_announcing
from truco_rules.engine.state import (
    ACCEPTED,
    CANCELLED,
    DECLINED,
    IDLE,
    NOBODY,
    PENDING,
    WITHDRAWN,
    Bid,
    Bidding,
    Setup,
    State,
)
from truco_rules.engine.windows import not_allowed, refuse_moment, refuse_opening
from truco_rules.messages import say
from truco_rules.ruleset.model import Bet, Call


def refuse_call(state: State, action: Action) -> Refusal | None:
    rules, special = state.deal.rules, state.deal.setup.special
    call = rules.calls[action.call]
    bet, word = rules.bets[call.bet], call.spoken(action.amount)
    if special and not special.calls and call.role == "bet":
        message = say("foul.no-calls", name=state.name(action.seat), call=word, hand=special.spoken)
        return Refusal("call-not-allowed", special.key, message, "forbidden-call")
    if bet.announce and ((refusal := refuse_announcing(state, action.seat, bet, call)) or call.role != "bet"):
        return refusal
    refusal = _refuse_step(state, action.seat, bet, call, word) or refuse_moment(state, action, bet, word)
    if not refusal and call.free and not call.free[0] <= action.amount <= call.free[1]:
        low, high = call.free
        message = say("foul.amount-range", name=state.name(action.seat), amount=action.amount, low=low, high=high)
        return Refusal("bad-amount", f"{call.key}.free", message)
    return refusal


def _refuse_step(state: State, seat: int, bet: Bet, call: Call, word: str) -> Refusal | None:
    wager, name, calls = state.bidding.wagers[bet.index], state.name(seat), state.deal.rules.calls
    bids = wager.bids
    if wager.status not in (IDLE, PENDING, CANCELLED) and not (bet.raise_later and wager.status == ACCEPTED):
        return not_allowed(f"{bet.key}.raise_later", say("foul.bet-closed", name=name, call=word, bet=bet.name))
    if (wager.status != PENDING or not bids) and (refusal := refuse_opening(state, seat, bet, word)):
        return refusal
    if not bids:
        if call.opens:
            return None
        before = [calls[other].spoken() for other in calls if other in call.after]
        return not_allowed(f"{call.key}.after", say("foul.step-skipped", name=name, call=word, before=before))
    last = calls[bids[-1].call]
    if last.name not in call.after:
        message = say("foul.cannot-follow", name=name, call=word, last=last.spoken(bids[-1].amount))
        return not_allowed(f"{call.key}.after", message)
    if state.side(bids[-1].seat) == state.side(seat):
        return not_allowed(call.key, say("foul.twice-in-a-row", name=name, call=word))
    if sum(bid.call == call.name for bid in bids) >= call.times:
        return not_allowed(f"{call.key}.times", say("foul.too-often", name=name, call=word, times=call.times))
    if len(bids) >= bet.max_calls:
        return not_allowed(
            f"{bet.key}.max_calls", say("foul.too-many-calls", name=name, call=word, limit=bet.max_calls)
        )
    return None


def after_talk(setup: Setup, bidding: Bidding, action: Action, out: int) -> Bidding:
    """The bidding after a call, an answer or a departure. `out` already holds anyone leaving."""
    seat, side = action.seat, setup.sides[action.seat]
    if action.kind == CALL:
        return _after_call(setup, bidding, action, out)
    if action.kind in (ACCEPT, DECLINE):
        about = bidding.pending[-1]
        return let_pass(setup, _answer(setup, bidding, about, action.kind == ACCEPT, out), seat, (action.kind,), about)
    if not setup.members[side] & ~out:
        for index in bidding.pending:
            wager = bidding.wagers[index]
            status = DECLINED if side in wager.owing else WITHDRAWN
            bidding = bidding.with_wager(index, wager._replace(status=status, owing=(), loser=side))
    return let_pass(setup, bidding, seat, ("leave",), NOBODY)


def _answer(setup: Setup, bidding: Bidding, index: int, accepted: bool, out: int) -> Bidding:
    wager = bidding.wagers[index]
    if accepted:
        return bidding.with_wager(index, wager._replace(status=ACCEPTED, owing=(), seats=setup.seats & ~out))
    return bidding.with_wager(index, wager._replace(status=DECLINED, owing=(), loser=wager.owing[0]))


def _after_call(setup: Setup, bidding: Bidding, action: Action, out: int) -> Bidding:
    seat, side = action.seat, setup.sides[action.seat]
    call = setup.rules.calls[action.call]
    bet = setup.rules.bets[call.bet]
    answering = side in bidding.wagers[bet.index].owing
    if bet.announce:
        bidding = announce(setup, bidding, seat, bet, call)
    if call.role != "bet":
        replies = answering and call.role != "announce"
        return _answer(setup, bidding, bet.index, call.role == "match", out) if replies else bidding
    if bet.interrupted_call == "lapses":
        for index in bet.interrupts.intersection(bidding.pending):
            earlier = bidding.wagers[index].bids[:-1]
            lapsed = bidding.wagers[index]._replace(bids=earlier, status=ACCEPTED if earlier else IDLE, owing=())
            bidding = bidding.with_wager(index, lapsed._replace(seats=setup.seats & ~out))
    wager = bidding.wagers[bet.index]
    raised = wager._replace(bids=(*wager.bids, Bid(call.name, seat, action.amount)), status=PENDING, owing=(1 - side,))
    deeds = ("bet", "accept") if answering else ("bet",)
    return let_pass(setup, bidding.with_wager(bet.index, raised), seat, deeds, bet.index)

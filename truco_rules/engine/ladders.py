"""Bets for points: each call climbs a ladder, and is accepted, declined or raised by the other side."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from truco_rules.engine import shapes
from truco_rules.engine.actions import ANSWERS, Action, ActionKind, Code, Refusal
from truco_rules.engine.announcing import announce, lapse_rights, refuse_announcing
from truco_rules.engine.stakes import Price, accepted_value, declined_value, standing_bids
from truco_rules.engine.state import MAIN, BetStatus, Bid, Bidding, SeatSet, Setup, State, Trick, Wager
from truco_rules.engine.windows import has_left, not_allowed, refuse_moment, refuse_opening
from truco_rules.messages import say
from truco_rules.ruleset.model import Bet, Call


def opening(setup: Setup, score: tuple[int, ...]) -> Bidding:
    return _opening(setup)


@lru_cache(maxsize=256)
def _opening(setup: Setup) -> Bidding:
    bidding = Bidding((Wager(),) * len(setup.rules.bets))
    if setup.special and setup.special.give_up_for and setup.close_side is not None:
        return bidding.with_wager(MAIN, Wager(status=BetStatus.PENDING, owing=(setup.close_side,)))
    return bidding


def candidates(state: State, seat: int, qualifying: int) -> Iterator[Action]:
    for bet in state.deal.rules.bets:
        if bet.announce and not qualifying >> bet.index & 1:
            continue
        accepting = not bet.raise_accepts and bet.index in state.bidding.pending
        for call in bet.calls:
            # A player who has seen the cards bets no longer blind, and one who has a holding does not deny it.
            if call.role in ("blind", "none") and qualifying >= 0:
                continue
            least, most = call.free or (0, 0)
            yield Action(seat, ActionKind.CALL, (), call.name, least, most, (), accepting and call.role == "bet")


def known_offers(state: State) -> dict[Any, tuple[Action, ...]]:
    for bet in state.deal.rules.bets:
        if bet.needless_raise == "forbidden":
            return {}  # they hang on the score
    return (state.bidding.shape or shapes.shape_of(state.deal.setup, state.bidding)).offers


def declining_folds(state: State) -> bool:
    return False


def after_trick(bidding: Bidding) -> Bidding:
    return bidding


def plays_on(setup: Setup, bidding: Bidding, tricks: tuple[Trick, ...], live: tuple[int, ...]) -> bool:
    return False


def hand_value(state: State) -> int:
    deal, wager = state.deal, state.bidding.wagers[MAIN]
    if not wager.bids and wager.status != BetStatus.ACCEPTED and deal.setup.special and deal.setup.special.give_up_for:
        return deal.rules.bets[MAIN].base
    return accepted_value(deal, deal.rules.bets[MAIN], standing_bids(wager))


def refuse_bet(state: State, action: Action) -> Refusal | None:
    rules, special = state.deal.rules, state.deal.setup.special
    call = rules.calls[action.call]
    bet, word = rules.bets[call.bet], state.deal.spoken(call.name, action.amount)
    if special and not special.calls and call.role in ("bet", "blind"):
        message = say("foul.no-calls", name=state.name(action.seat), call=word, hand=special.spoken)
        return Refusal(Code.CALL_NOT_ALLOWED, special.key, message, "forbidden-call")
    if call.role == "blind":
        return _refuse_blind(state, action.seat, call)
    if bet.announce and ((refusal := refuse_announcing(state, action.seat, bet, call)) or call.role != "bet"):
        return refusal
    refusal = _refuse_step(state, action.seat, bet, call, word) or refuse_moment(state, action, bet, word)
    if not refusal and call.free and not call.free[0] <= action.amount <= call.free[1]:
        low, high = call.free
        message = say("foul.amount-range", name=state.name(action.seat), amount=action.amount, low=low, high=high)
        return Refusal(Code.BAD_AMOUNT, f"{call.key}.free", message)
    return refusal or (_refuse_needless(state, action.seat, bet, word) if bet.needless_raise == "forbidden" else None)


def _refuse_blind(state: State, seat: int, call: Call) -> Refusal | None:
    """Blind bets come before everything else, and from one side."""
    made = {state.deal.rules.calls[name].bet for name in call.makes}
    for index, wager in enumerate(state.bidding.wagers):
        is_own = wager.is_blind and index not in made and state.side(wager.bids[0].seat) == state.side(seat)
        is_fresh = wager.status in (BetStatus.IDLE, BetStatus.PENDING) and not (wager.announced or wager.lapsed)
        is_quiet = len(wager.bids) == 1 if is_own else not (wager.bids or wager.owing)
        if state.played or state.out or not (is_fresh and is_quiet):
            return not_allowed(call.key, say("foul.not-blind", name=state.name(seat), call=call.spoken()))
    return has_left(state, seat)


def _refuse_needless(state: State, seat: int, bet: Bet, word: str) -> Refusal | None:
    deal = state.deal
    standing = accepted_value(deal, bet, state.bidding.wagers[bet.index].bids)
    if deal.score[state.side(seat)] + standing < deal.target:
        return None
    message = say("foul.needless-raise", name=state.name(seat), call=word)
    return Refusal(Code.CALL_NOT_ALLOWED, f"{bet.key}.needless_raise", message, "needless-raise")


def _refuse_step(state: State, seat: int, bet: Bet, call: Call, word: str) -> Refusal | None:
    wager, name, calls = state.bidding.wagers[bet.index], state.name(seat), state.deal.rules.calls
    bids = wager.bids
    if wager.status not in (BetStatus.IDLE, BetStatus.PENDING, BetStatus.CANCELLED) and not (
        bet.raise_later and wager.status == BetStatus.ACCEPTED
    ):
        return not_allowed(f"{bet.key}.raise_later", say("foul.bet-closed", name=name, call=word, bet=bet.name))
    if (wager.status != BetStatus.PENDING or not bids) and (refusal := refuse_opening(state, seat, bet, word)):
        return refusal
    if not bids:
        if call.opens:
            return None
        before = [calls[other].spoken() for other in calls if other in call.after]
        return not_allowed(f"{call.key}.after", say("foul.step-skipped", name=name, call=word, before=before))
    last = calls[bids[-1].call]
    if last.name not in call.after:
        message = say("foul.cannot-follow", name=name, call=word, last=state.deal.spoken(last.name, bids[-1].amount))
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


def after_talk(state: State, action: Action, out: SeatSet) -> Bidding:
    if action.call and state.deal.rules.calls[action.call].makes and action.kind == ActionKind.CALL:
        return _after_blind(state.deal.setup, state.bidding, action)
    return shapes.remembered(next_bidding, state.deal.setup, state.bidding, action, out)


def next_bidding(setup: Setup, bidding: Bidding, action: Action, out: SeatSet) -> Bidding:
    seat, side = action.seat, setup.sides[action.seat]
    if action.kind == ActionKind.CALL:
        return _after_call(setup, bidding, action, out)
    if action.kind in ANSWERS:
        for about in _answered_by(setup, bidding, action):
            bidding = _answer(setup, bidding, about, action.kind == ActionKind.ACCEPT, out)
            bidding = lapse_rights(setup, bidding, seat, (action.kind,), about)
        return bidding
    if not setup.members[side] & ~out:
        for index in bidding.pending:
            wager = bidding.wagers[index]
            status = BetStatus.DECLINED if side in wager.owing else BetStatus.WITHDRAWN
            bidding = bidding.with_wager(index, wager._replace(status=status, owing=(), loser=side))
    return lapse_rights(setup, bidding, seat, ("leave",), None)


def _answered_by(setup: Setup, bidding: Bidding, action: Action) -> tuple[int, ...]:
    """The bets that an answer is about: the last called, unless two were called at once."""
    pending, wagers = bidding.pending, bidding.wagers
    callers = {setup.sides[bid.seat] for index in pending for bid in wagers[index].bids[-1:]}
    is_joint = len(pending) > 1 and len(callers) == 1 and all(len(wagers[index].bids) == 1 for index in pending)
    named = setup.rules.calls[action.call] if is_joint and action.call else None
    if named and not named.makes and named.bet in pending:
        return (named.bet,)
    return pending[::-1] if named or (is_joint and setup.rules.bets[MAIN].joint_answer == "both") else pending[-1:]


def _after_blind(setup: Setup, bidding: Bidding, action: Action) -> Bidding:
    rules = setup.rules
    for call in map(rules.calls.__getitem__, rules.calls[action.call].makes):
        wager = bidding.wagers[call.bet]._replace(bids=(Bid(call.name, action.seat, 0),), is_blind=True)
        # A bet on an announced holding sleeps until an opponent announces one.
        if not rules.bets[call.bet].announce:
            wager = wager._replace(status=BetStatus.PENDING, owing=(1 - setup.sides[action.seat],))
        bidding = bidding.with_wager(call.bet, wager)
    return bidding


def _answer(setup: Setup, bidding: Bidding, index: int, accepted: bool, out: int) -> Bidding:
    wager = bidding.wagers[index]
    if accepted:
        return bidding.with_wager(index, wager._replace(status=BetStatus.ACCEPTED, owing=(), seats=setup.seats & ~out))
    return bidding.with_wager(index, wager._replace(status=BetStatus.DECLINED, owing=(), loser=wager.owing[0]))


def _after_call(setup: Setup, bidding: Bidding, action: Action, out: int) -> Bidding:
    seat, side = action.seat, setup.sides[action.seat]
    call = setup.rules.calls[action.call]
    bet = setup.rules.bets[call.bet]
    answering = side in bidding.wagers[bet.index].owing
    if bet.announce:
        bidding = announce(setup, bidding, seat, bet, call)
    if call.role != "bet":
        replies = answering and call.role not in ("announce", "none")
        return _answer(setup, bidding, bet.index, call.role == "match", out) if replies else bidding
    if bet.interrupted_call == "lapses":
        for index in bet.interrupts.intersection(bidding.pending):
            earlier = bidding.wagers[index].bids[:-1]
            is_blind = bidding.wagers[index].is_blind and bool(earlier)
            lapsed = bidding.wagers[index]._replace(
                bids=earlier, status=BetStatus.ACCEPTED if earlier else BetStatus.IDLE, owing=()
            )
            bidding = bidding.with_wager(index, lapsed._replace(seats=setup.seats & ~out, is_blind=is_blind))
    wager = bidding.wagers[bet.index]
    raised = wager._replace(
        bids=(*wager.bids, Bid(call.name, seat, action.amount)), status=BetStatus.PENDING, owing=(1 - side,)
    )
    deeds = ("bet", "accept") if answering else ("bet",)
    return lapse_rights(setup, bidding.with_wager(bet.index, raised), seat, deeds, bet.index)


def price_of_answering(state: State, seat: int, bet: Bet) -> Price:
    deal, wager, side = state.deal, state.bidding.wagers[bet.index], state.side(seat)
    holders = [state.side(holder) for holder in {*wager.announced, seat}] if bet.announce else []
    own, rival = holders.count(side), holders.count(1 - side)
    carried = deal.carried if bet.index == MAIN else 0
    return Price(
        bet,
        accepted_value(deal, bet, wager.bids, own, rival) + carried,
        accepted_value(deal, bet, wager.bids, rival, own) + carried,
        declined_value(deal, bet, wager.bids, rival, own) + carried,
    )


def can_stake(state: State, side: int, bet: Bet) -> bool:
    return True


def was_declined(state: State, bet: Bet) -> bool:
    return state.bidding.wagers[bet.index].status in (BetStatus.DECLINED, BetStatus.CONCEDED)


def offers_leaving(state: State, seat: int) -> bool:
    return True

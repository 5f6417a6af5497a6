"""When a bet may be opened, raised or answered, whatever it is played for."""

from truco_rules.engine.actions import CARD_PLAYS, Action, Code, Refusal
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.messages import Message, say
from truco_rules.ruleset.model import Bet


def not_allowed(rule: str, message: Message) -> Refusal:
    return Refusal(Code.CALL_NOT_ALLOWED, rule, message)


def pending_call(state: State) -> tuple[str, Message]:
    """The key and the name of what awaits an answer."""
    deal, index = state.deal, state.bidding.pending[-1]
    bids, special = state.bidding.wagers[index].bids, deal.setup.special
    if not bids and special:
        return special.key, say("foul.the-choice", hand=special.spoken)
    bid = bids[-1]
    if not bid.call:
        return deal.rules.bets[index].key, say("foul.the-raise", name=state.name(bid.seat), amount=bid.amount)
    call = deal.rules.calls[bid.call]
    return call.key, say("foul.the-call", name=state.name(bid.seat), call=deal.spoken(bid.call, bid.amount))


def _owing(state: State) -> str:
    return state.label(state.bidding.wagers[state.bidding.pending[-1]].owing[0])


def answer_owed(state: State, action: Action) -> Refusal:
    rule, pending = pending_call(state)
    key = "foul.card-while-pending" if action.kind in CARD_PLAYS else "foul.talk-while-pending"
    message = say(key, name=state.name(action.seat), pending=pending, side=_owing(state))
    return Refusal(Code.ANSWER_OWED, rule, message)


def has_left(state: State, seat: int) -> Refusal | None:
    if not state.deal.setup.seats >> seat & 1:
        return Refusal(Code.OUT_OF_TURN, "table", say("foul.not-dealt-in", name=state.name(seat)))
    if state.out >> seat & 1:
        return Refusal(Code.OUT_OF_TURN, "leaving", say("foul.has-left", name=state.name(seat)))
    return None


def refuse_answer(state: State, seat: int) -> Refusal | None:
    if not state.bidding.pending:
        return Refusal(Code.NOTHING_TO_ANSWER, "bets", say("foul.nothing-pending", name=state.name(seat)))
    if state.side(seat) != state.answering():
        rule, pending = pending_call(state)
        side = _owing(state)
        return Refusal(
            Code.OUT_OF_TURN, rule, say("foul.not-theirs-to-answer", name=state.name(seat), pending=pending, side=side)
        )
    return has_left(state, seat)


def refuse_opening(state: State, seat: int, bet: Bet, word: str | Message) -> Refusal | None:
    """Whether the bet's window is open to this seat."""
    setup, wagers, name = state.deal.setup, state.bidding.wagers, state.name(seat)
    if wagers[bet.index].status == BetStatus.CANCELLED:
        by = next(
            other for other in state.deal.rules.bets if bet.index in other.cancels and wagers[other.index].announced
        )
        return not_allowed(f"{by.key}.cancels", say("foul.cancelled", name=name, call=word, bet=bet.name, by=by.name))
    if bet.until == "first-card" and state.played:
        return not_allowed(f"{bet.key}.until", say("foul.after-first-card", name=name, call=word))
    if bet.until == "own-card" and state.played >> seat & 1:
        return not_allowed(f"{bet.key}.until", say("foul.after-own-card", name=name, call=word))
    if bet.until != "hand-end" and state.tricks:
        return not_allowed(f"{bet.key}.until", say("foul.after-first-trick", name=name, call=word))
    if wagers[bet.index].bids:
        return None
    for index, stage in bet.closed_by:
        bids, other = wagers[index].bids, state.deal.rules.bets[index].name
        if bids and stage == "called":
            return not_allowed(f"{bet.key}.closed_by", say("foul.closed-called", name=name, call=word, by=other))
        if len(bids) > 1 or (bids and wagers[index].status == BetStatus.ACCEPTED):
            return not_allowed(f"{bet.key}.closed_by", say("foul.closed-accepted", name=name, call=word, by=other))
        if bids and setup.sides[bids[0].seat] == setup.sides[seat]:
            return not_allowed(f"{bet.key}.closed_by", say("foul.closed-own", name=name, call=word, by=other))
    if bet.opened_by == "mano" and seat != setup.mano:
        return not_allowed(f"{bet.key}.opened_by", say("foul.only-mano", name=name, call=word))
    if bet.opened_by == "pies" and setup.seats_in(setup.members[setup.sides[seat]] & ~state.out)[-1:] != (seat,):
        return not_allowed(f"{bet.key}.opened_by", say("foul.only-pies", name=name, call=word))
    return None


def refuse_moment(state: State, action: Action, bet: Bet, word: str | Message) -> Refusal | None:
    """Whether this seat may make, just now, a call that is otherwise in order."""
    seat, pending, name = action.seat, state.bidding.pending, state.name(action.seat)
    answering = bool(pending) and state.answering() == state.side(seat)
    if bet.when == "leading" and state.plays and not answering:
        return not_allowed(f"{bet.key}.when", say("foul.only-leading", name=name, call=word))
    if pending and pending[-1] == bet.index and state.bidding.wagers[bet.index].bids:
        if not (bet.raise_accepts or action.accepting):
            return Refusal(Code.ANSWER_OWED, f"{bet.key}.raise_accepts", say("foul.accept-first", name=name, call=word))
        return refuse_answer(state, seat)
    if len(pending) == 1 and pending[0] in bet.joins and not state.bidding.wagers[bet.index].bids:
        bids = state.bidding.wagers[pending[0]].bids
        if len(bids) == 1 and bids[0].seat == seat:
            return None
    if pending and (pending[-1] not in bet.interrupts or bet.index in pending or not _has_bids(state, pending[-1])):
        return answer_owed(state, action)
    if refusal := has_left(state, seat):
        return refusal
    if answering or bet.when == "any-time" or seat == state.turn:
        return None
    if bet.when == "holding-card":
        if not state.in_trick >> seat & 1:
            return None
        return Refusal(Code.OUT_OF_TURN, f"{bet.key}.when", say("foul.card-gone", name=name, call=word))
    if bet.when == "around-own-card" and seat == state.last:
        return None
    message = say("foul.call-out-of-turn", name=name, call=word, due=state.name(state.turn))
    return Refusal(Code.OUT_OF_TURN, f"{bet.key}.when", message)


def _has_bids(state: State, index: int) -> bool:
    """False only of the choice in a special hand, which nothing interrupts."""
    return index != MAIN or bool(state.bidding.wagers[MAIN].bids)

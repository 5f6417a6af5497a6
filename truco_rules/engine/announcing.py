"""Bets for holdings that qualify, which their owners announce."""

from truco_rules.engine.actions import Action, ActionKind, Refusal
from truco_rules.engine.state import MAIN, BetStatus, Bidding, Setup, State, Wager
from truco_rules.engine.windows import has_left, not_allowed
from truco_rules.messages import say
from truco_rules.ruleset.model import Bet, Call


def may_announce(state: State, seat: int, bet: Bet) -> bool:
    wager = state.bidding.wagers[bet.index]
    gone = 0 if bet.announce and bet.announce.after_leaving and state.ending else state.out
    closed = state.played | gone | wager.lapsed | ~state.deal.setup.seats
    return not closed >> seat & 1 and seat not in wager.announced and wager.status != BetStatus.CANCELLED


def is_late_announcement(state: State, action: Action) -> bool:
    """Whether it is one that may still be made, though a side has left."""
    if action.kind != ActionKind.CALL or len(state.live_sides()) > 1:
        return False
    call = state.deal.rules.calls[action.call]
    bet = state.deal.rules.bets[call.bet]
    return bool(
        call.role == "announce"
        and bet.announce
        and bet.announce.after_leaving
        and may_announce(state, action.seat, bet)
    )


def refuse_challenge(state: State, action: Action) -> Refusal | None:
    bet = state.deal.rules.bets[state.deal.rules.calls[action.call].bet]
    challenge = bet.announce and bet.announce.challenge
    if challenge and challenge.by == "holders" and action.seat not in state.bidding.wagers[bet.index].announced:
        message = say("foul.challenge-needs-own", name=state.name(action.seat), bet=bet.name)
        return not_allowed(f"{bet.key}.announce.challenge", message)
    return None


def rival_announced(setup: Setup, wager: Wager, seat: int) -> bool:
    return any(setup.sides[other] != setup.sides[seat] for other in wager.announced)


def refuse_announcing(state: State, seat: int, bet: Bet, call: Call) -> Refusal | None:
    """The conditions on any call of such a bet. A reply or a raise also announces the caller's own holding."""
    wager, name, word = state.bidding.wagers[bet.index], state.name(seat), call.spoken()
    rule = f"{bet.key}.announce"
    if state.ending or (call.role == "none" and seat not in wager.announced):
        return None
    is_blind_bet = wager.is_blind and wager.status == BetStatus.PENDING
    if call.role not in ("announce", "shy", "none") and not (
        is_blind_bet or rival_announced(state.deal.setup, wager, seat)
    ):
        return not_allowed(rule, say("foul.no-rival", name=name, call=word, bet=bet.name))
    if call.role == "bet" and wager.barred >> state.side(seat) & 1:
        return not_allowed(f"{rule}.bets_lost_by", say("foul.barred", name=name, call=word, bet=bet.name))
    if seat in wager.announced:
        answering = state.bidding.pending[-1:] == (bet.index,) and state.answering() == state.side(seat)
        if call.role != "bet" and not (answering and call.role not in ("announce", "none")):
            return not_allowed(rule, say("foul.announced-already", name=name, bet=bet.name))
    elif not may_announce(state, seat, bet):
        return has_left(state, seat) or not_allowed(rule, say("foul.announced-late", name=name, call=word))
    return None if call.role == "bet" else has_left(state, seat)


def announce(setup: Setup, bidding: Bidding, seat: int, bet: Bet, call: Call) -> Bidding:
    wager, side = bidding.wagers[bet.index], setup.sides[seat]
    assert bet.announce
    if call.role == "none":
        return bidding.with_wager(bet.index, wager._replace(lapsed=wager.lapsed | 1 << seat))
    for index in bet.cancels:
        bidding = bidding.with_wager(index, bidding.wagers[index]._replace(status=BetStatus.CANCELLED, owing=()))
    if seat not in wager.announced:
        repeats = call.role != "bet" and rival_announced(setup, wager, seat)
        first_of_side = all(setup.sides[other] != side for other in wager.announced)
        if repeats and first_of_side and "repeating" in bet.announce.bets_lost_by:
            wager = wager._replace(barred=wager.barred | 1 << side)
        wager = wager._replace(announced=(*wager.announced, seat))
    if wager.is_blind and wager.status == BetStatus.IDLE and setup.sides[wager.bids[0].seat] != side:
        wager = wager._replace(status=BetStatus.PENDING, owing=(side,))
    elif call.role in ("concede", "shy") and wager.status == BetStatus.IDLE:
        wager = wager._replace(status=BetStatus.CONCEDED, loser=side)
    return bidding.with_wager(bet.index, wager)


def lapse_rights(setup: Setup, bidding: Bidding, seat: int, deeds: tuple[str, ...], about: int | None) -> Bidding:
    """Take away the rights that a seat loses by betting, answering or leaving. `about` is the bet spoken of."""
    for bet in setup.rules.bets:
        if bet.announce is None:
            continue
        wager = before = bidding.wagers[bet.index]
        is_final = "leave" in deeds and bet.announce.after_leaving
        is_main_bet = about == MAIN and "bet" in deeds and "main-bet" in bet.announce.before
        if seat not in wager.announced and (is_final or is_main_bet or not bet.announce.before.isdisjoint(deeds)):
            wager = wager._replace(lapsed=wager.lapsed | 1 << seat)
        if about == MAIN and "main-bet" in bet.announce.bets_lost_by and ("bet" in deeds or "accept" in deeds):
            wager = wager._replace(barred=wager.barred | 1 << setup.sides[seat])
        if wager != before:
            bidding = bidding.with_wager(bet.index, wager)
    return bidding

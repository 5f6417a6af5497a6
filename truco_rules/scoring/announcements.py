"""Announcements that the cards disprove, and compulsory ones that were not made."""

from collections.abc import Collection

from truco_rules.engine.actions import ActionKind, Code
from truco_rules.engine.announcing import announce, may_announce
from truco_rules.engine.claims import claims_in
from truco_rules.engine.legal import talk_actions
from truco_rules.engine.state import BetStatus, Bidding, State
from truco_rules.evidence.facts import Count
from truco_rules.evidence.world import Way
from truco_rules.messages import say
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.outcome import Fault
from truco_rules.scoring.pledges import Pledge, kept_silent_at
from truco_rules.scoring.showdown import Showdown, is_seen_reserved


def announcement_faults(showdown: Showdown) -> list[Fault]:
    state, bet = showdown.state, showdown.bet
    faults = []
    for seat in showdown.impostors:
        at = next(at for _, bidding, at in state.log if seat in bidding.wagers[bet.index].announced)
        faults.append(_fault(showdown, Code.FALSE_FLOR, "foul.false-announcement", seat, at))
    for seat in showdown.deniers:
        faults.append(_fault(showdown, Code.DENIED_FLOR, "foul.denied", seat, kept_silent_at(state, seat, bet) or 0))
    return faults


def _fault(showdown: Showdown, code: Code, key: str, seat: int, at: int) -> Fault:
    bet = showdown.bet
    by_cards = showdown.proves(Count.qualifying(bet, seat, code == Code.DENIED_FLOR))
    facts = {"name": showdown.state.name(seat), "bet": bet.name, "cards": showdown.known_cards(seat)}
    message = say(key if by_cards else f"{key}-by-the-rest", **facts)
    return Fault(code, seat, at, f"fouls.{code}", message, bet=bet.index)


def without_false_cancellations(state: State, broken: Collection[Pledge]) -> State:
    """Nobody gains by a foul, so a bet that only false announcements cancelled stands as it was."""
    wagers = list(state.bidding.wagers)
    for bet in state.deal.rules.bets:
        announced = wagers[bet.index].announced
        if announced and all(Pledge(Code.FALSE_FLOR, Count.qualifying(bet, seat)) in broken for seat in announced):
            for index in bet.cancels:
                earlier = [b.wagers[index] for _, b, _ in state.log if b.wagers[index].status != BetStatus.CANCELLED]
                if earlier and earlier[-1].status != BetStatus.PENDING:
                    wagers[index] = earlier[-1]
    return state._replace(bidding=Bidding(tuple(wagers), state.bidding.pending, state.bidding.showdown))


def with_reserved_announced(state: State, way: Way) -> State:
    """A reserved holding need not be announced: it counts if the cards are known by the end of the hand."""
    setup, bidding = state.deal.setup, state.bidding
    for bet in state.deal.rules.bets:
        for seat in setup.order if isinstance(bet.count, PointCount) and bet.count.reserved_with else ():
            is_silent = seat not in bidding.wagers[bet.index].announced
            if is_silent and is_seen_reserved(state, way, bet, seat):
                bidding = announce(setup, bidding, seat, bet, next(c for c in bet.calls if c.role == "announce"))
    return state if bidding is state.bidding else state._replace(bidding=bidding)


def announced_after_end(state: State, bet: Bet, side: int) -> bool:
    late = (
        action
        for action, _, at in state.log
        if state.ending and at > state.ending.at and state.side(action.seat) == side
    )
    return any(
        action.kind == ActionKind.CALL and state.deal.rules.calls[action.call].bet == bet.index for action in late
    )


def is_settled(showdown: Showdown) -> bool:
    """Whether no opponent can still contest what has been announced."""
    state, wager = showdown.state, showdown.wager
    if wager.status == BetStatus.PENDING:
        return False
    if state.ending:
        return True
    sides = {state.side(seat) for seat in wager.announced}
    return not any(
        sides != {state.side(seat)}
        and may_announce(state, seat, showdown.bet)
        and showdown.way.world.allows(Count.qualifying(showdown.bet, seat))
        for seat in state.deal.setup.order
    )


def is_open_to_bets(state: State, bet: Bet) -> bool:
    """Whether both sides have announced, and one of them could still bet instead of just comparing."""
    wager, calls = state.bidding.wagers[bet.index], state.deal.rules.calls
    if wager.status != BetStatus.IDLE or len(set(map(state.side, wager.announced))) < 2 or claims_in(state, bet.index):
        return False
    offers = (a for seat in wager.announced if not state.played >> seat & 1 for a in talk_actions(state, seat))
    return any(a.call and calls[a.call].bet == bet.index and calls[a.call].role == "bet" for a in offers)


def announcing_call(showdown: Showdown) -> str:
    """The key of the call with which it was first announced."""
    calls = showdown.state.deal.rules.calls
    for action, _, _ in showdown.state.log:
        if action.kind == ActionKind.CALL and calls[action.call].bet == showdown.bet.index:
            return calls[action.call].key
    return showdown.bet.key

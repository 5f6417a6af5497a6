"""Announcements that the cards disprove, and compulsory ones that were not made."""

from truco_rules.engine.actions import CARD_PLAYS, ActionKind, Code
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.claims import claims_in
from truco_rules.engine.legal import talk_actions
from truco_rules.engine.state import BetStatus, State
from truco_rules.messages import say
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.dialogue import count_of
from truco_rules.scoring.outcome import Fault
from truco_rules.scoring.showdown import Showdown


def is_plainly_absent(state: State, bet: Bet) -> bool:
    """Whether everyone who let this bet pass is known, card by card, to have had nothing to announce."""
    deal = state.deal
    for seat in deal.setup.seats_in(state.played | state.bidding.wagers[bet.index].lapsed):
        if bet.with_turn_up or len(deal.hands[seat]) < deal.rules.hand_size or count_of(deal, bet, deal.hands[seat]):
            return False
    return True


def announcement_faults(showdown: Showdown) -> list[Fault]:
    state, bet, wager = showdown.state, showdown.bet, showdown.wager
    assert bet.announce
    faults = []
    for seat in showdown.impostors:
        at = next(at for _, bidding, at in state.log if seat in bidding.wagers[bet.index].announced)
        faults.append(_fault(showdown, Code.FALSE_FLOR, "foul.false-announcement", seat, at))
    if bet.announce.compulsory and wager.status != BetStatus.CANCELLED:
        for seat in state.deal.setup.seats_in(state.played | wager.lapsed):
            if seat not in wager.announced and showdown.proof.must_qualify(seat):
                faults.append(
                    _fault(showdown, Code.DENIED_FLOR, "foul.denied", seat, _when_lapsed(state, seat, bet.index))
                )
    return faults


def _fault(showdown: Showdown, code: Code, key: str, seat: int, at: int) -> Fault:
    state, bet = showdown.state, showdown.bet
    cards = state.deal.rules.deck.spell(showdown.proof.holding(seat).known)
    message = say(key, name=state.name(seat), bet=bet.name, cards=cards)
    return Fault(code, seat, at, f"fouls.{code}", message, bet=bet.index)


def _when_lapsed(state: State, seat: int, index: int) -> int:
    return next(
        at
        for action, bidding, at in state.log
        if action.seat == seat and (action.kind in CARD_PLAYS or bidding.wagers[index].lapsed >> seat & 1)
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
        sides != {state.side(seat)} and may_announce(state, seat, showdown.bet) and showdown.proof.could_qualify(seat)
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

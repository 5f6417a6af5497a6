"""What a seat may do. Candidates go through `check`, so that legality is defined in one place."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations

from truco_rules.engine import pots
from truco_rules.engine.actions import (
    ACCEPT,
    CALL,
    CLAIM,
    CONCEDE,
    DECLINE,
    HIDE,
    LEAVE,
    LEAVE_ALONE,
    PLAY,
    RAISE,
    Action,
)
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.card_rules import card_accepts, may_hide, must_play_highest
from truco_rules.engine.claims import claims_in
from truco_rules.engine.moves import check
from truco_rules.engine.shapes import shape_of
from truco_rules.engine.state import NOBODY, State
from truco_rules.ruleset.cards import CARD_SLOTS, UNKNOWN, Card


@cache
def _single_plays(seat: int, kind: str) -> Callable[[Card], Action]:
    return [Action(seat, kind, (card,)) for card in range(CARD_SLOTS)].__getitem__


def legal(state: State, seat: int) -> tuple[Action, ...]:
    """Everything but showing cards, which is always allowed.

    A play of unknown cards stands for any that the player may hold, and a CLAIM for any count.
    """
    return card_actions(state, seat) + talk_actions(state, seat) + _claim_actions(state, seat)


def honest(state: State, seat: int, qualifying: int) -> tuple[Action, ...]:
    """The legal actions that risk no foul, counts aside. `qualifying` is a mask of the bets the seat may announce."""
    for bet in state.deal.rules.bets if qualifying else ():
        if qualifying >> bet.index & 1 and bet.announce and bet.announce.compulsory and may_announce(state, seat, bet):
            calls = state.deal.rules.calls
            return tuple(
                [a for a in talk_actions(state, seat, qualifying) if a.call and calls[a.call].bet == bet.index]
            )
    if seat == state.turn:
        return card_actions(state, seat) + talk_actions(state, seat, qualifying)
    return talk_actions(state, seat, qualifying)


def card_actions(state: State, seat: int) -> tuple[Action, ...]:
    if seat != state.turn or state.ending or (state.bidding.pending and not card_accepts(state, seat)):
        return ()
    actions = _plays(state, seat, PLAY)
    if state.tricks and must_play_highest(state):
        return tuple(action for action in actions if not check(state, action))
    return actions + _plays(state, seat, HIDE) if may_hide(state) else actions


def _plays(state: State, seat: int, kind: str) -> tuple[Action, ...]:
    deal, held = state.deal, state.held[seat]
    size = deal.rules.tricks.cards_per_play
    if size == 1:
        actions = tuple(map(_single_plays(seat, kind), held))
    else:
        actions = tuple(Action(seat, kind, cards) for cards in combinations(held, size))
    if len(deal.hands[seat]) < deal.rules.hand_size:
        actions += (Action(seat, kind, (UNKNOWN,) * size),)
    return actions


def talk_actions(state: State, seat: int, qualifying: int = -1) -> tuple[Action, ...]:
    """Calls, answers and leaving. Calls of a bet that is announced are listed only if it is in `qualifying`."""
    deal, _, turn, _, in_trick, played, out, last, tricks, bidding, _, ending, _ = state
    if ending:
        return ()
    if deal.rules.chips:
        return tuple(action for action in _pot_candidates(state, seat) if not check(state, action))
    offers = (bidding.shape or shape_of(deal.setup, bidding)).offers
    moment = (seat, qualifying, turn, in_trick, played, out, last, not tricks)
    if (found := offers.get(moment)) is None:
        found = offers[moment] = tuple(a for a in _ladder_candidates(state, seat, qualifying) if not check(state, a))
    return found


def _answers_and_leaving(state: State, seat: int) -> Iterator[Action]:
    yield Action(seat, ACCEPT)
    yield Action(seat, DECLINE)
    yield Action(seat, LEAVE)
    if state.deal.rules.leaving.alone_say:
        yield Action(seat, LEAVE_ALONE)


def _ladder_candidates(state: State, seat: int, qualifying: int) -> Iterator[Action]:
    for bet in state.deal.rules.bets:
        if bet.announce and not qualifying >> bet.index & 1:
            continue
        accepting = not bet.raise_accepts and bet.index in state.bidding.pending
        for call in bet.calls:
            least, most = call.free or (0, 0)
            yield Action(seat, CALL, (), call.name, least, most, (), accepting and call.role == "bet")
    yield from _answers_and_leaving(state, seat)


def _pot_candidates(state: State, seat: int) -> Iterator[Action]:
    side = state.side(seat)
    yield Action(seat, RAISE, (), "", *pots.raise_range(state, side, pots.pot_in_play(state)))
    for call in state.deal.rules.calls.values():
        yield Action(seat, CALL, (), call.name, *pots.raise_range(state, side, call.bet))
    yield from _answers_and_leaving(state, seat)


def _claim_actions(state: State, seat: int) -> tuple[Action, ...]:
    index = state.bidding.showdown
    if index == NOBODY:
        return ()
    said = max((claim.value for claim in claims_in(state, index) if claim.seat == seat), default=())
    return tuple(a for a in (Action(seat, CLAIM, claim=said), Action(seat, CONCEDE)) if not check(state, a))

"""What a seat may do. Candidates go through `check`, so that legality is defined in one place."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations

from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.card_rules import card_accepts, is_choice_free, may_hide
from truco_rules.engine.claims import claims_in
from truco_rules.engine.moves import check
from truco_rules.engine.state import State
from truco_rules.ruleset.cards import CARD_SLOTS, UNKNOWN, Card


@cache
def _single_plays(seat: int, kind: ActionKind) -> Callable[[Card], Action]:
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
    actions = _plays(state, seat, ActionKind.PLAY) + (_plays(state, seat, ActionKind.HIDE) if may_hide(state) else ())
    if is_choice_free(state):
        return actions
    return tuple([action for action in actions if not check(state, action)])


def _plays(state: State, seat: int, kind: ActionKind) -> tuple[Action, ...]:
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
    if state.ending:
        return ()
    betting = state.deal.setup.betting
    offers = betting.known_offers(state)
    moment = (seat, qualifying, state.turn, state.in_trick, state.played, state.out, state.last, not state.tricks)
    if (found := offers.get(moment)) is None:
        candidates = (*betting.candidates(state, seat, qualifying), *_answers_and_leaving(state, seat))
        found = offers[moment] = tuple(action for action in candidates if not check(state, action))
    return found


def _answers_and_leaving(state: State, seat: int) -> Iterator[Action]:
    yield Action(seat, ActionKind.ACCEPT)
    yield Action(seat, ActionKind.DECLINE)
    yield Action(seat, ActionKind.LEAVE)
    if state.deal.rules.leaving.alone_say:
        yield Action(seat, ActionKind.LEAVE_ALONE)


def _claim_actions(state: State, seat: int) -> tuple[Action, ...]:
    index = state.bidding.showdown
    if index is None:
        return ()
    said = max((claim.value for claim in claims_in(state, index) if claim.seat == seat), default=())
    return tuple(
        a for a in (Action(seat, ActionKind.CLAIM, claim=said), Action(seat, ActionKind.CONCEDE)) if not check(state, a)
    )

"""The things to say that the trees branch on, and their names there."""

from typing import Final

from truco_rules.engine.actions import ANSWERS, Action, ActionKind
from truco_rules.engine.legal import honest
from truco_rules.engine.moves import apply
from truco_rules.engine.state import MAIN, State
from truco_rules.ruleset.cards import UNKNOWN

# No call can have such a name.
PASS: Final = "(pass)"
ACCEPT: Final = "(accept)"
DECLINE: Final = "(decline)"


def label(action: Action) -> str:
    return {ActionKind.ACCEPT: ACCEPT, ActionKind.DECLINE: DECLINE}.get(action.kind, action.call)


def bet_spoken_of(state: State, action: Action) -> int | None:
    """None for anything but a call or an answer."""
    if action.kind == ActionKind.CALL:
        return state.deal.rules.calls[action.call].bet
    return state.bidding.pending[-1] if action.kind in ANSWERS else None


def trick_talk(state: State, seat: int) -> list[Action]:
    """Answers first. Where the caller names the amount, it is the least."""
    actions = [action for action in honest(state, seat, 0) if bet_spoken_of(state, action) == MAIN]
    return sorted((action.at_amount(action.amount) for action in actions), key=lambda action: bool(action.call))


def side_talk(state: State, seat: int, qualifying: int) -> list[Action]:
    """Likewise, of the side bets."""
    actions = [action for action in honest(state, seat, qualifying) if bet_spoken_of(state, action) not in (None, MAIN)]
    return sorted((action.at_amount(action.amount) for action in actions), key=lambda action: bool(action.call))


def after_any_card(state: State) -> State:
    return apply(state, Action(state.turn, ActionKind.PLAY, (UNKNOWN,)), len(state.log))

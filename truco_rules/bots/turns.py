"""Who speaks next at a table of bots."""

from collections.abc import Sequence

from truco_rules.bots.house import bet_index
from truco_rules.bots.simple import BETS, Bot
from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.state import MAIN
from truco_rules.play.game import LiveHand


def next_action(hand: LiveHand, bots: Sequence[Bot]) -> Action:
    """`bots` is by seat. A side declines only if all its players would.

    The side that play waits for has the first word on side bets. Otherwise the rest may call before it acts.
    """
    state, waiting = hand.state, hand.to_act()
    for seat in waiting:
        action = bots[seat].choose(hand.view(seat), seat, hand.legal(seat))
        if action.kind != ActionKind.DECLINE:
            break
    if action.kind in BETS and bet_index(state, action) != MAIN:
        return action
    for seat in state.deal.setup.order:
        if seat not in waiting:
            legal = hand.legal(seat)
            if any(option.kind in BETS for option in legal) and (
                call := bots[seat].interject(hand.view(seat), seat, legal)
            ):
                return call
    return action

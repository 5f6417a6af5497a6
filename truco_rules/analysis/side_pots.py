"""With a player all in for less, a call plays for several pots, each against those who paid into it."""

from collections.abc import Sequence

from truco_rules.analysis.open_cards import Fate, OpenCardSolver, fate_of
from truco_rules.analysis.trick_tree import Levels, TrickNode
from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.moves import apply, award_trick
from truco_rules.engine.pots import Layer, layers
from truco_rules.engine.state import State
from truco_rules.engine.tricks import best_seats, counted_plays, hand_winner
from truco_rules.ruleset.model import Bet


def all_called(state: State, bet: Bet) -> State:
    while bet.index in state.bidding.pending:
        state = apply(state, Action(state.to_act()[0], ActionKind.ACCEPT))
    return state


def side_pots(state: State, bet: Bet, side: int) -> list[Layer]:
    """The pots that the side would play for if everyone called. Empty unless there are several."""
    if not state.deal.rules.chips:
        return []
    pot = all_called(state, bet).bidding.wagers[bet.index].pot
    pots = [layer for layer in layers(pot, state.deal.setup.side_order(0)) if side in layer.contenders]
    return pots if len(pots) > 1 else []


def plain_fates(solver: OpenCardSolver, state: State, held: Sequence[Levels], pots: Sequence[Layer]) -> list[Fate]:
    """How each pot on the tricks goes if every seat makes its strongest play each time. No call may be pending."""
    hands = list(map(solver.hand, held))
    while not state.ending:
        node, values = TrickNode(state), []
        for seat in node.waiting:
            value, hands[seat] = hands[seat].strongest
            values.append(value)
        state = node.filled(values)
        state = award_trick(state, best_seats(counted_plays(state)))
    setup, live = state.deal.setup, state.live_sides()
    return [fate_of(hand_winner(setup, state.tricks, live, pot.contenders, final=True), solver.side) for pot in pots]

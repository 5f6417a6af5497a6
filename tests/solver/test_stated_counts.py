"""What the side bets tell of the cards is carried into the tricks."""

from random import Random

import numpy as np
import pytest
from small_games import COUNTS, FLOWERY, SHORT, solved

from support import opening
from truco_rules.bots.expert import ExpertBot
from truco_rules.bots.turns import next_action
from truco_rules.engine.actions import Action, ActionKind
from truco_rules.play.game import play_game
from truco_rules.play.hand import Dealt, LiveHand
from truco_rules.ruleset.cards import rank_of
from truco_rules.solver.following import Position
from truco_rules.solver.grouping import grouped
from truco_rules.solver.guide import Guide

# The count is the card, so a showdown leaves nothing hidden.
TELLING = COUNTS.replace("[[1, 2, 3]]", "[3, 2, 1]").replace("target: 4", "target: 9")


def _accepting_truco(mano_rank, after_showdown):
    """How often the pie, who holds a 2, accepts."""
    rules, (solution, _) = solved(TELLING)
    by_rank = [[card for card in rules.deck.cards if rank_of(card) == rank] for rank in (mano_rank, 2)]
    hand = LiveHand.deal(opening(rules), Dealt(((by_rank[0][0],), (by_rank[1][1],)), ()))
    showdown = [Action(0, ActionKind.CALL, call="envido"), Action(1, ActionKind.ACCEPT)]
    for action in (*showdown * after_showdown, Action(0, ActionKind.CALL, call="truco")):
        hand = hand.play(action)
    return (
        Position(Guide(rules, solution), hand.view(1), 1).trick_mix(hand.legal(1)).get(Action(1, ActionKind.ACCEPT), 0)
    )


def test_a_stated_count_settles_the_answer_to_a_call():
    assert (_accepting_truco(3, True), _accepting_truco(1, True)) == (0, 1)
    assert 0 < _accepting_truco(3, False) == _accepting_truco(1, False)


@pytest.mark.parametrize("text", [SHORT, FLOWERY], ids=["shown", "spoken"])
def test_a_real_hand_tells_what_it_was_solved_to_tell(text):
    rules, (solution, _) = solved(text)
    guide, random, told = Guide(rules, solution), Random(0), 0
    bots = [ExpertBot(guide, random) for _ in range(2)]
    games = (play_game(opening(rules), random, lambda hand: next_action(hand, bots), 99) for _ in range(30))
    for state in (hand.states[0] for game in games for hand in game.finished if hand.states[0].tricks):
        mano, pie = (Position(guide, state, seat) for seat in state.deal.setup.order)
        side, node = mano.hand.side, mano.side_path.node
        (end,) = (end for end in mano.hand.ends[node] if side.end_counts[end, mano.count, pie.count])
        expected = guide.tellings.of[side.told[end], [mano.count, pie.count]].tolist()
        assert [guide.tellings.heard(state, seat) for seat in state.deal.setup.order] == expected
        told += any(expected)
    assert told > 5


def test_grouping_parts_what_differs_most_and_never_joins_kinds():
    points, weights = np.array([[0, 0.1, 5, 5.1, 5]]), np.ones(5)
    assert grouped(points, weights, np.array([0, 0, 0, 0, 1]), 3).tolist() == [0, 0, 2, 2, 1]
    assert len(set(grouped(points, weights, np.zeros(5, int), 9))) == 4
    assert len(set(grouped(points, weights, np.zeros(5, int), 9, close_enough=1))) == 2

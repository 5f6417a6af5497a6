"""How good some cards are, betting aside: the chance of taking the hand against cards played at random."""

from functools import cache

import numpy as np

from truco_rules.solver.arrays import Floats
from truco_rules.solver.positions import NOBODY, Tree, after_card
from truco_rules.solver.trick_tree import TrickGame


class Prospects:
    def __init__(self, game: TrickGame, shares: Floats, won: int) -> None:
        """`shares` is the chance that a card is of each level, and `won` the number of a game won by the mano."""
        self._tree, self._shares = game.tree, shares
        # With each side a point short, every ending but a drawn hand decides the game.
        last = game.after[:, won - 1]
        self._taken = np.select([last == won, last > won], [1, 0], 0.5)
        self._known = cache(self._of_every_hand)

    def of(self, seat: int, node: int, table: int) -> Floats:
        """By hand."""
        return self._known(seat, _with_nothing_more_said(self._tree, node), table)

    def _of_every_hand(self, seat: int, node: int, table: int) -> Floats:
        tree, hands = self._tree, len(self._tree.without)
        if tree.actor[node] == NOBODY:
            taken = self._taken[tree.ending[node]]
            return np.full(hands, 1 - taken if seat else taken)
        following = (after_card(tree, node, table, 0, level)[:2] for level in range(len(self._shares)))
        chances = np.array([self.of(seat, int(child), shown) for child, shown in following])
        if tree.actor[node] != seat:
            return np.asarray(self._shares @ chances)
        playing = np.take_along_axis(chances.T, np.maximum(tree.without, 0), axis=0)
        return np.where(tree.without >= 0, playing, 0)[:, 1:].max(axis=1)  # type: ignore[no-any-return]


def _with_nothing_more_said(tree: Tree, node: int) -> int:
    """The first option is to accept or to pass."""
    while tree.actor[node] != NOBODY and tree.after_card[node, 0] == NOBODY:
        node = int(tree.after_talk[node, 0])
    return node

"""Looking things up in a solution."""

from typing import NamedTuple

import numpy as np

from truco_rules.ruleset.model import Ruleset
from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.positions import CERTAIN, RANGES, Tree, after_card, first_row, option_count
from truco_rules.solver.scores import Scores
from truco_rules.solver.solution import Solution, SolvedHand
from truco_rules.solver.told import Tellings


class Place(NamedTuple):
    """All that is public of the tricks. A move from it is a level, or else counts back through the node's talk."""

    node: int = 0
    table: int = 0
    memory: int = 0

    @classmethod
    def opening(cls, mano_range: int, pie_range: int) -> "Place":
        return cls(memory=mano_range * RANGES + pie_range)

    def after(self, tree: Tree, move: int) -> "Place":
        if move < 0:
            return Place(int(tree.after_talk[self.node, tree.talks[self.node] + move]), self.table, self.memory)
        return Place(*map(int, after_card(tree, *self, move)))


class Guide:
    def __init__(self, rules: Ruleset, solution: Solution) -> None:
        self.rules, self.solution, self.scores = rules, solution, Scores(rules)
        self.tellings = Tellings(rules, solution.holdings)
        self.next_hand = self.scores.for_next_hand(solution.chances)
        self.hands = [HandGuide(solved, self.next_hand) for solved in solution.hands]

    def hand_at(self, score: int) -> "HandGuide":
        return self.hands[int(self.solution.kind[score])]


class HandGuide:
    """For one kind of hand."""

    def __init__(self, solved: SolvedHand, next_hand: Floats) -> None:
        self.solved, self.side, self.tricks, self.tree = solved, solved.side, solved.tricks, solved.tricks.tree
        self.children, self._next_hand = solved.side.children(), next_hand
        self.ends: list[list[int]] = [[] for _ in self.children]
        for end, node in enumerate(solved.side.end_node.tolist()):
            self.ends[node].append(end)

    def side_chances(self, score: int) -> Ints:
        """By node, tier and counts, out of `CERTAIN`."""
        return self.solved.side_strategy[self.solved.column[score]]  # type: ignore[no-any-return]

    def trick_strategy(self, score: int) -> Ints:
        return self.solved.trick_strategy[self.solved.lane[score]]  # type: ignore[no-any-return]

    def payoff(self, score: int, seat: int) -> Floats:
        """The seat's chance of winning the game, by ending of the tricks."""
        chances = self._next_hand[self.tricks.after[:, score]]
        return 1 - chances if seat else chances

    def moves(self, score: int, place: Place, hand: int) -> dict[int, float]:
        """Each move that the strategy has for this hand, with its chance."""
        tree, (node, table, memory) = self.tree, place
        row, talks = first_row(tree, node, hand, table, memory), int(tree.talks[node])
        chances = self.trick_strategy(score)[row : row + option_count(tree, node, hand, table)].tolist()
        moves = [*range(-talks, 0), *tree.menus[tree.menu[node], hand, table].tolist()]
        return {move: chance / CERTAIN for move, chance in zip(moves, chances, strict=False)}

    def chances_of_move(self, score: int, place: Place, hands: Ints, move: int) -> Floats:
        tree, (node, table, memory) = self.tree, place
        rows = first_row(tree, node, hands, table, memory) + tree.talks[node]  # type: ignore[arg-type]
        if move < 0:
            return self.trick_strategy(score)[rows + move] / CERTAIN  # type: ignore[no-any-return]
        on_menu = tree.menus[tree.menu[node], hands, table] == move
        return self.trick_strategy(score)[rows + on_menu.argmax(axis=1)] * on_menu.any(axis=1) / CERTAIN  # type: ignore[no-any-return]

    def talk(self, place: Place) -> dict[str, int]:
        """The move for each thing that may be said."""
        talks = int(self.tree.talks[place.node])
        return dict(zip(self.tricks.labels[place.node].tolist(), range(-talks, 0), strict=False))

    def side_options(self, node: int) -> dict[str, int]:
        """The node that each thing to say leads to."""
        return {str(self.side.labels[child]): child for child in self.children[node]}

    def by_hand(self, hands: Ints, weights: Floats) -> Floats:
        return np.bincount(hands, weights, len(self.tree.without))

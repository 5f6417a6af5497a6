"""Exact answers for tiny games, which share nothing with the solver but the engine.

A hand is written out in sequence form, from every deal and every legal action, with nothing forgotten.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import block_array, coo_array

from support import opening
from truco_rules.engine.actions import DEPARTURES
from truco_rules.play.hand import Dealt, LiveHand
from truco_rules.ruleset.cards import rank_of


def _name(action):
    """Suits play no part in these games."""
    return action.seat, action.kind, action.call, tuple(map(rank_of, action.cards)), action.claim


class SequenceForm:
    def __init__(self, rules, score):
        self.sequences = [{(): 0}, {(): 0}]  # by seat
        self.choices = [{}, {}]  # by seat and what it knows: the sequence so far, a position, and the next sequences
        self.endings = defaultdict(float)  # by each seat's sequence and the score after
        deals, example = Counter(), {}
        for mano in combinations(rules.deck.cards, rules.hand_size):
            for pie in combinations(set(rules.deck.cards) - set(mano), rules.hand_size):
                ranks = tuple(tuple(sorted(map(rank_of, cards))) for cards in (mano, pie))
                deals[ranks] += 1
                example[ranks] = mano, pie
        for ranks, number in deals.items():
            hand = LiveHand.deal(opening(rules, score=score), Dealt(example[ranks], ()))
            self._walk(hand, ranks, (0, 0), number / deals.total())

    def _walk(self, hand, ranks, sequences, chance):
        if hand.result:
            self.endings[*sequences, hand.result.after.score] += chance
            return
        (seat,) = hand.to_act()
        known = ranks[seat], tuple(_name(action) for action, _, _ in hand.state.log)
        following = self.choices[seat].setdefault(known, (sequences[seat], hand, {}))[2]
        for name, action in {_name(a): a for a in hand.legal(seat) if a.kind not in DEPARTURES}.items():
            following[name] = number = self.sequences[seat].setdefault((known, name), len(self.sequences[seat]))
            self._walk(hand.play(action), ranks, (sequences[0], number) if seat else (number, sequences[1]), chance)

    def _payoffs(self, worth):
        cells = [(mano, pie, chance * worth(score)) for (mano, pie, score), chance in self.endings.items()]
        rows, columns, values = zip(*cells, strict=True)
        return coo_array((values, (rows, columns)), shape=tuple(map(len, self.sequences))).tocsr()

    def _constraints(self, seat):
        cells = [(0, 0, 1)]
        for row, (before, _, following) in enumerate(self.choices[seat].values(), 1):
            cells += [(row, before, -1), *((row, number, 1) for number in following.values())]
        rows, columns, values = zip(*cells, strict=True)
        return coo_array((values, (rows, columns)))

    def value(self, worth):
        """To the mano, with perfect play. `worth` is what a score after the hand is worth to her."""
        mano, pie, payoffs = self._constraints(0), self._constraints(1), self._payoffs(worth)
        plans, prices = mano.shape[1], pie.shape[0]
        result = linprog(
            -np.eye(1, plans + prices, plans)[0],
            A_ub=block_array([[-payoffs.T, pie.T]]),
            b_ub=np.zeros(pie.shape[1]),
            A_eq=block_array([[mano, coo_array((mano.shape[0], prices))]]),
            b_eq=np.eye(1, mano.shape[0])[0],
            bounds=[(0, None)] * plans + [(None, None)] * prices,
        )
        return -result.fun

    def exploitability(self, worth, policy):
        """The mean gain of the seats' best responses. `policy(hand, seat)` gives each action's chance."""
        plans = [np.ones(len(each)) for each in self.sequences]
        for seat, plan in enumerate(plans):
            for before, hand, following in self.choices[seat].values():
                chances = {_name(action): chance for action, chance in policy(hand, seat).items()}
                for name, number in following.items():
                    plan[number] = plan[before] * chances.get(name, 0)
        payoffs, total = self._payoffs(worth), 0
        for seat, gains in enumerate((payoffs @ plans[1], -payoffs.T @ plans[0])):
            constraints = self._constraints(seat)
            total -= linprog(-gains, A_eq=constraints, b_eq=np.eye(1, constraints.shape[0])[0]).fun
        return total / 2


def after_the_hand(chance_as_mano, target):
    return lambda score: 1 if score[0] >= target else 0 if score[1] >= target else 1 - chance_as_mano(*score[::-1])


def exact_chances(rules):
    """The mano's chance of winning the game, by her points and the pie's."""

    @cache
    def chance(mano, pie):
        return SequenceForm(rules, (mano, pie)).value(after_the_hand(chance, rules.target(2)))

    return chance

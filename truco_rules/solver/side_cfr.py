"""Discounted CFR on the side bets, with no sampling: every class of holding, at many scores at once.

A class is a holding's tier for the tricks and its counts. Arrays run by tier, counts and score.
"""

from collections.abc import Callable
from typing import Final

import numpy as np

from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.positions import NOBODY
from truco_rules.solver.side_tree import SideGame

TIERS: Final = 3
_TINY: Final = np.float32(1e-18)

Strategy = Callable[[int], Floats]  # at a node, the chance of each option, by option first
Choice = Callable[[int, Floats], Floats]  # a node's value, from those of its options


class SideSolver:
    def __init__(self, game: SideGame, together: Floats) -> None:
        """`together` is the chance of each pair of classes."""
        self.game, self.children = game, game.children()
        # At each node, only the counts that can get there are carried.
        self.live = [[np.flatnonzero(flags) for flags in seats] for seats in game.live]
        self._decisions = [node for node, actor in enumerate(game.actor) if actor != NOBODY]
        self._allowed = {
            node: game.live[self.children[node], game.actor[node]][:, None, self.own(node), None]
            for node in self._decisions
        }
        self._ends: list[list[int]] = [[] for _ in game.actor]
        self._meetings: list[tuple[Floats, Floats]] = []
        counts = game.live.shape[2]
        for end, node in enumerate(game.end_node):
            self._ends[node].append(end)
            pairs = together.reshape(TIERS, counts, TIERS, counts) * game.end_counts[end][:, None]
            pairs = pairs[:, self.live[node][0]][..., self.live[node][1]].astype(np.float32)
            # For each seat: by the other's tier, its own class, and the other's counts.
            views = pairs.transpose(2, 0, 1, 3), pairs.transpose(0, 2, 3, 1)
            mano, pie = (np.ascontiguousarray(view).reshape(TIERS, -1, view.shape[3]) for view in views)
            self._meetings.append((mano, pie))
        self._regret: dict[int, Floats] = {}
        self._total: dict[int, Floats] = {}
        self._rounds = 0

    def own(self, node: int) -> Ints:
        """The counts that the actor may have."""
        return self.live[node][int(self.game.actor[node])]

    def begin(self, columns: int) -> None:
        for node, allowed in self._allowed.items():
            shape = (len(allowed), TIERS, allowed.shape[2], columns)
            self._regret[node], self._total[node] = np.zeros(shape, np.float32), np.zeros(shape, np.float32)

    def iterate(self, payoff: Floats, times: int) -> None:
        """`payoff` is the mano's: by end, her tier, the pie's tier and score."""
        for _ in range(times):
            self._iterate(payoff)

    def _iterate(self, payoff: Floats) -> None:
        self._rounds += 1
        rounds = self._rounds
        keep = np.float32(rounds**1.5 / (rounds**1.5 + 1))

        def current(node: int) -> Floats:
            return self._in_proportion(node, self._regret[node])

        def learn(node: int, values: Floats) -> Floats:
            value: Floats = (current(node) * values).sum(axis=0)
            regret = self._regret[node]
            regret += values - value
            regret *= np.where(regret > 0, keep, np.float32(0.5))
            return value

        for seat in (0, 1):
            self._value(0, seat, self._everyone(payoff), payoff, current, learn, rounds**2)

    def average(self, node: int) -> Floats:
        return self._in_proportion(node, self._total[node])

    def _in_proportion(self, node: int, amounts: Floats) -> Floats:
        weights = np.maximum(amounts, _TINY) * self._allowed[node]
        return weights / weights.sum(axis=0)  # type: ignore[no-any-return]

    def best_gain(self, seat: int, payoff: Floats, strategy: Strategy) -> Floats:
        """By score, what a seat gains by leaving the strategy for the best answer to it."""
        choices: list[Choice] = [
            lambda node, values: np.where(self._allowed[node], values, -np.inf).max(axis=0),
            lambda node, values: (strategy(node) * values).sum(axis=0),
        ]
        best, followed = (self._value(0, seat, self._everyone(payoff), payoff, strategy, each) for each in choices)
        return (best - followed).sum(axis=(0, 1))  # type: ignore[no-any-return]

    def _everyone(self, payoff: Floats) -> Floats:
        return np.ones((TIERS, self.game.live.shape[2], payoff.shape[3]), np.float32)

    def _value(
        self, node: int, seat: int, reach: Floats, payoff: Floats, strategy: Strategy, choose: Choice, weight: int = 0
    ) -> Floats:
        """To each of the seat's classes. `reach` is the chance that each of the other's plays this way."""
        shape, children = (TIERS, len(self.live[node][seat]), reach.shape[2]), self.children[node]
        if self.game.actor[node] == seat:
            values = np.zeros((len(children), *shape), np.float32)
            for value, child, allowed in zip(values, children, self._allowed[node], strict=True):
                value[:, allowed.ravel()] = self._value(child, seat, reach, payoff, strategy, choose, weight)
            return choose(node, values)
        total = np.zeros(shape, np.float32)
        for end in self._ends[node]:
            met = (self._meetings[end][seat] @ reach).reshape(TIERS, *shape)
            total += np.einsum("otcs,tos->tcs", met, -payoff[end].swapaxes(0, 1) if seat else payoff[end])
        if children:
            taken = strategy(node) * reach
            taken *= taken > 1e-12  # smaller numbers slow the processor down
            if weight:
                self._total[node] += weight * taken
            for part, child, allowed in zip(taken, children, self._allowed[node], strict=True):
                total += self._value(child, seat, part[:, allowed.ravel()], payoff, strategy, choose, weight)
        return total

    def endings(self, strategy: Strategy, columns: int) -> Floats:
        """The chance of each end: by end, the mano's tier, the pie's tier and score."""
        found = np.zeros((len(self._meetings), TIERS, TIERS, columns))
        everyone = np.ones((TIERS, self.game.live.shape[2], columns), np.float32)
        ahead = [(0, [everyone, everyone])]
        while ahead:
            node, reach = ahead.pop()
            for end in self._ends[node]:
                met = (self._meetings[end][0] @ reach[1]).reshape(TIERS, *reach[0].shape)
                found[end] = np.einsum("otcs,tcs->tos", met, reach[0])
            if (seat := self.game.actor[node]) != NOBODY:
                taken = strategy(node) * reach[seat]
                for part, child, allowed in zip(taken, self.children[node], self._allowed[node], strict=True):
                    part = part[:, allowed.ravel()]
                    ahead.append((child, [reach[0], part] if seat else [part, reach[1]]))
        return found

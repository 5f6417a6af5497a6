"""Putting things that are alike together: scores, ranges and situations."""

from typing import Final

import numpy as np

from truco_rules.solver.arrays import Floats, Ints

_EQUAL: Final = 1e-12


def grouped(points: Floats, weights: Floats, first: Ints, most: int, close_enough: float = 0) -> Ints:
    """A group for each point, numbered from 0. `points` is by feature and point, and no weight may be 0.

    Points that differ in `first` are never put together. The groups that vary most are then halved, again and again,
    until there are `most` or the weighted variation within each is `close_enough`.
    """
    groups: Ints = np.unique(first, return_inverse=True)[1].ravel()
    everyone = np.arange(len(groups))
    while (count := int(groups.max()) + 1) < most:
        offsets = points - centres(points, weights, groups)[:, groups]
        variation = np.array([np.bincount(groups, weights * offset**2) for offset in offsets])
        total = variation.sum(axis=0)
        widest = np.argsort(-total)[: most - count]
        widest = widest[total[widest] > max(close_enough, total.max() / 4, _EQUAL * weights.max())]
        if not widest.size:
            break
        new = np.zeros(count, int)
        new[widest] = np.arange(count, count + len(widest))
        is_above = offsets[variation.argmax(axis=0)[groups], everyone] > 0
        groups = np.where(is_above & (new[groups] > 0), new[groups], groups)
    return groups


def centres(points: Floats, weights: Floats, groups: Ints) -> Floats:
    """By feature and group."""
    return np.array([np.bincount(groups, weights * feature) for feature in points]) / np.bincount(groups, weights)

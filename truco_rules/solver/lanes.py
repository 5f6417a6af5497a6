"""Which scores share a strategy."""

from typing import Final

import numpy as np

from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.grouping import grouped
from truco_rules.solver.positions import LANES
from truco_rules.solver.scores import Scores

_EXACT_LACKS: Final = 8
_GROWTH: Final = 1.22


def stakes_shape(payoffs: Floats) -> tuple[Floats, Floats]:
    """By score: its payoffs with their level and scale taken out, since neither changes good play; and that scale."""
    centred = payoffs - payoffs.mean(axis=1, keepdims=True)
    scale = np.maximum(centred.std(axis=1), 1e-9)
    return centred / scale[:, None], scale


def trick_lanes(payoffs: Floats, after: Ints, how_often: Floats) -> Ints:
    """A lane for each score. Both tables are by score and ending.

    Scores are first parted by which endings come to the same, as when any call is for the game. Then they
    are parted by their payoffs.
    """
    shape, scale = stakes_shape(payoffs)
    same = (after[:, :, None] == after[:, None, :]).reshape(len(after), -1)
    kinds = np.unique(same, axis=0, return_inverse=True)[1].ravel()
    return grouped(shape.T, scale * how_often, kinds * (kinds.max() < LANES), LANES)


def side_columns(scores: Scores, numbers: Ints) -> tuple[Ints, Ints]:
    """The scores among these at which the side bets are solved, and for every score the nearest of them.

    Near the end of the game that is each one. Further from it a point more or less matters little.
    """
    steps = [1]
    while steps[-1] < scores.target:
        steps.append(steps[-1] + 1 if steps[-1] < _EXACT_LACKS else round(steps[-1] * _GROWTH))
    lacks = scores.target - np.array([scores.mano, scores.pie]).T
    on_grid = np.isin(lacks[numbers], [*steps, scores.target]).all(axis=1)
    solved = numbers[on_grid] if on_grid.any() else numbers
    distances = np.abs(np.log(lacks)[:, None] - np.log(lacks[solved])).sum(axis=2)
    return solved, distances.argmin(axis=1)

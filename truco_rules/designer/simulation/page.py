"""A simulation as one page, with charts that need no script."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from truco_rules.designer.simulation import wording
from truco_rules.designer.simulation.run import Figure, Simulation
from truco_rules.render.pages import render

_MOST_STEPS = 5
_MOST_BINS = 24
_MOST_BIN_LABELS = 12


class Axis(NamedTuple):
    """From nothing, in whole percent."""

    step: int
    end: int

    @property
    def ticks(self) -> range:
        return range(0, self.end + 1, self.step)

    def place(self, share: float) -> str:
        return f"{share * 100 / self.end:.2%}"


class Bin(NamedTuple):
    first: int
    last: int
    shares: list[float]  # by ruleset
    labelled: bool


def simulation_page(simulation: Simulation, lang: str) -> str:
    bins = _bins(simulation.lengths)
    return render(
        "designer/simulation/simulation.html",
        lang,
        simulation=simulation,
        plan=simulation.plan,
        wording=wording,
        sections=[(section, _share_axis(section.figures)) for section in wording.sections(simulation)],
        bins=bins,
        bin_axis=_axis(max(share for group in bins for share in group.shares)),
    )


def _round_step(span: float, most_steps: int) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most_steps >= span)


def _axis(largest: float) -> Axis:
    step = _round_step(largest * 100, _MOST_STEPS)
    return Axis(step, step * max(1, ceil(largest * 100 / step)))


def _share_axis(figures: Sequence[Figure]) -> Axis:
    shares = [figure for figure in figures if figure.share]
    ends = [result.interval[1] for figure in shares for result in figure.estimates if result and result.interval]
    return _axis(max([*ends, *(figure.even or 0 for figure in shares)], default=1))


def _bins(lengths: Sequence[Counter[int]]) -> list[Bin]:
    shortest, longest = min(map(min, lengths)), max(map(max, lengths))
    size = _round_step(longest - shortest + 1, _MOST_BINS)
    starts = range(shortest - (shortest - 1) % size, longest + 1, size)
    every = ceil(len(starts) / _MOST_BIN_LABELS)
    return [
        Bin(
            start,
            start + size - 1,
            [sum(games[hands] for hands in range(start, start + size)) / games.total() for games in lengths],
            index % every == 0,
        )
        for index, start in enumerate(starts)
    ]

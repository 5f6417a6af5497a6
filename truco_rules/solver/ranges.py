"""What everyone can tell of a player's cards, from what was said of their count and from the cards played.

A range is the chance of each hand that the player may hold. Ranges that are much alike are put together, so that a
few stand for every past, and the one in force is all that the strategy remembers of the cards.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.grouping import centres, grouped
from truco_rules.solver.hands import Sized
from truco_rules.solver.positions import NOBODY
from truco_rules.solver.prospects import Prospects, result_of

_MOST_RANGES: Final = 128
# Players lie and misplay, so whatever cannot happen still leads to some range.
_UNFORESEEN: Final = 1e-7


class Ranges(NamedTuple):
    """One seat's, at one stage. Each table is a joint chance, so it also says how often a range comes up."""

    before_lead: Floats  # by range and hand
    after_lead: Floats  # by range, card on the table and hand, which for the leader is what is left
    reached: Ints  # by the range at the stage before, that trick's first card and its second


def all_ranges(prospects: Prospects, opening: Floats) -> Iterator[list[Ranges]]:
    """By stage and seat. `opening` is by range and hand, before any card is played."""
    hands, levels = prospects.hands, prospects.hands.every_level
    results = result_of(levels, levels[:, None])
    after_trick: dict[int, list[Floats]] = {}  # by stage and seat; then by range, both cards and hand
    for number, stage in enumerate(prospects.stages):
        now = hands.of_size[stage.held]
        if stage.parent == NOBODY:
            starts = [(opening, np.zeros((0, *results.shape), int))] * 2
        else:
            leads_here = np.array(prospects.stages[stage.parent].after)[results] == number
            starts = [_merged(each * leads_here[..., None], now) for each in after_trick[stage.parent]]
        (leading, replying), later = prospects.likely_cards(number), hands.of_size[stage.held - 1]
        leader, other = starts[stage.leader][0], starts[1 - stage.leader][0]
        led, facing = _playing(leader, leading, now, later), other[:, None] * now.room.T
        if any(after != NOBODY for after in stage.after):
            replied = _playing(facing, replying, now, later)
            # Each seat's own card is in its table already. The other's only says how often this comes up.
            replies, leads = _shares(replied.sum(axis=(0, 3))), _shares(led.sum(axis=(0, 2)))
            both = [led[:, :, None] * later.room.T * replies[..., None], replied * leads[:, None, None]]
            after_trick[number] = both[::-1] if stage.leader else both
        tables = (facing, led) if stage.leader else (led, facing)
        yield [Ranges(start, table, reached) for (start, reached), table in zip(starts, tables, strict=True)]


def _playing(ranges: Floats, chances: Floats, now: Sized, later: Sized) -> Floats:
    """From a last axis of hands, to the level played and the hand that is left."""
    leaves = now.rest.T[:, :, None] == np.arange(len(later.cards))
    parts = [(ranges * chances[..., level]) @ leaving.astype(float) for level, leaving in enumerate(leaves)]
    return np.stack(parts, axis=-2)


def _shares(amounts: Floats) -> Floats:
    return amounts / np.maximum(amounts.sum(axis=-1, keepdims=True), _UNFORESEEN)  # type: ignore[no-any-return]


def _merged(pasts: Floats, sized: Sized) -> tuple[Floats, Ints]:
    """A few ranges for all these, whose last axis is the hand; and which one stands for each."""
    joint = pasts.reshape(-1, pasts.shape[-1])
    joint = joint + _UNFORESEEN / len(joint) * sized.chances
    weights = joint.sum(axis=1)
    ranges = (joint / weights[:, None]).T
    # Two ranges are alike if each of their cards is about as likely to be under any level.
    under = (sized.cards.T[:, None] < np.arange(sized.room.shape[1])[:, None]).reshape(-1, len(ranges))
    groups = grouped(under @ ranges, weights, np.zeros(len(weights), int), _MOST_RANGES)
    return (centres(ranges, weights, groups) * np.bincount(groups, weights)).T, groups.reshape(pasts.shape[:-1])

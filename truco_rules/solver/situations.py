"""What the strategy tells apart: how a hand fares against the other's range, and how it ranks in its own.

The first says what a call can win. The second keeps bluffs and folds in proportion, whatever has been seen.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.grouping import centres, grouped
from truco_rules.solver.hands import Hands, Sized
from truco_rules.solver.positions import NOBODY, RANGES, Sight
from truco_rules.solver.prospects import Prospects, result_of
from truco_rules.solver.ranges import all_ranges
from truco_rules.solver.stages import Stage

_MOST_PROSPECTS: Final = 1_500
_MOST_STANDINGS: Final = 64
_MOST_SITUATIONS: Final = 4_000
# How much each kind of feature counts, beside a hand's chance against the other's range.
_CARDS: Final = 0.4
_STANDING: Final = 0.5
_IMAGE: Final = 0.7
_RARE: Final = 1e-12


class _View(NamedTuple):
    """One seat's, before the lead or after it. Before it there is only one card on the table: none."""

    own: Sized
    other: Sized
    ours: Floats  # by table, hand and range: the joint chance
    theirs: Floats
    shares: Floats  # by table, own hand and the other's: this seat's share of the hand, with open cards
    options: Ints  # by table and hand: equal where the choices of card are of the same kinds
    kept: Floats  # by card, table and hand: whether that card can matter after this trick

    @property
    def strength(self) -> Floats:
        return self.shares @ self.other.chances


class _Sorted(NamedTuple):
    prospect: Ints  # by table, hand and the other's range
    standing: Ints  # by table, hand and own range
    situation: Ints  # by prospect and standing
    often: Floats  # likewise

    def told_apart(self) -> float:
        """How often each situation's commonest member comes up."""
        np.maximum.at(commonest := np.zeros(self.situation.size), self.situation, self.often)
        return float(commonest.sum())


class Situations(NamedTuple):
    sight: Sight
    totals: list[int]  # by view
    strength: Floats  # by view, table and hand: its chance against cards taken at random
    blur: float  # the share of decisions that are taken for a commoner one


def situations(stages: Sequence[Stage], hands: Hands, opening: Floats, detail: float) -> Situations:
    """`opening` is the chance of each opening range and hand. `detail` is how much may vary in one situation."""
    prospects, views = Prospects(stages, hands), list[_View]()
    reached = np.zeros((len(stages), 2, RANGES, *[len(hands.every_level)] * 2), np.uint8)
    for number, (stage, ranges) in enumerate(zip(stages, all_ranges(prospects, opening), strict=True)):
        for seat, each in enumerate(ranges):
            reached[number, seat, : len(each.reached)] = each.reached
        for is_led, seat in ((False, 0), (False, 1), (True, 0), (True, 1)):
            joint = [(each.after_lead if is_led else each.before_lead[:, None]).transpose(1, 2, 0) for each in ranges]
            shares = prospects.after_lead(number) if is_led else prospects.before_lead(number)[None]
            views.append(_view(stage, hands, is_led, seat, joint, shares))
    strength = np.zeros((len(views), *hands.without.T.shape), np.float32)
    for table, view in zip(strength, views, strict=True):
        table[: len(view.shares), view.own.numbers] = view.strength
    sorted_out = [_sorted_out(view, detail) for view in views]
    totals = [int(each.situation.max()) + 1 for each in sorted_out]
    blur = 1 - sum(each.told_apart() for each in sorted_out) / sum(each.often.sum() for each in sorted_out)
    return Situations(_sight(views, sorted_out, reached), totals, strength, float(blur))


def _sight(views: list[_View], sorted_out: list[_Sorted], reached: Ints) -> Sight:
    situation = np.zeros((len(views), _MOST_PROSPECTS, _MOST_STANDINGS), np.int16)
    cells, tables, used = [], list[Ints](), 0
    for padded, view, each in zip(situation, views, sorted_out, strict=True):
        padded[: len(each.situation), : each.situation.shape[1]] = each.situation
        for table in (each.prospect, each.standing):
            by_table, by_hand = table[0].size, table.shape[2]
            cells.append((used - view.own.numbers.start * by_hand, by_table, by_hand))
            tables.append(table.ravel())
            used += table.size
    return Sight(np.array(cells).reshape(-1, 2, 3), np.concatenate(tables).astype(np.int16), situation, reached)


def _view(stage: Stage, hands: Hands, is_led: bool, seat: int, joint: list[Floats], shares: Floats) -> _View:
    """`joint` is by seat, and `shares` are the leader's."""
    leads = seat == stage.leader
    own, other = (hands.of_size[stage.held - (is_led and has_led)] for has_led in (leads, not leads))
    tables = hands.every_level[: len(shares), None, None]
    options, kept = np.zeros((len(shares), len(own.cards)), int), np.ones(own.cards.shape)[None]
    if leads != is_led:
        choices = hands.choices(stage.menus[is_led])[own.numbers, : len(shares)].swapaxes(0, 1)
        options = ((choices >= 0) * (1 + is_led * result_of(choices, tables))) @ 4 ** np.arange(choices.shape[2])
    if is_led and not leads:
        results = result_of(own.cards, tables)
        spent = (np.diff(results, prepend=-1) > 0) & (np.array(stage.after)[results] != NOBODY)
        kept = spent.sum(axis=2, keepdims=True) > spent
    shares = shares if leads else 1 - shares.swapaxes(1, 2)
    return _View(own, other, joint[seat], joint[1 - seat], shares, options, kept.transpose(2, 0, 1))


def _sorted_out(view: _View, detail: float) -> _Sorted:
    ours, theirs = view.ours + _RARE, view.theirs + _RARE
    their_ranges = theirs.sum(axis=1, keepdims=True) / theirs.sum(axis=(1, 2), keepdims=True)
    # Only the leader's table says how often each card is led.
    leader = ours if view.own.cards.shape[1] <= view.other.cards.shape[1] else theirs
    ours = ours * leader.sum(axis=(1, 2), keepdims=True) / ours.sum(axis=(1, 2), keepdims=True)
    weights = ours.sum(axis=2, keepdims=True) * their_ranges
    options, alike = np.broadcast_to(view.options[..., None], weights.shape), np.zeros(ours.shape, int)
    prospect, prospects = _summarised(_prospects(view, theirs), weights, options, _MOST_PROSPECTS, detail)
    standing, standings = _summarised(_standings(ours, view.strength), ours, alike, _MOST_STANDINGS, detail)
    by_standing = ((ours * (standing == each)).sum(axis=2, keepdims=True) for each in range(standings.shape[1]))
    often = np.array([np.bincount(prospect.ravel(), (each * their_ranges).ravel()) for each in by_standing]).T
    row, column = np.indices(often.shape).reshape(2, -1)
    kinds = np.zeros(len(often), int)
    kinds[prospect] = options
    features = np.vstack([prospects[:, row], standings[:, column]])
    situation = grouped(features, often.ravel() + _RARE, kinds[row], _MOST_SITUATIONS, detail)
    return _Sorted(prospect, standing, situation.reshape(often.shape), often)


def _summarised(features: list[Floats], weights: Floats, first: Ints, most: int, detail: float) -> tuple[Ints, Floats]:
    """Groups in the shape of `weights`, and their centres."""
    points = np.array([np.broadcast_to(feature, weights.shape).ravel() for feature in features])
    groups = grouped(points, weights.ravel(), first.ravel(), most, detail / 4)
    return groups.reshape(weights.shape), centres(points, weights.ravel(), groups)


def _prospects(view: _View, theirs: Floats) -> list[Floats]:
    """The hand's chance, and that of each card against the other's lowest and highest."""
    fits = view.own.room[:, view.other.cards].prod(axis=2) + _RARE
    whole = fits @ theirs
    features = [(view.shares * fits) @ theirs / whole]
    for card, kept in zip(view.own.cards.T, view.kept, strict=True):
        for rival in view.other.cards.T[:: max(1, view.other.cards.shape[1] - 1)]:
            features.append(_CARDS * kept[..., None] * ((result_of(card[:, None], rival) / 2 * fits) @ theirs / whole))
    return features


def _standings(ours: Floats, strength: Floats) -> list[Floats]:
    """How much of the range is weaker than the hand, and stronger; then how strong and how weak the range looks."""
    ranges = ours / ours.sum(axis=1, keepdims=True)
    pairs = list(zip(strength.round(4), ranges, strict=True))
    weaker = np.array([(each[:, None] > each) @ range_ for each, range_ in pairs])
    stronger = np.array([(each[:, None] < each) @ range_ for each, range_ in pairs])
    looks = [_IMAGE * (each[:, None] ** 3 @ ranges) for each in (strength, 1 - strength)]
    return [_STANDING * weaker, _STANDING * stronger, *looks]

"""Poker hands: a category, then the ranks that break ties, most significant first. The ace is 14."""

from collections.abc import Iterable
from typing import Final

from truco_rules.ruleset.cards import Card, rank_of, suit_of
from truco_rules.ruleset.counts import Value

CATEGORIES: Final = (
    "high-card",
    "pair",
    "two-pair",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
ACE: Final = 14
RANKS_DOWN: Final = range(ACE, 1, -1)
# How many cards of each rank that a value names; a straight names only its top card.
SHAPES: Final = {
    HIGH_CARD: (1, 1, 1, 1, 1),
    PAIR: (2, 1, 1, 1),
    TWO_PAIR: (2, 2, 1),
    TRIPS: (3, 1, 1),
    STRAIGHT: (1,),
    FLUSH: (1, 1, 1, 1, 1),
    FULL_HOUSE: (3, 2),
    QUADS: (4, 1),
    STRAIGHT_FLUSH: (1,),
}
RUNS: Final = {top: tuple(rank if rank > 1 else ACE for rank in range(top, top - 5, -1)) for top in range(ACE, 4, -1)}
_RUN_MASKS: Final = [(top, sum(1 << rank for rank in run)) for top, run in RUNS.items()]


def high_rank(rank: int) -> int:
    return ACE if rank == 1 else rank


def deck_rank(rank: int) -> int:
    return 1 if rank == ACE else rank


def _straight(mask: int) -> int:
    return next((top for top, run in _RUN_MASKS if mask & run == run), 0) if mask.bit_count() >= 5 else 0


def best_hand(cards: Iterable[Card]) -> Value:
    """The best five of any number of cards. With fewer than five, kickers are missing."""
    by_suit = [0, 0, 0, 0]
    copies: dict[int, int] = {}
    for card in cards:
        rank = high_rank(rank_of(card))
        by_suit[suit_of(card)] |= 1 << rank
        copies[rank] = copies.get(rank, 0) + 1
    flushes = [mask for mask in by_suit if mask.bit_count() >= 5]
    if top := max(map(_straight, flushes), default=0):
        return (STRAIGHT_FLUSH, top)
    ranks = sorted(copies, reverse=True)
    sets = [rank for rank in ranks if copies[rank] >= 2]
    trips = [rank for rank in sets if copies[rank] >= 3]

    def with_kickers(category: int, *main: int) -> Value:
        return (category, *main, *(rank for rank in ranks if rank not in main))[: 1 + len(SHAPES[category])]

    if quads := [rank for rank in trips if copies[rank] >= 4]:
        return with_kickers(QUADS, quads[0])
    if trips and len(sets) > 1:
        return (FULL_HOUSE, trips[0], next(rank for rank in sets if rank != trips[0]))
    if flushes:
        return max((FLUSH, *[rank for rank in ranks if mask >> rank & 1][:5]) for mask in flushes)
    if top := _straight(by_suit[0] | by_suit[1] | by_suit[2] | by_suit[3]):
        return (STRAIGHT, top)
    if trips:
        return with_kickers(TRIPS, trips[0])
    return with_kickers((HIGH_CARD, PAIR, TWO_PAIR)[min(len(sets), 2)], *sets[:2])


def is_well_formed(claim: Value) -> bool:
    """Whether the ranks could be those of the category, in order of significance."""
    category, *ranks = claim
    shape = SHAPES[category]
    if len(ranks) > len(shape) or len(set(ranks)) < len(ranks):
        return False
    if category in (STRAIGHT, STRAIGHT_FLUSH):
        return not ranks or ranks[0] in RUNS
    return all(ranks[i] > ranks[i + 1] for i in range(len(ranks) - 1) if shape[i] == shape[i + 1])

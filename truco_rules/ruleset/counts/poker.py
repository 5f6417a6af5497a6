"""The best poker hand as a count, and the cards that would bring partly known ones up to it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from truco_rules.ruleset.cards import Card, Cards, rank_of, suit_of
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.poker_hands import (
    FLUSH,
    RANKS_DOWN,
    RUNS,
    SHAPES,
    STRAIGHT,
    STRAIGHT_FLUSH,
    best_hand,
    high_rank,
)


@dataclass(frozen=True, eq=False, slots=True)
class PokerCount:
    kind: str = "poker"
    only_grows: bool = True

    def value(self, cards: Sequence[Card], wild: Mapping[Card, int]) -> Value:
        return best_hand(cards) if cards else ()

    def ways_to_reach(
        self, low: Value, sure: Cards, open_cards: Sequence[Card], room: int, wild: Mapping[Card, int]
    ) -> Iterator[Cards]:
        """Every holding worth `low` or more has, beside the sure cards, one of these sets of at most `room`."""
        tried: set[frozenset[int]] = set()
        for category in range(low[0], len(SHAPES)):
            floor = low[1:] if category == low[0] else ()
            for suit in range(4) if category in (FLUSH, STRAIGHT_FLUSH) else (None,):
                held, spare = (_by_rank(cards, suit) for cards in (sure, open_cards))
                for wanted in _patterns(category, floor, held, spare, room):
                    groups = (combinations(spare[rank], max(0, size - len(held[rank]))) for rank, size in wanted)
                    for chosen in product(*groups):
                        if frozenset(needed := sum(chosen, ())) not in tried:
                            tried.add(frozenset(needed))
                            yield needed


def _by_rank(cards: Sequence[int], suit: int | None) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {rank: [] for rank in RANKS_DOWN}
    for card in cards:
        if suit is None or suit_of(card) == suit:
            found[high_rank(rank_of(card))].append(card)
    return found


def _patterns(
    category: int, floor: Value, held: dict[int, list[int]], spare: dict[int, list[int]], room: int
) -> Iterator[list[tuple[int, int]]]:
    """How many cards of which ranks make a hand of this category, with ranks no lower than `floor`."""
    shape = SHAPES[category]

    def cost(rank: int, size: int) -> int:
        missing = max(0, size - len(held[rank]))
        return missing if missing <= len(spare[rank]) else room + 1

    def extended(chosen: Value, left: int) -> Iterator[list[tuple[int, int]]]:
        is_made = len(chosen) == len(shape) or (shape[len(chosen)] == 1 and category != FLUSH)
        if is_made and chosen >= floor:
            yield list(zip(chosen, shape, strict=False))
        elif len(chosen) < len(shape):
            size = shape[len(chosen)]
            below = chosen[-1] if chosen and shape[len(chosen) - 1] == size else 15
            for rank in sorted(range(2, below), key=lambda rank: cost(rank, size)):
                if rank not in chosen and cost(rank, size) <= left and (*chosen, rank) >= floor[: len(chosen) + 1]:
                    yield from extended((*chosen, rank), left - cost(rank, size))

    if category in (STRAIGHT, STRAIGHT_FLUSH):
        runs = (run for top, run in RUNS.items() if (top,) >= floor and sum(cost(rank, 1) for rank in run) <= room)
        yield from ([(rank, 1) for rank in run] for run in runs)
    else:
        yield from extended((), room)

"""The best poker hand that partly known cards could make, found without listing the holdings.

A card more never makes a hand worse. So the answer is the best five cards that need no more new cards than
there are unknown ones, and each category can be tried in turn, from the top, rank by rank.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import combinations, combinations_with_replacement, product

from truco_rules.ruleset.cards import Card, Cards, rank_of
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.poker import (
    FLUSH,
    RANKS_DOWN,
    RUNS,
    SHAPES,
    STRAIGHT,
    STRAIGHT_FLUSH,
    best_hand,
    high_rank,
    poker_card,
)

_UNREACHABLE = 99
# prices[rank][n]: how many unknown cards it takes to have n cards of that rank.
Prices = dict[int, list[int]]


def best_reachable(known: Collection[Card], ranks: Iterable[int], unknown: int, pool: Collection[Card]) -> Value:
    """`ranks` are cards whose suit alone is unknown. They and the `unknown` others come from `pool`."""
    suitless = Counter(map(high_rank, ranks))
    held = Counter(high_rank(rank_of(card)) for card in known)
    spare = Counter(high_rank(rank_of(card)) for card in pool)
    any_suit = {
        rank: [
            max(0, n - held[rank] - suitless[rank]) if n <= held[rank] + spare[rank] else _UNREACHABLE for n in range(5)
        ]
        for rank in RANKS_DOWN
    }

    def price(rank: int, suit: int) -> int:
        card = poker_card(rank, suit)
        return 0 if card in known else _UNREACHABLE if card not in pool else 0 if suitless[rank] else 1

    suited = [{rank: [0, price(rank, suit)] for rank in RANKS_DOWN} for suit in range(4)]
    for category in sorted(SHAPES, reverse=True):
        markets = suited if category in (FLUSH, STRAIGHT_FLUSH) else [any_suit]
        if category in (STRAIGHT, STRAIGHT_FLUSH):
            found = [_best_run(prices, unknown) for prices in markets]
        else:
            found = [_best_groups(SHAPES[category], (), prices, unknown) for prices in markets]
        if best := max(found):
            return (category, *best)
    return best_hand(known)


def can_fall_short(known: Cards, ranks: tuple[int, ...], unknown: int, pool: Collection[Card], claim: Value) -> bool:
    """Whether some choice of the missing cards makes less than the claim. Suits are tried only to escape a flush."""
    by_rank: dict[int, list[Card]] = {}
    for card in pool:
        by_rank.setdefault(rank_of(card), []).append(card)
    for others in combinations_with_replacement(by_rank, unknown):
        needed = Counter(ranks + others).items()
        for groups in product(*(combinations(by_rank.get(rank, ()), number) for rank, number in needed)):
            value = best_hand(sum(groups, known))
            if value < claim:
                return True
            if value[0] not in (FLUSH, STRAIGHT_FLUSH):
                break
    return False


def _best_run(prices: Prices, budget: int) -> Value:
    return next(((top,) for top, run in RUNS.items() if sum(prices[rank][1] for rank in run) <= budget), ())


def _best_groups(shape: tuple[int, ...], chosen: Value, prices: Prices, budget: int) -> Value:
    if len(chosen) == len(shape):
        return chosen
    size = shape[len(chosen)]
    below = chosen[-1] if chosen and shape[len(chosen) - 1] == size else 15
    for rank in range(below - 1, 1, -1):
        cost = prices[rank][size]
        if rank in chosen or cost > budget:
            continue
        if found := _best_groups(shape, (*chosen, rank), prices, budget - cost):
            return found
    return ()

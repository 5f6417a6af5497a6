"""The counts of many holdings at once."""

from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import combinations

from truco_rules.engine.state import Deal
from truco_rules.ruleset.cards import Card, Cards, rank_of, suit_of
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.dialogue import count_of


def in_suits(cards: Iterable[Card], wild: Container[Card] = ()) -> Cards:
    """The order in which `counts_of` has least to work out."""
    return tuple(sorted(cards, key=lambda card: (card in wild, suit_of(card), card)))


def counts_of(deal: Deal, bet: Bet, known: Cards, pool: Cards, missing: int) -> list[Value]:
    """The count of `known` with each of `combinations(pool, missing)`, in that order."""
    count, wild = bet.count, deal.table.wild
    if not isinstance(count, PointCount) or missing < 3 or known or bet.with_turn_up:
        return [count_of(deal, bet, known + extra) for extra in combinations(pool, missing)]
    # Holdings count the same if their cards are worth the same and match one another in the same way.
    worths = [-1 - wild[card] if card in wild else count.values[rank_of(card)] for card in pool]
    group_of = rank_of if count.kind == "same-rank" else suit_of
    groups = [None if card in wild else group_of(card) for card in pool]
    alike = {group: _by_worths(count, tuple(map(group.index, group))) for group in set(combinations(groups, missing))}
    tables = map(alike.__getitem__, combinations(groups, missing))
    return [
        table[worth] if worth in table else table.setdefault(worth, count.value(cards, wild))
        for table, worth, cards in zip(tables, combinations(worths, missing), combinations(pool, missing), strict=True)
    ]


@lru_cache(maxsize=64)
def _by_worths(count: PointCount, matching: tuple[int, ...]) -> dict[tuple[int, ...], Value]:
    """The counts found so far for holdings whose cards match in this way, under any turn-up."""
    return {}

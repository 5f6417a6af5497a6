"""Where a holding stands among all those that could have been dealt."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from truco_rules.analysis.chances import Share
from truco_rules.analysis.counting import counts_of, in_suits
from truco_rules.analysis.one_on_one import OneOnOne
from truco_rules.analysis.sampling import Sampling
from truco_rules.analysis.trick_tree import PlayValues, without
from truco_rules.engine.state import State
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.deck import CardTable
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.scoring.dialogue import count_of

_LISTED = 1_200_000
_MOST_CARDS_SOLVED = 3


class Rank(NamedTuple):
    """How many holdings are better, level and worse."""

    better: int
    level: int
    worse: int
    exact: bool

    @property
    def beats(self) -> Share:
        return Share(self.worse, self.better + self.level + self.worse, self.exact)


class _Strength:
    """A holding's strength for the tricks: the plays that each of its own beats, added up, strongest play first."""

    def __init__(self, state: State) -> None:
        self.deal, self.values, self.size = state.deal, PlayValues(state), state.deal.rules.tricks.cards_per_play

    @cached_property
    def all_plays(self) -> list[int]:
        levels = sorted(self.deal.table.strength[card] for card in self.deal.rules.deck.cards)
        return sorted(map(self.values.__getitem__, combinations(levels, self.size)))

    def of(self, cards: Cards) -> int:
        levels, total = tuple(sorted(self.deal.table.strength[card] for card in cards)), 0
        while levels:
            play = max(combinations(levels, self.size), key=self.values.__getitem__)
            total, levels = total + bisect_left(self.all_plays, self.values[play]), without(levels, play)
        return total


def is_ranked_by_chance(rules: Ruleset) -> bool:
    """Otherwise there are too many holdings to solve them all."""
    return rules.tricks.cards_per_play == 1 and rules.hand_size <= _MOST_CARDS_SOLVED


def rank_by_chance(state: State, seat: int, turn_ups: Sequence[tuple[Cards, int]]) -> Rank:
    """By the chance of the tricks against one opponent; over these turn-ups, each with its weight."""
    rules, tally = state.deal.rules, [0, 0, 0]
    duel = OneOnOne(rules, seat == state.deal.setup.mano)
    for turn_up, weight in turn_ups:
        strength = rules.deck.table(turn_up).strength
        wins = duel.all_wins(tuple(sorted(strength[card] for card in rules.deck.cards if card not in turn_up)))
        own, _ = wins[tuple(sorted(strength[card] for card in state.deal.hands[seat]))]
        for beaten, often in wins.values():
            tally[(beaten <= own) + (beaten < own)] += often * weight
    return Rank(tally[0], tally[1], tally[2], len(turn_ups) <= len(rules.deck.cards))


def rank(state: State, cards: Cards, bet: Bet, turn_ups: Sequence[tuple[Cards, int]], sampling: Sampling) -> Rank:
    """By the bet's count, or by strength if it has none; over these turn-ups, each with its weight."""
    rules, size = state.deal.rules, len(cards)
    deck = rules.deck.cards
    quick = isinstance(bet.count, PointCount) if bet.count else rules.tricks.cards_per_play == 1
    exact = quick and comb(len(deck), size) * len(turn_ups) <= _LISTED
    random, strengths = Random(sampling.seed), dict[CardTable, _Strength]()
    if not exact:
        drawn = random.choices(turn_ups, [weight for _, weight in turn_ups], k=sampling.samples or sampling.most)
        turn_ups = list(Counter(turn_up for turn_up, _ in drawn).items())
    tally = [0, 0, 0]
    for turn_up, weight in turn_ups:
        deal = state.deal._replace(turn_up=turn_up, table=rules.deck.table(turn_up))
        pool = in_suits((card for card in deck if card not in turn_up), deal.table.wild)
        strength = strengths.get(deal.table) or strengths.setdefault(deal.table, _Strength(state._replace(deal=deal)))
        holdings = [cards] + [tuple(random.sample(pool, size)) for _ in range(0 if exact else weight)]
        own, *others = [count_of(deal, bet, held) if bet.count else (strength.of(held),) for held in holdings]
        values: dict[Value, int] = Counter(counts_of(deal, bet, (), pool, size) if exact and bet.count else others)
        if exact and not bet.count:
            totals = Counter(map(sum, combinations([strength.of((card,)) for card in pool], size)))
            values = {(total,): number for total, number in totals.items()}
        for value, number in values.items():
            tally[(value <= own) + (value < own)] += number * (weight if exact else 1)
    return Rank(tally[0], tally[1], tally[2], exact)

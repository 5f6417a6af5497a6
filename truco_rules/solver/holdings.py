"""Every holding under every turn-up, and what each game sees of it."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.model import Ruleset
from truco_rules.solver.arrays import Flags, Floats, Ints
from truco_rules.solver.hands import Hands
from truco_rules.solver.scope import turn_up_matters

Counts = tuple[Value, ...]  # by bet; empty for the tricks, and where a holding has no such count


class Holdings(NamedTuple):
    cards: Ints  # by holding
    masks: Ints  # by holding, a bit for each card, in rising order
    turn_ups: Ints  # by turn-up: its card, or no card where it makes no difference
    hand: Ints  # by turn-up and holding: its number among `Hands`; -1 if it holds the turn-up
    counted: Ints  # likewise, its place in `counts`
    counts: list[Counts]

    def turn_up(self, turned: Cards) -> int:
        return int(np.flatnonzero(self.turn_ups[:, 0] == turned[0])[0]) if self.turn_ups.size else 0

    def holding(self, cards: Cards) -> int:
        return int(self.masks.searchsorted(mask_of(cards)))

    def beside(self, turn_up: int, cards: Cards) -> Flags:
        """The holdings that can be dealt along with these cards."""
        return (self.hand[turn_up] >= 0) & (self.masks & mask_of(cards) == 0)  # type: ignore[no-any-return]

    def deals(self, number: int, random: np.random.Generator) -> tuple[Ints, Ints]:
        """At random: the turn-ups, and the holdings of the two seats."""
        turn_ups, pairs = np.empty(0, int), np.empty((0, 2), int)
        while len(pairs) < number:
            turned = random.integers(len(self.turn_ups), size=number)
            drawn = random.integers(len(self.masks), size=(number, 2))
            fits = self.masks[drawn[:, 0]] & self.masks[drawn[:, 1]] == 0
            fits &= (self.hand[turned[:, None], drawn] >= 0).all(axis=1)
            turn_ups, pairs = np.append(turn_ups, turned[fits]), np.concatenate([pairs, drawn[fits]])
        return turn_ups[:number], pairs[:number]

    def together(self, classes: Ints, total: int) -> Floats:
        """The exact chance of each pair of classes, which are given by turn-up and holding.

        The pairs that share no card are counted by inclusion and exclusion, over the cards that they might share.
        """
        size, pairs = self.cards.shape[1], np.zeros((total, total))
        for shared in range(size + 1):
            places = list(combinations(range(size), shared))
            masks = np.array([(1 << self.cards[:, list(place)]).sum(axis=1) for place in places])
            parts, part = np.unique(masks, return_inverse=True)
            for dealt, kinds in zip(self.hand >= 0, classes, strict=True):
                cells = (part.reshape(masks.shape) * total + kinds)[:, dealt]
                having = np.bincount(cells.ravel(), minlength=len(parts) * total).reshape(-1, total).astype(float)
                pairs += (-1) ** shared * having.T @ having
        return pairs / pairs.sum()  # type: ignore[no-any-return]


def mask_of(cards: Cards) -> int:
    return sum(1 << card for card in set(cards))


def all_holdings(rules: Ruleset) -> tuple[Holdings, Hands]:
    deck = rules.deck.cards
    held = sorted(combinations(deck, rules.hand_size), key=mask_of)
    turn_ups: list[Cards] = [(card,) for card in deck] if turn_up_matters(rules) else [()]
    cards = np.array(held)
    strengths = np.array([rules.deck.table(turned).strength for turned in turn_ups])
    levels = np.sort(strengths[:, cards], axis=2)
    dealt = np.array([~np.isin(cards, turned).any(axis=1) for turned in turn_ups])
    places = (int(levels.max()) + 1) ** np.arange(rules.hand_size)
    _, first, which = np.unique(levels[dealt] @ places, return_index=True, return_inverse=True)
    distinct = list(map(tuple, levels[dealt][first].tolist()))
    hands = Hands(dict(zip(distinct, np.bincount(which).tolist(), strict=True)), len(deck) - len(turn_ups[0]))
    hand, count = np.full(dealt.shape, -1, np.int16), np.zeros(dealt.shape, np.int16)
    hand[dealt] = np.array([hands.number[each] for each in distinct])[which]
    found = [_counts(rules, each, turned) for turned in turn_ups for each in held if not (turned and turned[0] in each)]
    counts = sorted(set(found))
    place = {each: number for number, each in enumerate(counts)}
    count[dealt] = [place[each] for each in found]
    return Holdings(cards, np.array(list(map(mask_of, held))), np.array(turn_ups, int), hand, count, counts), hands


def _counts(rules: Ruleset, cards: Cards, turn_up: Cards) -> Counts:
    wild = rules.deck.table(turn_up).wild
    counts = [bet.count.value(cards + turn_up * bet.with_turn_up, wild) if bet.count else () for bet in rules.bets]
    for bet in rules.bets:
        if bet.announce and bet.announce.compulsory and counts[bet.index]:
            # A bet that this holding is bound to cancel is never played.
            counts = [() if index in bet.cancels else count for index, count in enumerate(counts)]
    return tuple(counts)


def qualifying(rules: Ruleset, counts: Counts) -> int:
    """A mask of the bets that such a holding may announce."""
    return sum(1 << bet.index for bet in rules.bets if bet.announce and counts[bet.index])

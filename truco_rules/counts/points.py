"""Counts that add up card values: a bonus plus the best group of matching cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from truco_rules.cards import Card
from truco_rules.counts import Value


@dataclass(frozen=True, eq=False, slots=True)
class PointCount:
    kind: str  # same-suit, same-rank or any-cards
    cards: int
    bonus: int
    values: tuple[int, ...]  # by rank
    best_card_otherwise: bool

    def value(self, cards: Sequence[Card], wild: Mapping[Card, int]) -> Value:
        """`wild` gives the worth of each card that joins any group."""
        values, kind = self.values, self.kind
        groups: dict[int, list[int]] = {}
        jokers = []
        for card in cards:
            if card in wild:
                jokers.append(wild[card])
            else:
                group = card & 3 if kind == "same-suit" else card >> 2 if kind == "same-rank" else 0
                groups.setdefault(group, []).append(values[card >> 2])
        best = -1
        for members in groups.values() or ([],):
            if len(members) + len(jokers) >= self.cards:
                best = max(best, sum(sorted(members + jokers)[-self.cards :]))
        if best >= 0:
            return (self.bonus + best,)
        if self.best_card_otherwise and cards:
            return (max(wild.get(card, values[card >> 2]) for card in cards),)
        return ()

    def forms_group(self, cards: Sequence[Card], wild: Mapping[Card, int]) -> bool:
        return bool(PointCount(self.kind, self.cards, self.bonus, self.values, False).value(cards, wild))

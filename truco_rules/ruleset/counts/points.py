"""Counts that add up card values: a bonus plus the best group of matching cards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final, Literal

from truco_rules.ruleset.cards import Card, Cards
from truco_rules.ruleset.counts import Value

RESERVED: Final = (10**6,)
# The bits of a card that those in a group share.
_GROUP_BITS = {"same-suit": 3, "same-rank": ~3, "any-cards": 0}


@dataclass(frozen=True, eq=False, slots=True)
class PointCount:
    kind: Literal["same-suit", "same-rank", "any-cards"]
    cards: int
    bonus: int
    values: tuple[int, ...]  # by rank
    best_card_otherwise: bool
    names: Mapping[Value, str]  # of the counts that are not stated as numbers
    reserved_with: int  # so many wild cards beat any count; 0 if none do

    @property
    def only_grows(self) -> bool:
        """Whether a card more never lowers the count. Then a part of a holding can rule a count out."""
        return not self.best_card_otherwise or (self.bonus >= max(self.values) and min(self.values) >= 0)

    def ways_to_reach(
        self, low: Value, sure: Cards, open_cards: Sequence[Card], room: int, wild: Mapping[Card, int]
    ) -> Iterator[Cards]:
        """Every holding worth `low` or more has, beside the sure cards, one of these sets of at most `room`."""
        mask = _GROUP_BITS[self.kind]
        worth = {card: wild.get(card, self.values[card >> 2]) for card in (*sure, *open_cards)}
        if self.reserved_with and low <= RESERVED:
            missing = self.reserved_with - len(wild.keys() & sure)
            yield from combinations(wild.keys() & open_cards, missing) if 0 < missing <= room else ()
        if self.best_card_otherwise:
            yield from ((card,) for card in open_cards if self.value((card,), wild) >= low)
        for size in range(1, min(room, self.cards) + 1):
            for group in {card & mask for card in worth}:
                held = sorted((worth[card] for card in sure if card in wild or card & mask == group), reverse=True)
                if len(held) + size >= self.cards:
                    base = self.bonus + sum(held[: self.cards - size])
                    members = [card for card in open_cards if card in wild or card & mask == group]
                    groups = combinations(members, size)
                    yield from (new for new in groups if (base + sum(map(worth.__getitem__, new)),) >= low)

    def value(self, cards: Sequence[Card], wild: Mapping[Card, int]) -> Value:
        """`wild` gives the worth of each card that joins any group."""
        if self.reserved_with and len(wild.keys() & cards) >= self.reserved_with:
            return RESERVED
        if not self.best_card_otherwise and not self.forms_group(cards, wild):
            return ()
        values, size, mask = self.values, self.cards, _GROUP_BITS[self.kind]
        groups: dict[int, list[int]] = {}
        jokers = []
        for card in cards:
            if card in wild:
                jokers.append(wild[card])
            else:
                groups.setdefault(card & mask, []).append(values[card >> 2])
        best = -1
        for members in groups.values() or ([],):
            members += jokers
            if len(members) >= size:
                best = max(best, sum(members if len(members) == size else sorted(members)[-size:]))
        if best >= 0:
            return (self.bonus + best,)
        if self.best_card_otherwise and cards:
            best = max(map(max, groups.values() or (jokers,)))
            named = (
                [(0, card >> 2) for card in cards if (0, card >> 2) in self.names] if self.names and not best else ()
            )
            return max(named, default=(best,))
        return ()

    def forms_group(self, cards: Sequence[Card], wild: Mapping[Card, int]) -> bool:
        mask = _GROUP_BITS[self.kind]
        if len(cards) == self.cards:
            group = -1
            for card in cards:
                if card not in wild:
                    if card & mask != group >= 0:
                        return False
                    group = card & mask
            return True
        groups = [card & mask for card in cards if card not in wild]
        return len(cards) - len(groups) + max(map(groups.count, groups), default=0) >= self.cards

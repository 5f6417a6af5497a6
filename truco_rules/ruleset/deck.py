"""The cards of a ruleset, and their strength under each turn-up."""

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from truco_rules.ruleset.cards import CARD_SLOTS, UNKNOWN, Card, Cards, card_names, make_card, rank_of, suit_of

UNSURE: Final = -1


class Trumps(NamedTuple):
    kind: Literal["turned-suit", "next-rank"]
    ranks: tuple[int, ...]
    stand_in: int | None
    suits: tuple[int, ...]
    count_values: tuple[int, ...]


@dataclass(frozen=True, eq=False, slots=True)
class CardTable:
    """What each card is worth in one hand."""

    strength: tuple[int, ...]  # by card, from 1 up; UNSURE where what is forgotten matters
    trumps: Cards
    wild: dict[Card, int]
    when_led: tuple[tuple[int, ...], ...] = ()  # by the suit led, the same with 0 for each card that then cannot win


@dataclass(frozen=True, eq=False, slots=True)
class Deck:
    suits: str
    alphabets: tuple[str, ...]
    cards: Cards
    levels: tuple[Cards, ...]  # strongest first
    trumps: Trumps | None
    nicknames: dict[str, tuple[int, ...]]  # a card, or -n for the nth trump; several make the name ambiguous
    trump_suit: int | None = None  # if it is fixed; `trumps` is only for those that a turn-up makes
    suits_count: bool = False  # in the play, so that a card with no suit settles nothing
    _by_turn_up: dict[Card, CardTable] = field(default_factory=dict)
    _by_trumps: dict[Cards, CardTable] = field(default_factory=dict)

    def spell(self, cards: Cards) -> str:
        return card_names(cards, self.suits)

    def table(self, turn_up: Cards) -> CardTable:
        turned = turn_up[0] if turn_up and self.trumps else UNKNOWN
        if (table := self._by_turn_up.get(turned)) is None:
            table = self._by_turn_up[turned] = self._table(turned)
        return table

    def _table(self, turned: Card) -> CardTable:
        if self.trumps and turned >= UNKNOWN:
            return CardTable((UNSURE,) * CARD_SLOTS, (), {})
        trumps = self._trumps_for(turned)
        if trumps not in self._by_trumps:
            strength = [UNSURE] * CARD_SLOTS
            is_suit = not self.trumps or not (self.trumps.ranks or self.trumps.suits)
            lifted = (
                [tuple(c for c in level if c in trumps) for level in self.levels] if is_suit else [(c,) for c in trumps]
            )
            for value, level in enumerate(reversed([*filter(None, lifted), *self.levels]), 1):
                for card in level:
                    strength[card] = value
            for rank in () if self.suits_count else range(1, 14):
                values = {strength[card] for card in self.cards if rank_of(card) == rank}
                if len(values) == 1:
                    strength[UNKNOWN + rank] = values.pop()
            when_led = tuple(
                tuple(
                    value * (suit_of(card) == suit or card in trumps) for card, value in enumerate(strength[:UNKNOWN])
                )
                for suit in range(4)
            )
            wild = dict(zip(trumps, self.trumps.count_values, strict=False)) if self.trumps else {}
            self._by_trumps[trumps] = CardTable(tuple(strength), trumps, wild, when_led)
        return self._by_trumps[trumps]

    def _trumps_for(self, turned: Card) -> Cards:
        if self.trumps is None or not (self.trumps.ranks or self.trumps.suits):
            suit = suit_of(turned) if self.trumps else self.trump_suit
            return tuple(card for level in self.levels for card in level if suit_of(card) == suit)
        if self.trumps.kind == "next-rank":
            upward = list(dict.fromkeys(rank_of(card) for level in reversed(self.levels) for card in level))
            rank = upward[(upward.index(rank_of(turned)) + 1) % len(upward)]
            return tuple(make_card(rank, suit) for suit in self.trumps.suits)
        stand_in = self.trumps.stand_in
        ranks = (stand_in if rank == rank_of(turned) and stand_in else rank for rank in self.trumps.ranks)
        return tuple(make_card(rank, suit_of(turned)) for rank in ranks)

"""What partners may tell each other: the `talk` section. No ruling depends on it."""

from typing import Any, Literal, NamedTuple

from truco_rules.ruleset.cards import SHORT_CARD, Cards, rank_of, read_rank, read_suit, suit_of
from truco_rules.ruleset.deck import Deck
from truco_rules.text import fold


class Signal(NamedTuple):
    """It shows any one of these. With neither, it shows that the player has nothing that the others are for."""

    cards: Cards
    trumps: tuple[int, ...]  # places among the trumps, from 0

    def shown(self, trumps: Cards) -> Cards:
        return (*(trumps[place] for place in self.trumps), *(card for card in self.cards if card not in trumps))


class Talk(NamedTuple):
    signals: dict[str, Signal]
    phrases: dict[str, Literal["ask", "strong", "weak", "other"]]
    caught_one_in: int


def compile_talk(section: dict[str, Any], deck: Deck) -> Talk:
    """A signal is dropped if none of its cards is in this deck, as may happen to an inherited one."""
    written = {name: [fold(str(word)) for word in words] for name, words in section["signals"].items()}
    named = {card for words in written.values() for word in words for card in _one_card(word, deck)}
    trumps = deck.trumps
    trump_count = len(trumps.suits if trumps.kind == "next-rank" else trumps.ranks) if trumps else 0
    signals = {}
    for name, words in written.items():
        ranks = [read_rank(word, deck.suits) for word in words]
        cards = [card for word in words for card in _one_card(word, deck)]
        cards += [card for card in deck.cards if rank_of(card) in ranks and card not in named]
        places = tuple(place for place in range(trump_count) if f"trump {place + 1}" in words)
        if cards or places or not words:
            signals[name] = Signal(tuple(cards), places)
    level = {card: place for place, cards in enumerate(deck.levels) for card in cards}

    def strongest_first(name: str) -> tuple[int, int]:
        cards, places = signals[name]
        return min(places, default=trump_count), min((level.get(card, 0) for card in cards), default=len(level))

    signals = {name: signals[name] for name in sorted(signals, key=strongest_first)}
    phrases = {name: meaning for name, meaning in section["phrases"].items() if name not in signals}
    return Talk(signals, phrases, section["caught_one_in"])


def _one_card(word: str, deck: Deck) -> list[int]:
    if not (match := SHORT_CARD.fullmatch(word)):
        return []
    rank, suits = read_rank(match[1], deck.suits), read_suit(match[2], deck.alphabets)
    return [card for card in deck.cards if rank_of(card) == rank and {suit_of(card)} == suits]

"""Cards as small integers: four times the rank, plus the suit."""

import re
from collections.abc import Iterable
from typing import Final

Card = int
Cards = tuple[Card, ...]

SPANISH: Final = "spanish"
FRENCH: Final = "french"

# UNKNOWN + r is a card of rank r whose suit nobody recalls.
UNKNOWN: Final = 64
CARD_SLOTS: Final = 80

SUIT_SYMBOLS: Final = "♠♣♦♥"
# Suit letters by alphabet, in the order of the symbols.
ALPHABETS: Final = {"es": "eboc", "en": "scdh", "pt": "epoc"}
_SYMBOLS: Final = {symbol: index % 4 for index, symbol in enumerate(SUIT_SYMBOLS + "♤♧♢♡")}
_FRENCH_RANKS: Final = {1: "A", 11: "J", 12: "Q", 13: "K"}
RANK_LETTERS: Final = {
    SPANISH: {**{str(n): n for n in range(1, 13)}, "a": 1, "p": 10, "c": 11, "r": 12},
    FRENCH: {**{str(n): n for n in range(1, 11)}, "a": 1, "t": 10, "j": 11, "q": 12, "k": 13},
}
SHORT_CARD: Final = re.compile(r"(\d{1,2}|[a-z])([a-z♠♣♦♥♤♧♢♡])")


def make_card(rank: int, suit: int) -> Card:
    return rank * 4 + suit


def is_exact(card: Card) -> bool:
    return card < UNKNOWN


def rank_of(card: Card) -> int:
    """1 to 13, or 0 for a card that nobody recalls."""
    return card >> 2 if card < UNKNOWN else card - UNKNOWN


def suit_of(card: Card) -> int:
    return card & 3


def rank_name(rank: int, suits: str) -> str:
    return _FRENCH_RANKS.get(rank, str(rank)) if suits == FRENCH else str(rank)


def card_name(card: Card, suits: str) -> str:
    """The standard spelling. French suits are symbols, which no alphabet can misread."""
    if card == UNKNOWN:
        return "?"
    letters = SUIT_SYMBOLS if suits == FRENCH else ALPHABETS["es"]
    return rank_name(rank_of(card), suits) + (letters[suit_of(card)] if is_exact(card) else "x")


def card_names(cards: Iterable[Card], suits: str) -> str:
    return " ".join(card_name(card, suits) for card in cards)


def read_rank(word: str, suits: str) -> int | None:
    return RANK_LETTERS[suits].get(word)


def read_suit(letter: str, alphabets: Iterable[str]) -> set[int]:
    """Every suit that a symbol or letter can mean in these alphabets."""
    if letter in _SYMBOLS:
        return {_SYMBOLS[letter]}
    return {ALPHABETS[name].index(letter) for name in alphabets if len(letter) == 1 and letter in ALPHABETS[name]}


def alphabets_in_use(words: Iterable[str], allowed: tuple[str, ...]) -> tuple[str, ...]:
    """Narrow the allowed French alphabets by the suit letters that only one of them has."""
    letters = {match[2] for word in words if (match := SHORT_CARD.fullmatch(word)) and read_rank(match[1], FRENCH)}
    used = tuple(
        name
        for name in allowed
        if any(letter in ALPHABETS[name] and sum(letter in ALPHABETS[a] for a in allowed) == 1 for letter in letters)
    )
    return used or allowed

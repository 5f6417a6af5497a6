"""A different card for each slot, by augmenting paths."""

from collections.abc import Sequence
from random import Random

CardSet = int  # a bit for each card


def cards_in(cards: CardSet) -> list[int]:
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def match(domains: Sequence[CardSet], owned: CardSet, near: Sequence[int], random: Random) -> list[int] | None:
    """By slot, a card of its domain, with every `owned` card among them. As much of `near` is kept as can be."""
    card_at = {slot: card for slot, card in enumerate(near) if domains[slot] >> card & 1}
    slot_of = {card: slot for slot, card in card_at.items()}
    used = sum(1 << card for card in slot_of)

    def put(card: int, slot: int) -> bool:
        nonlocal used
        card_at[slot], slot_of[card], used = card, slot, used | 1 << card
        return True

    def seat(card: int, tried: set[int]) -> bool:
        nonlocal used
        slots = [slot for slot, domain in enumerate(domains) if domain >> card & 1 and slot not in tried]
        tried.update(slots)
        for slot in slots:
            if slot not in card_at:
                return put(card, slot)
            if not owned >> card_at[slot] & 1:
                used &= ~(1 << card_at[slot])
                return put(card, slot)
        return any(seat(card_at[slot], tried) and put(card, slot) for slot in slots)

    def fill(slot: int, tried: set[int]) -> bool:
        if free := domains[slot] & ~used:
            start = int(random.random() * free.bit_length())
            free = free >> start << start
            return put((free & -free).bit_length() - 1, slot)
        cards = [card for card in cards_in(domains[slot]) if card not in tried]
        tried.update(cards)
        return any(fill(slot_of[card], tried) and put(card, slot) for card in cards)

    if not all(seat(card, set()) for card in cards_in(owned & ~used)):
        return None
    if not all(slot in card_at or fill(slot, set()) for slot in range(len(domains))):
        return None
    return [card_at[slot] for slot in range(len(domains))]

"""Cards as the rule sheet names them."""

from truco_rules.messages import Message, say
from truco_rules.ruleset.cards import Card, Cards, rank_name, rank_of, suit_of
from truco_rules.ruleset.deck import Deck


def suit_words(suit: int, deck: Deck) -> Message:
    return say(f"sheet.suit-{deck.suits}-{suit}")


def card_words(card: Card, deck: Deck) -> Message:
    return say("sheet.card", rank=rank_name(rank_of(card), deck.suits), suit=suit_words(suit_of(card), deck))


def trump_words(place: int) -> Message:
    return say("sheet.first-trump" if place == 1 else "sheet.nth-trump", n=place)


def level_words(level: Cards, deck: Deck) -> Message:
    """Any one of these cards."""
    parts: list[Message] = []
    for rank in dict.fromkeys(map(rank_of, level)):
        suits = [suit_words(suit_of(card), deck) for card in level if rank_of(card) == rank]
        parts.append(
            say("sheet.any-of-rank" if len(suits) == 4 else "sheet.card", rank=rank_name(rank, deck.suits), suit=suits)
        )
    return say("sheet.either", options=parts)

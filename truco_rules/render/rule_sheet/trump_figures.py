"""What a turned card makes trumps, shown by asking the deck."""

from collections.abc import Iterator

from truco_rules.messages import Message, say
from truco_rules.render.rule_sheet.card_words import card_words
from truco_rules.render.rule_sheet.parts import Figure, Picture
from truco_rules.ruleset.cards import Card, rank_name, rank_of
from truco_rules.ruleset.deck import Deck


def plain_turn_up(deck: Deck) -> Card:
    """A middling card to turn in examples, and if possible of a rank that trumps leave alone."""
    ranks = (*deck.trumps.ranks, deck.trumps.stand_in) if deck.trumps else ()
    cards = [card for level in deck.levels for card in level if rank_of(card) not in ranks] or deck.cards
    return cards[len(cards) * 2 // 3]


def trump_figures(deck: Deck, term: str | None) -> Iterator[Figure]:
    assert deck.trumps
    turned, name = plain_turn_up(deck), term.capitalize() if term else say("sheet.trumps")
    yield _trumps_under(turned, deck, name)
    if deck.trumps.kind == "next-rank":
        yield _succession(deck)
    elif deck.trumps.stand_in:
        yield _trumps_under(deck.table((turned,)).trumps[:2][-1], deck, name)


def _trumps_under(turned: Card, deck: Deck, term: Message | str) -> Figure:
    table, pictures = deck.table((turned,)), []
    for card in table.trumps:
        name = card_words(card, deck)
        worth = say("sheet.counts", n=table.wild[card]) if card in table.wild else None
        words = say("sheet.aside", text=name, aside=worth) if worth else name
        pictures.append(Picture((card,), worth or "", words))
    return Figure("trumps", say("sheet.trumps-under", trumps=term, card=card_words(turned, deck)), pictures, turned)


def _succession(deck: Deck) -> Figure:
    pictures = []
    for turned in {rank_of(card): card for level in reversed(deck.levels) for card in level}.values():
        pair = turned, deck.table((turned,)).trumps[0]
        first, second = (rank_name(rank_of(card), deck.suits) for card in pair)
        pictures.append(Picture(pair, "", say("sheet.gives", first=first, second=second)))
    return Figure("pairs", say("sheet.succession"), pictures)

"""Stand-ins for cards whose suit is forgotten, where every card of the rank is as strong as the others."""

from typing import NamedTuple

from truco_rules.engine.actions import CARD_PLAYS
from truco_rules.engine.holdings import cards_played
from truco_rules.engine.state import State
from truco_rules.notation.meaning import Hand
from truco_rules.notation.record import StatementKind
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, is_exact, rank_of
from truco_rules.ruleset.deck import UNSURE


class Suited(NamedTuple):
    final: State  # only its deal and its log are filled in, which is all that `positions` needs
    guessed: frozenset[Card] = frozenset()  # good for the tricks, but not for a count


def with_suits(final: State, hand: Hand) -> Suited:
    deal = final.deal
    hands, guessed = [list(cards) for cards in deal.hands], set[Card]()
    spent = {card for seat in deal.setup.order for card in cards_played(final, seat)}

    def choose(seat: int, card: Card, taken: set[Card]) -> Card:
        """One of the seat's own cards if it has one of that rank to spare; else any that is free."""
        if is_exact(card) or deal.table.strength[card] == UNSURE:
            return card
        placed = {*deal.turn_up, *(other for cards in hands for other in cards)}
        own = [other for other in hands[seat] if rank_of(other) == rank_of(card) and other not in taken]
        free = [other for other in deal.rules.deck.cards if rank_of(other) == rank_of(card) and other not in placed]
        if not own and not (free and len(hands[seat]) < deal.rules.hand_size):
            return card
        chosen = (own or free)[0]
        if len(own) != 1 or len(deal.hands[seat]) < deal.rules.hand_size:
            guessed.add(chosen)
        if not own:
            hands[seat].append(chosen)
        taken.add(chosen)
        return chosen

    for entry in hand.entries:
        if entry.statement.kind == StatementKind.DEAL and not all(map(is_exact, entry.cards)):
            matched = set(entry.cards)
            for card in entry.cards:
                choose(entry.player, card, matched)
    log = tuple(
        (action._replace(cards=tuple(choose(action.seat, card, spent) for card in action.cards)), bidding, at)
        if action.kind in CARD_PLAYS
        else (action, bidding, at)
        for action, bidding, at in final.log
    )
    return Suited(final._replace(deal=deal._replace(hands=tuple(map(tuple, hands))), log=log), frozenset(guessed))


def as_recorded(cards: Cards, guessed: frozenset[Card]) -> Cards:
    return tuple(UNKNOWN + rank_of(card) if card in guessed else card for card in cards)

"""Choosing a card where suits or card points count: what it wins in this trick, less what it might win later.

Following low, winning cheaply, leaving a partner's trick alone, feeding it points and trumping all come of that sum.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import comb
from operator import mul
from typing import Final

from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.state import State
from truco_rules.engine.tricks import led_card
from truco_rules.ruleset.cards import UNKNOWN, Card, rank_of, suit_of

# A card's chance of a later trick. These were tuned in games against the steady bot.
_BEST_PLAIN_CARD: Final = 0.4
_PER_CARD_ABOVE: Final = 0.7  # the share of that chance left for each higher card of the suit that is still out
_ANY_TRUMP: Final = 0.5  # however low, it may take a trick of another suit
_FED: Final = 0.35  # the share of points on losing cards that can later be given to a partner
_LOW_FIRST: Final = 1e-4


def suited_card(view: State, seat: int, legal: Sequence[Action]) -> Action | None:
    """None if no card may be played, or none is seen."""
    plays = [action for action in legal if action.kind == ActionKind.PLAY and action.cards[0] != UNKNOWN]
    if len(plays) < 2:
        return plays[0] if plays else None
    table = _Table(view, seat)
    return max(plays, key=lambda play: table.gain_now(play.cards[0]) - table.gain_later(play.cards[0]))


class _Table:
    """The open trick and the cards still out, as one seat has counted them.

    Gains are in tricks or card points. A spread gives, by strength, the chance that nothing stronger is played.
    """

    def __init__(self, view: State, seat: int) -> None:
        self._view, self._seat = view, seat
        deal = view.deal
        self._rules, self._pays = deal.rules, deal.rules.tricks.pays
        tricks = (*(trick.plays for trick in view.tricks), view.plays)
        seen = {card for cards in (*deal.hands, deal.turn_up) for card in cards}
        self._unseen = [card for card in deal.rules.deck.cards if card not in seen]
        self._out = [*self._unseen, *(card for other, held in enumerate(view.held) if other != seat for card in held)]
        self._follows = "follow-suit" in deal.rules.tricks.must
        self._voids = {
            (play.seat, suit_of(led_card(plays)))
            for plays in (tricks if self._follows else ())
            for play in plays
            if play.value and suit_of(play.cards[0]) != suit_of(led_card(plays))
        }
        self._to_come = deal.setup.seats_in(view.yet_to_play() & ~(1 << seat))
        self._left = deal.rules.trick_count - len(view.tricks)
        self._mean_points = sum(map(self._points, self._out)) / max(len(self._out), 1)
        self._levels = max(deal.table.strength) + 1
        self._spreads: dict[tuple[int, int], list[float]] = {}

    def _points(self, card: Card) -> int:
        return self._pays.card_points[rank_of(card)] if self._pays.card_points and card != UNKNOWN else 0

    def _trick_worth(self, is_last: bool, unknown_cards: int) -> float:
        if self._pays.card_points:
            return self._mean_points * unknown_cards + self._pays.last_trick * is_last
        return float(is_last or self._pays.to != "last-trick")

    def gain_now(self, card: Card) -> float:
        on_table = sum(self._points(play.cards[0]) for play in self._view.plays)
        worth = self._trick_worth(self._left == 1, len(self._to_come)) + on_table + self._points(card)
        return worth * self._chance_of_trick(card)

    def gain_later(self, card: Card) -> float:
        deal = self._view.deal
        strength, by_suit = deal.table.strength, self._rules.tricks.won_by == "led-suit"
        rivals = [other for other in self._out if suit_of(other) == suit_of(card) or not by_suit]
        best = _PER_CARD_ABOVE ** sum(strength[other] > strength[card] for other in rivals)
        chance = _ANY_TRUMP + (1 - _ANY_TRUMP) * best if card in deal.table.trumps else _BEST_PLAIN_CARD * best
        worth = self._trick_worth(self._left == 2 or self._pays.to == "last-trick", len(deal.setup.order) - 1)
        return worth * chance + self._points(card) * (chance + (1 - chance) * _FED) + strength[card] * _LOW_FIRST

    def _strength(self, led: int) -> tuple[int, ...]:
        table = self._view.deal.table
        return table.when_led[led] if self._rules.tricks.won_by == "led-suit" else table.strength

    def _chance_of_trick(self, card: Card) -> float:
        """If each player still to come puts up the best card that they may. A tie counts half."""
        view = self._view
        led = suit_of(card if (first := led_card(view.plays)) == UNKNOWN else first)
        strength = self._strength(led)
        played = [(self._seat, strength[card]), *((p.seat, strength[p.cards[0]]) for p in view.plays if p.value)]
        ours, theirs = (self._side_spread(led, played, is_ours) for is_ours in (True, False))
        steps = zip(pairwise([0, *ours]), pairwise([0, *theirs]), strict=True)
        return sum([(up_to - below) * (beaten + matched) / 2 for (below, up_to), (beaten, matched) in steps])

    def _side_spread(self, led: int, played: list[tuple[int, int]], is_ours: bool) -> list[float]:
        def belongs(seat: int) -> bool:
            return (self._view.side(seat) == self._view.side(self._seat)) == is_ours

        shown = max((value for seat, value in played if belongs(seat)), default=0)
        spread = [float(level >= shown) for level in range(self._levels)]
        for seat in filter(belongs, self._to_come):
            if (seat, led) not in self._spreads:
                self._spreads[seat, led] = self._seat_spread(seat, led)
            spread = list(map(mul, spread, self._spreads[seat, led]))
        return spread

    def _seat_spread(self, seat: int, led: int) -> list[float]:
        strength, known = self._strength(led), self._view.held[seat]
        pool = [card for card in self._unseen if (seat, suit_of(card)) not in self._voids]
        drawn = min(self._left - len(known), len(pool))
        # Of lacking so many given cards. One that is known to be held counts as more than there are.
        lacks = [comb(len(pool) - given, drawn) / comb(len(pool), drawn) for given in range(len(pool) + 1)] + [0]
        following, others = [0] * self._levels, [0] * self._levels
        for card in (*pool, *known):
            group = following if self._follows and suit_of(card) == led else others
            group[strength[card]] += len(lacks) if card in known else 1

        def none_of(cards: int) -> float:
            return lacks[min(cards, len(pool) + 1)]

        spread, in_suit = [], sum(following)
        in_suit_above, others_above = in_suit, sum(others)
        for level in range(self._levels):
            in_suit_above, others_above = in_suit_above - following[level], others_above - others[level]
            # Either they must follow and have nothing higher in the suit, or they are free and have nothing higher.
            spread.append(none_of(in_suit_above) - none_of(in_suit) + none_of(in_suit + others_above))
        return spread

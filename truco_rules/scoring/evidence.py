"""What is known of each player's cards, and the holdings that this leaves possible."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from truco_rules.engine.actions import ActionKind
from truco_rules.engine.card_rules import cards_played
from truco_rules.engine.state import State
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, rank_of


class Holding(NamedTuple):
    known: Cards
    ranks: tuple[int, ...] = ()  # further cards, of which only the rank is known
    unknown: int = 0

    @property
    def missing(self) -> int:
        return len(self.ranks) + self.unknown


class Evidence:
    def __init__(self, state: State, suitless: Sequence[Cards] = ()) -> None:
        """`suitless` gives, by seat, a deal that was recorded with some suits forgotten."""
        self.state = state
        self.suitless = suitless

    def holding(self, seat: int) -> Holding:
        known, size = self.state.deal.hands[seat], self.state.deal.rules.hand_size
        if len(known) >= size:
            return Holding(known)
        played = Counter(map(rank_of, cards_played(self.state, seat)))
        dealt = Counter(map(rank_of, self.suitless[seat] if self.suitless else ()))
        ranks = tuple(rank for rank in ((played | dealt) - Counter(map(rank_of, known))).elements() if rank)
        ranks = ranks[: size - len(known)]
        return Holding(known, ranks, size - len(known) - len(ranks))

    def _face_up(self, seat: int) -> list[Card]:
        return [
            card
            for a, _, _ in self.state.log
            if a.seat == seat and a.kind in (ActionKind.PLAY, ActionKind.SHOW)
            for card in a.cards
        ]

    def exposed(self, seat: int) -> Holding:
        """What the table saw of this seat's cards. A `deal` line is testimony, not a showing."""
        cards = tuple(dict.fromkeys(card for card in self._face_up(seat) if card < UNKNOWN))
        return Holding(cards, (), max(0, self.state.deal.rules.hand_size - len(cards)))

    def exposed_vaguely(self, seat: int) -> Holding:
        """The same, but what is missing is only the cards that the table saw and the record does not name."""
        known = self.exposed(seat).known
        vague = [rank_of(card) for card in self._face_up(seat) if card >= UNKNOWN]
        vague = sorted(vague, reverse=True)[: max(0, self.state.deal.rules.hand_size - len(known))]
        return Holding(known, tuple(filter(None, vague)), vague.count(0))

    @cached_property
    def pool(self) -> Cards:
        """The cards whose place is not known."""
        deal = self.state.deal
        placed = {card for cards in (*deal.hands, deal.turn_up) for card in cards}
        return tuple(card for card in deal.rules.deck.cards if card not in placed)

    def pool_for(self, seat: int) -> Cards:
        """The pool, less ranks whose every remaining card is needed by someone else."""
        others = (other for other in range(len(self.state.deal.hands)) if other != seat)
        needed = Counter(rank for other in others for rank in self.holding(other).ranks)
        if not needed:
            return self.pool
        spare = Counter(map(rank_of, self.pool)) - needed
        return tuple(card for card in self.pool if spare[rank_of(card)])


def completion_count(holding: Holding, pool: Cards) -> int:
    """At least the number of ways to fill in the holding."""
    return int(4 ** len(holding.ranks)) * comb(len(pool), holding.unknown)


def completions(holding: Holding, pool: Cards) -> Iterator[Cards]:
    """The cards that could be the missing ones. With `ranks`, some are given more than once."""
    if not holding.ranks:
        yield from combinations(pool, holding.unknown)
        return
    rest = holding._replace(ranks=holding.ranks[1:])
    for card in pool:
        if rank_of(card) == holding.ranks[0]:
            for others in completions(rest, tuple(other for other in pool if other != card)):
                yield (card, *others)


def draw(holdings: Sequence[Holding], pool: Cards, random: Random) -> list[Cards] | None:
    """Fill in several holdings at random from one pool, if it has the cards."""
    pack = list(pool)
    random.shuffle(pack)
    filled = []
    for holding in holdings:
        cards = holding.known
        for rank in holding.ranks:
            card = next((card for card in pack if rank_of(card) == rank), None)
            if card is None:
                return None
            pack.remove(card)
            cards += (card,)
        filled.append(cards)
    if len(pack) < sum(holding.unknown for holding in holdings):
        return None
    return [cards + tuple(pack.pop() for _ in range(h.unknown)) for cards, h in zip(filled, holdings, strict=True)]

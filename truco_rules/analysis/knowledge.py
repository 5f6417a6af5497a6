"""What one seat knows of a hand, and the holdings that this leaves the others."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, compress
from math import comb
from typing import NamedTuple

from truco_rules.analysis.counting import counts_of, in_suits
from truco_rules.analysis.trick_tree import Levels
from truco_rules.engine.holdings import cards_played
from truco_rules.engine.state import BetStatus, State
from truco_rules.engine.view import seats_seen_by, view
from truco_rules.messages import Message, say
from truco_rules.ruleset.cards import UNKNOWN, Cards
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.scoring.dialogue import count_of

_LISTED = 25_000
_LISTED_SLOWLY = 1_500


def unweighable(rules: Ruleset) -> Message | None:
    """Why no chances can be given under these rules, or None. All that follows knows a card only by its strength."""
    return say("odds.by-suit", ruleset=rules.name) if rules.tricks.by_suit else None


class Clue(NamedTuple):
    """What a seat's words, or its silence, say of its count. Without a claim, whether the holding qualifies."""

    bet: Bet
    claim: Value = ()
    qualifies: bool = True

    def allows(self, value: Value) -> bool:
        if not self.claim:
            return bool(value) == self.qualifies
        return value >= self.claim if self.bet.showdown.claims == "at-least" else value[: len(self.claim)] == self.claim


class Unseen:
    """A seat whose cards are not all on view."""

    def __init__(self, state: State, seat: int, pool: Cards) -> None:
        self.deal, self.seat, self.pool = state.deal, seat, pool
        played = cards_played(state, seat)
        self.known = state.deal.hands[seat]
        self.shown = tuple(card for card in self.known if card not in played)
        self.missing = state.deal.rules.hand_size - len(self.known)
        self.holds = state.deal.rules.hand_size - len(played)
        self.clues = list(_clues(state, seat))
        self.ceiling = _ceiling(state, seat)
        self.set_aside = False
        self._counts: dict[int, list[Value]] = {}
        quick = all(isinstance(bet.count, PointCount) for bet in state.deal.rules.bets[1:])
        self.ways = comb(len(pool), self.missing)
        self.is_listed = self.ways <= (_LISTED if quick else _LISTED_SLOWLY)
        if self.is_listed and self.is_bound and not any(self.fitting):
            self.disbelieve()

    @property
    def is_bound(self) -> bool:
        return bool(self.clues or self.ceiling)

    def disbelieve(self) -> None:
        """No holding fits what the seat has said."""
        self.clues, self.ceiling, self.set_aside = [], 0, True
        self.__dict__.pop("fitting", None)

    def counts(self, bet: Bet) -> list[Value]:
        """For each way to complete the holding from the pool, whether it fits or not."""
        if bet.index not in self._counts:
            self._counts[bet.index] = counts_of(self.deal, bet, self.known, self.pool, self.missing)
        return self._counts[bet.index]

    @cached_property
    def fitting(self) -> list[bool]:
        """Which of those ways agree with all that is known."""
        fits = [True] * self.ways
        if self.ceiling:
            fits = [any(self.in_hand(extra)) for extra in combinations(self.pool, self.missing)]
        for clue in self.clues:
            allowed = set(filter(clue.allows, set(self.counts(clue.bet))))
            fits = [fit and value in allowed for fit, value in zip(fits, self.counts(clue.bet), strict=True)]
        return fits

    @cached_property
    def completions(self) -> list[Cards]:
        return list(compress(combinations(self.pool, self.missing), self.fitting))

    def fits(self, extra: Cards) -> bool:
        return all(clue.allows(count_of(self.deal, clue.bet, self.known + extra)) for clue in self.clues) and (
            not self.ceiling or any(self.in_hand(extra))
        )

    def in_hand(self, extra: Cards) -> list[Levels]:
        """What the seat may still hold: there are several ways if it has played face down."""
        levels = sorted(map(self.deal.table.strength.__getitem__, self.shown + extra))
        if self.ceiling:
            levels = [level for level in levels if level <= self.ceiling]
        return list(combinations(levels, self.holds))


def _clues(state: State, seat: int) -> Iterator[Clue]:
    """A concession is no clue, since a player may concede with the better count."""
    bets = state.deal.rules.bets
    yield from (Clue(bets[claim.bet], claim.value) for claim in state.claims if claim.seat == seat and claim.value)
    for bet, wager in zip(bets, state.bidding.wagers, strict=True):
        if bet.announce and seat in wager.announced:
            yield Clue(bet)
        elif (
            bet.announce
            and bet.announce.compulsory
            and wager.status != BetStatus.CANCELLED
            and (state.played | wager.lapsed) >> seat & 1
        ):
            yield Clue(bet, qualifies=False)


def _ceiling(state: State, seat: int) -> int:
    """The strength that no card left in hand exceeds, where the seat has had to play its highest; else 0."""
    rules = state.deal.rules
    if rules.tricks.after_tie == "any-card" or len(cards_played(state, seat)) >= rules.hand_size:
        return 0
    rounds = [trick.plays for trick in state.tricks[1:]] + [state.plays]
    forced = (plays for before, plays in zip(state.tricks, rounds, strict=False) if before.side is None)
    return min((play.value for plays in forced for play in plays if play.seat == seat), default=0)


class Knowledge:
    """Everything here is worked out from the seat's view, never from the state itself."""

    def __init__(self, state: State, seat: int) -> None:
        self.state = state = view(state, seat)
        self.seat, self.side = seat, state.side(seat)
        self.seen = sorted(seats_seen_by(state, seat))
        deal = state.deal
        placed = {card for cards in (*deal.hands, deal.turn_up) for card in cards if card < UNKNOWN}
        self.pool = in_suits((card for card in deal.rules.deck.cards if card not in placed), deal.table.wild)
        self.others = [Unseen(state, other, self.pool) for other in deal.setup.order if other not in self.seen]
        # By seat, the strengths in hand; empty where they are not on view.
        self.held: list[Levels] = [
            tuple(sorted(deal.table.strength[card] for card in cards)) if owner in self.seen else ()
            for owner, cards in enumerate(state.held)
        ]

    @property
    def is_enumerable(self) -> bool:
        """Whether there is one opponent, with few enough holdings to solve them all."""
        if len(self.state.deal.setup.order) != 2 or not self.others[0].is_listed:
            return False
        rules = self.state.deal.rules
        return (rules.hand_size <= 3 and rules.tricks.cards_per_play == 1) or self.others[0].ways <= _LISTED_SLOWLY

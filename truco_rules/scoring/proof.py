"""What the evidence proves about the counts in one bet.

Where a search would be too long it stops and allows the possibility, so nothing is ever proved by mistake.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations, islice
from math import comb

from truco_rules import limits
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.ruleset.counts.poker_reach import best_reachable, can_fall_short
from truco_rules.ruleset.deck import CardTable
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.scoring.dialogue import count_of
from truco_rules.scoring.evidence import Evidence, Holding, completions

POKER_CARDS_LISTED = 3
_POKER_HAND = 5
_NO_CARDS = Holding(())


class Proof:
    def __init__(self, evidence: Evidence, bet: Bet) -> None:
        assert bet.count
        self.evidence, self.bet, self.count = evidence, bet, bet.count
        self.deal = evidence.state.deal
        self.wild = self.deal.table.wild
        self.shared = _NO_CARDS
        if bet.with_turn_up:
            self.shared = Holding(self.deal.turn_up, (), self.deal.rules.turn_up - len(self.deal.turn_up))

    def _is_known(self, seat: int) -> bool:
        return len(self.deal.hands[seat]) >= self.deal.rules.hand_size and not self.shared.unknown

    def _known_count(self, seat: int) -> Value:
        return count_of(self.deal, self.bet, self.deal.hands[seat])

    def _with_shared(self, holding: Holding) -> Holding:
        if not self.bet.with_turn_up:
            return holding
        return Holding(holding.known + self.shared.known, holding.ranks, holding.unknown + self.shared.unknown)

    def holding(self, seat: int) -> Holding:
        return self._with_shared(self.evidence.holding(seat))

    def pool(self, seat: int, holding: Holding) -> Cards:
        if not holding.missing:
            return ()
        # Cards that this seat holds but did not expose are as unknown to the table as any other.
        return self.evidence.pool_for(seat) + tuple(c for c in self.deal.hands[seat] if c not in holding.known)

    def _can(self, seat: int, holding: Holding, test: Callable[[Value], bool]) -> bool:
        if not holding.missing:
            return test(self.count.value(holding.known, self.wild))
        if isinstance(self.count, PokerCount) and holding.missing > POKER_CARDS_LISTED:
            return True
        ways = completions(holding, self.pool(seat, holding))
        value, known, wild = self.count.value, holding.known, self.wild
        if any(test(value(known + extra, wild)) for extra in islice(ways, limits.HOLDINGS_SEARCHED)):
            return True
        return next(ways, None) is not None

    def best(self, seat: int, holding: Holding) -> Value:
        return best_reachable(holding.known, holding.ranks, holding.unknown, set(self.pool(seat, holding)))

    def _meets(self, value: Value, claim: Value) -> bool:
        return value >= claim if self.bet.showdown.claims == "at-least" else value[: len(claim)] == claim

    def exact(self, seat: int) -> Value | None:
        """The seat's count, if every completion gives the same."""
        if self._is_known(seat):
            return self._known_count(seat)
        holding = self.holding(seat)
        extra = next(completions(holding, self.pool(seat, holding)), ())
        first = self.count.value(holding.known + extra, self.wild)
        return None if self._can(seat, holding, lambda value: value != first) else first

    def could_be_true(self, seat: int, claim: Value) -> bool:
        if self._is_known(seat):
            return self._meets(self._known_count(seat), claim)
        holding = self.holding(seat)
        if isinstance(self.count, PokerCount):
            if self.best(seat, holding) < claim:
                return False
            if self.bet.showdown.claims == "at-least":
                return True
            if self.count.value(holding.known, self.wild)[: len(claim)] > claim:
                return False
        return self._can(seat, holding, lambda value: self._meets(value, claim))

    def proves(self, seat: int, claim: Value, holding: Holding | None = None) -> bool:
        if not holding and self._is_known(seat):
            return self.could_be_true(seat, claim)
        holding = holding or self.holding(seat)
        if self.bet.showdown.claims == "at-least" and isinstance(self.count, PokerCount):
            if self.floor(holding) >= claim:
                return True
            return holding.missing <= POKER_CARDS_LISTED and not can_fall_short(
                *holding, self.pool(seat, holding), claim
            )
        return not self._can(seat, holding, lambda value: not self._meets(value, claim))

    def floor(self, holding: Holding) -> Value:
        """A count that the holding has at least, whatever its other cards."""
        return self.count.value(holding.known, self.wild) if isinstance(self.count, PokerCount) else ()

    def is_shown(self, seat: int, claim: Value) -> bool:
        """Whether the table saw the cards that make the claim, or with no claim, all that settle the count."""
        own = self.evidence.exposed(seat)
        seen = self._with_shared(own)
        if not own.unknown:
            return True
        if not claim:
            return not self._can(seat, seen, lambda value: not value) if self.bet.announce else self._makes_group(seen)
        if self._makes_group(seen) and self._meets(self.count.value(seen.known, self.wild), claim):
            return True
        return self.proves(seat, claim, seen)

    def may_be_shown(self, seat: int, claim: Value, by_turn_up: bool) -> bool:
        """Whether cards that the table saw, but the record does not name, could have shown the claim.

        With `by_turn_up`, those include face-up cards that the record lacks.
        """
        own = self.evidence.exposed_vaguely(seat)
        seen = Holding(own.known + self.shared.known, own.ranks, own.unknown + self.shared.unknown * by_turn_up)
        if len(own.known) + own.missing >= self.deal.rules.hand_size:
            return True
        if not (claim and seen.missing):
            return False
        if isinstance(self.count, PokerCount):
            if len(seen.known) + seen.missing < _POKER_HAND:
                return self._can(seat, seen, lambda value: value >= claim)
            return self.best(seat, seen) >= claim
        pool = self.pool(seat, seen)
        if not self.evidence.holding(seat).missing and not self.shared.unknown:
            pool = tuple(card for card in pool if card in self.deal.hands[seat])
        ways = (seen.known + extra for extra in islice(completions(seen, pool), limits.HOLDINGS_SEARCHED))
        return any(self._makes_group(Holding(c)) and self._meets(self.count.value(c, self.wild), claim) for c in ways)

    def _makes_group(self, holding: Holding) -> bool:
        return isinstance(self.count, PointCount) and self.count.forms_group(holding.known, self.wild)

    def could_qualify(self, seat: int) -> bool:
        if self._is_known(seat):
            return bool(self._known_count(seat))
        return self._can(seat, self.holding(seat), bool)

    def must_qualify(self, seat: int) -> bool:
        if self._is_known(seat):
            return bool(self._known_count(seat))
        return not self._can(seat, self.holding(seat), lambda value: not value)


@lru_cache(maxsize=4096)
def is_a_count(rules: Ruleset, bet: Bet, table: CardTable, claim: Value) -> bool:
    """Whether any holding could honestly state this. One that had to be announced for a cancelling bet cannot."""
    size = rules.hand_size + (rules.turn_up if bet.with_turn_up else 0)
    if not isinstance(bet.count, PointCount) or comb(len(rules.deck.cards), size) > limits.HOLDINGS_SEARCHED:
        return True
    above = [b.count for b in rules.bets if bet.index in b.cancels and b.count and b.announce and b.announce.compulsory]
    return any(
        bet.count.value(cards, table.wild) == claim and not any(count.value(cards, table.wild) for count in above)
        for cards in combinations(rules.deck.cards, size)
    )

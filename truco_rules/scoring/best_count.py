"""Who could have the best count, when cards are unknown. A search that is cut short allows the possibility."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from truco_rules import limits
from truco_rules.engine.announcing import may_announce
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.scoring.evidence import completion_count, completions, draw
from truco_rules.scoring.proof import POKER_CARDS_LISTED, Proof

_WITNESS_DRAWS = 60
_SEARCHES_KEPT = 256
_UNBEATABLE: Value = (10**9,)
# A count, and the unknown cards that make it, as a bit mask.
Option = tuple[Value, int]

# The readings of a hand with forgotten tricks ask the same question many times.
_searches: dict[tuple[object, ...], list[int]] = {}


def possible_winners(proof: Proof, seats: Sequence[int], given: Mapping[int, Value]) -> list[int]:
    """For each side that could have the best count, a seat that could hold it. Earlier seats win ties.

    `given` are counts to be taken as true.
    """
    state = proof.evidence.state
    holdings = tuple(map(proof.evidence.holding, range(len(state.deal.hands))))
    announcing = (state.played, state.out, state.bidding) if any(b.announce for b in state.deal.rules.bets) else ()
    key = (proof.bet, state.deal.setup, state.deal.turn_up, holdings, tuple(seats), tuple(given.items()), announcing)
    if (found := _searches.get(key)) is None:
        if len(_searches) >= _SEARCHES_KEPT:
            _searches.clear()
        found = _searches[key] = _Search(proof).winners(seats, given)
    return found


class _Search:
    def __init__(self, proof: Proof) -> None:
        self.proof, self.evidence, self.deal = proof, proof.evidence, proof.deal
        self.count, self.wild = proof.count, proof.wild

    def winners(self, seats: Sequence[int], given: Mapping[int, Value]) -> list[int]:
        open_seats = [seat for seat in seats if seat not in given and self.proof.holding(seat).missing]
        values = {s: given.get(s) or self.count.value(self.proof.holding(s).known, self.wild) for s in seats}
        if not open_seats:
            return [max(seats, key=values.__getitem__)]
        sides = self.deal.setup.sides
        found: dict[int, int] = {}
        for witness in self._witnesses(open_seats):
            winner = max(seats, key=(values | witness).__getitem__)
            found.setdefault(sides[winner], winner)
            if all(sides[seat] in found for seat in seats):
                return sorted(found.values())
        options = {seat: self._options(seat) if seat in open_seats else [(values[seat], 0)] for seat in seats}
        for seat in seats:
            if sides[seat] not in found and self._can_win(seat, seats, options):
                found[sides[seat]] = seat
        return sorted(found.values()) or list({sides[seat]: seat for seat in seats}.values())

    def _is_innocent(self, seat: int, cards: Cards) -> bool:
        """Whether these cards agree with what the seat announced, or had to."""
        state = self.evidence.state
        for bet in self.deal.rules.bets:
            if bet.announce and bet.count and not bet.with_turn_up:
                qualifies = bool(bet.count.value(cards, self.wild))
                if seat in state.bidding.wagers[bet.index].announced:
                    if not qualifies:
                        return False
                elif qualifies and bet.announce.compulsory and not may_announce(state, seat, bet):
                    return False
        return True

    def _witnesses(self, seats: list[int]) -> Iterator[dict[int, Value]]:
        random = Random(0)
        holdings = [self.proof.shared, *map(self.evidence.holding, seats)]
        for _ in range(_WITNESS_DRAWS):
            if (drawn := draw(holdings, self.evidence.pool, random)) is None:
                return
            hands = dict(zip(seats, drawn[1:], strict=True))
            if all(self._is_innocent(seat, cards) for seat, cards in hands.items()):
                yield {seat: self.count.value(cards + drawn[0], self.wild) for seat, cards in hands.items()}

    def _options(self, seat: int) -> list[Option]:
        """From lowest to highest; just the two bounds where there are too many to list."""
        holding = self.proof.holding(seat)
        pool = self.proof.pool(seat, holding)
        poker = isinstance(self.count, PokerCount)
        too_many = (
            holding.missing > POKER_CARDS_LISTED
            if poker
            else completion_count(holding, pool) > limits.HOLDINGS_SEARCHED
        )
        if too_many or self.proof.shared.unknown:
            return [(self.proof.floor(holding), 0), (self.proof.best(seat, holding) if poker else _UNBEATABLE, 0)]
        ways = list(completions(holding, pool))
        ways = [extra for extra in ways if self._is_innocent(seat, holding.known + extra)] or ways
        return sorted(
            (self.count.value(holding.known + extra, self.wild), sum(1 << c for c in extra)) for extra in ways
        )

    def _can_win(self, seat: int, seats: Sequence[int], options: Mapping[int, list[Option]]) -> bool:
        sides = self.deal.setup.sides
        rivals = [other for other in seats if sides[other] != sides[seat]]
        budget = limits.HOLDINGS_SEARCHED

        def beats(value: Value, rival: int, theirs: Value) -> bool:
            return value > theirs or (value == theirs and seats.index(seat) < seats.index(rival))

        def beats_all(value: Value, used: int, rest: list[int]) -> bool:
            nonlocal budget
            if not rest:
                return True
            for theirs, cards in options[rest[0]]:
                budget -= 1
                if budget < 0:
                    return True
                if not beats(value, rest[0], theirs):
                    return False
                if not cards & used and beats_all(value, used | cards, rest[1:]):
                    return True
            return False

        hopeful = (
            o for o in reversed(options[seat]) if all(beats(o[0], r, t) for r in rivals for t, _ in options[r][:1])
        )
        return any(beats_all(value, cards, rivals) for value, cards in hopeful)

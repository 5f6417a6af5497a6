"""Random deals that agree with what one seat knows."""

from random import Random
from typing import NamedTuple

from truco_rules.analysis.knowledge import Knowledge, Unseen
from truco_rules.analysis.trick_tree import Levels
from truco_rules.ruleset.cards import Cards

_JOINT_TRIES = 200
_TRIES_FOR_A_CLAIM = 3_000
_FRESH_STARTS = 12


class Sampling(NamedTuple):
    """Without `samples`, up to `most` deals are drawn, and fewer once the work passes `steps`."""

    seed: int = 0
    samples: int | None = None
    most: int = 4_000
    steps: int = 1_200_000


class Drawn(NamedTuple):
    hands: list[Cards]  # by seat, as dealt
    held: list[Levels]


class DealSampler:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.steps = 0
        self.approximate = False  # some holdings were fitted one after another, which is not quite uniform

    def deal(self, knowledge: Knowledge) -> Drawn:
        extras = self._bound_seats(knowledge)
        taken = {card for extra in extras.values() for card in extra}
        due = sum(other.missing for other in knowledge.others if other.seat not in extras)
        pack = self.random.sample([card for card in knowledge.pool if card not in taken], due)
        hands, held = list(knowledge.state.deal.hands), list(knowledge.held)
        for other in knowledge.others:
            extra = extras[other.seat] if other.seat in extras else tuple(pack.pop() for _ in range(other.missing))
            hands[other.seat] += extra
            ways = other.in_hand(extra)
            held[other.seat] = ways[0] if len(ways) == 1 else self.random.choice(ways)
        return Drawn(hands, held)

    def _bound_seats(self, knowledge: Knowledge) -> dict[int, Cards]:
        """The missing cards of each seat that has given something away."""
        bound = [other for other in knowledge.others if other.is_bound]
        if all(other.is_listed for other in bound):
            for _ in range(_JOINT_TRIES):
                self.steps += 1
                extras = {other.seat: self.random.choice(other.completions) for other in bound}
                if len(set().union(*extras.values())) == sum(map(len, extras.values())):
                    return extras
        self.approximate |= len(bound) > 1
        for _ in range(_FRESH_STARTS):
            extras, pool = {}, list(knowledge.pool)
            for other in bound:
                if (extra := self._fit(other, pool)) is None:
                    break
                extras[other.seat] = extra
                pool = [card for card in pool if card not in extra]
            else:
                return extras
            # The hardest to fit goes first next time.
            bound.insert(0, bound.pop(len(extras)))
        bound[0].disbelieve()
        return self._bound_seats(knowledge)

    def _fit(self, other: Unseen, pool: list[int]) -> Cards | None:
        if other.is_listed:
            self.steps += len(other.completions) // 10
            free = list(filter(set(pool).issuperset, other.completions))
            return self.random.choice(free) if free else None
        for _ in range(_TRIES_FOR_A_CLAIM):
            self.steps += 5
            if other.fits(extra := tuple(self.random.sample(pool, other.missing))):
                return extra
        return None

"""A set of possible deals, and a walk through each way of settling what it leaves open."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple, TypeVar

from truco_rules import limits
from truco_rules.engine.holdings import holding_of
from truco_rules.engine.state import Play, State
from truco_rules.evidence.deals import Deals, Fact, Layout
from truco_rules.evidence.facts import Holds
from truco_rules.evidence.suit_facts import Follows
from truco_rules.evidence.trick_result import Relation, TrickResult
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, rank_of, suit_of
from truco_rules.ruleset.deck import UNSURE
from truco_rules.ruleset.model import Ruleset

Answer = TypeVar("Answer", bound=Hashable)
Result = TypeVar("Result")


class World(NamedTuple):
    deals: Deals
    facts: tuple[Fact, ...] = ()
    laid: Mapping[int, Card] = {}  # by slot, the card that the record shows in it

    @classmethod
    def dealt(cls, rules: Ruleset, holdings: Sequence[Cards], dealer: int = 0) -> "World":
        """`holdings` are the seats' and then the turn-up, with a forgotten card for each that is not known."""
        deals, facts = Deals(rules, holdings, dealer), []
        for owner, holding in enumerate(() if deals.is_complete else holdings):
            ranks = Counter(map(rank_of, holding))
            facts += [Holds(owner, deals.like(card), ranks[rank_of(card)]) for card in set(holding) if card > UNKNOWN]
        return cls(deals, tuple(facts))

    @classmethod
    def of(cls, state: State) -> "World":
        deal = state.deal
        turned = deal.turn_up + (UNKNOWN,) * (deal.rules.turn_up - len(deal.turn_up))
        seats = range(len(deal.hands))
        hands = [holding_of(state, seat) if deal.hands[seat] or seat in deal.setup.order else () for seat in seats]
        return cls.dealt(deal.rules, [*hands, turned], deal.setup.order[-1])

    def given(self, *facts: Fact) -> "World":
        return World(self.deals, self.facts + facts, self.laid)

    def after(self, state: State, facts: tuple[Fact, ...]) -> "World":
        """With the cards that were played, and these facts about them."""
        tricks = [*(trick.plays for trick in state.tricks), state.plays]
        if not facts and all(play.value != UNSURE and max(play.cards) < UNKNOWN for ps in tricks for play in ps):
            return self
        return self.with_plays(state).given(*facts)

    def with_plays(self, state: State) -> "World":
        laid, tricks = dict(self.laid), [*(trick.plays for trick in state.tricks), state.plays]
        for index, plays in enumerate(tricks):
            for play in plays:
                laid.update(zip(self.slots_of(play, index), play.cards, strict=False))
        # A rank that was played needs no other place in the hand.
        shown = Counter(
            (owner, self.deals.like(UNKNOWN + rank_of(laid[slot])))
            for owner, slots in enumerate(self.deals.slots)
            for slot in slots
            if laid.get(slot, UNKNOWN) != UNKNOWN
        )
        needed = [f for f in self.facts if not isinstance(f, Holds) or shown[f.owner, f.cards] < f.number]
        return World(self.deals, tuple(needed), laid)

    def slots_of(self, play: Play, trick: int) -> tuple[int, ...]:
        size = self.deals.rules.tricks.cards_per_play
        return tuple(self.deals.slots[play.seat][trick * size : (trick + 1) * size])

    def allows(self, *facts: Fact, is_optional: bool = False) -> bool:
        return bool(self.deals.witness(self.laid, facts + self.facts, is_optional))

    def example(self) -> Layout | None:
        found = self.deals.witness(self.laid, self.facts)
        return found if isinstance(found, Layout) else None

    def cards_alone(self) -> "World":
        """Without anything that was said or inferred."""
        return World(self.deals, tuple(fact for fact in self.facts if isinstance(fact, Holds)), self.laid)

    @property
    def _can_tie(self) -> bool:
        deck = self.deals.rules.deck
        is_by_suit = self.deals.rules.tricks.won_by == "led-suit"
        return not is_by_suit or any(len(set(map(suit_of, level))) < len(level) for level in deck.levels)

    def suits_followed(self, state: State) -> Iterator[Fact]:
        """That each play with something forgotten about it kept to the suit led."""
        for index, plays in enumerate([*(trick.plays for trick in state.tricks), state.plays]):
            face_up = [play for play in plays if play.value]
            for lead, play in product(face_up[:1], face_up[1:]):
                (slot,), (led,) = self.slots_of(play, index), self.slots_of(lead, index)
                if max(self.deals.holdings[play.seat] + play.cards + lead.cards) >= UNKNOWN:
                    yield Follows(led, slot, range(slot + 1, self.deals.slots[play.seat].stop))

    def trick_results(
        self, state: State, plays: Sequence[Play], trick: int, every_tie: bool
    ) -> Iterator[tuple[tuple[int, ...], TrickResult]]:
        """Each set of seats that might have made the best of these plays, and the fact that they did.

        Without `every_tie`, a set is the first such seat and the first opponent to equal it.
        """
        face_up = [play for play in plays if play.value]
        known = max((play.value for play in face_up), default=UNSURE)
        able = [play.seat for play in face_up if play.value in (UNSURE, known)]
        lead = self.slots_of(face_up[0], trick)[0] if state.deal.rules.tricks.won_by == "led-suit" else None
        able = [play.seat for play in face_up] if lead is not None and face_up[0].value == UNSURE else able
        for size in range(1, (len(able) if every_tie else 2 if self._can_tie else 1) + 1):
            for top in combinations(able, size):
                if size == 2 and not every_tie and state.side(top[0]) == state.side(top[1]):
                    continue
                others: list[tuple[tuple[int, ...], Relation]] = []
                reached = 0
                for play in face_up:
                    is_free = reached == 2 or (reached and state.side(play.seat) == state.side(top[0]))
                    reached += play.seat in top
                    relation: Relation = "=" if play.seat in top else "<=" if is_free and not every_tie else "<"
                    others.append((self.slots_of(play, trick), relation))
                best = next(at for at, play in enumerate(face_up) if play.seat == top[0])
                yield top, TrickResult(others.pop(best)[0], tuple(others), lead)


class Way:
    """One way through the open points of a world. Each answer narrows the world for the next."""

    def __init__(self, world: World, script: tuple[int, ...] = ()) -> None:
        self.world, self._script = world, script
        self.untried: list[tuple[int, ...]] = []
        self._taken: tuple[int, ...] = ()
        self._answers: dict[Hashable, tuple[Hashable, bool]] = {}

    def choose(
        self, question: Hashable, options: Mapping[Answer, tuple[Fact, ...]], is_optional: bool = False
    ) -> tuple[Answer, bool]:
        """One of the answers whose facts are possible, and whether others are too."""
        if question not in self._answers:
            possible = [
                answer for answer, facts in options.items() if self.world.allows(*facts, is_optional=is_optional)
            ] or list(options)
            index = 0
            if len(possible) > 1:
                if len(self._taken) < len(self._script):
                    index = min(self._script[len(self._taken)], len(possible) - 1)
                else:
                    self.untried += [(*self._taken, other) for other in range(len(possible) - 1, 0, -1)]
                self._taken += (index,)
                self.world = self.world.given(*options[possible[index]])
            self._answers[question] = possible[index], len(possible) > 1
        answer, is_open = self._answers[question]
        return next(option for option in options if option == answer), is_open


class OnlyWay(Way):
    """For a hand with every card known. Few are settled by a look at the cards, so the world waits to be asked for."""

    def __init__(self, state: State) -> None:
        self._state = state

    @cached_property
    def world(self) -> World:  # type: ignore[override]
        return World.of(self._state)

    def choose(
        self, question: Hashable, options: Mapping[Answer, tuple[Fact, ...]], is_optional: bool = False
    ) -> tuple[Answer, bool]:
        true = (answer for answer, facts in options.items() if self.world.allows(*facts))
        return next(true, next(iter(options))), False


def each_way(world: World, follow: Callable[[Way], Result]) -> Iterator[Result]:
    """What `follow` gives for each run of answers to the questions that it asks."""
    scripts: list[tuple[int, ...]] = [()]
    for _ in range(limits.READINGS_FOLLOWED // 4):
        way = Way(world, scripts.pop())
        yield follow(way)
        if not (scripts := scripts + way.untried):
            return
    world.deals.is_sampled = True

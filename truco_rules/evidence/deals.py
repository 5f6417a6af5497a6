"""The search for one deal that fits some facts.

A deal is tried. If it breaks a fact, that fact splits the deals into cases that leave this one out, and each case is
tried in the same way. A case is about whole classes of cards, so those that no fact tells apart are never listed.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, reduce
from operator import or_
from random import Random
from typing import NamedTuple

from truco_rules import limits
from truco_rules.evidence.matching import CardSet, cards_in, match
from truco_rules.ruleset.cards import UNKNOWN, Card, Cards, is_exact, rank_of, suit_of
from truco_rules.ruleset.deck import CardTable
from truco_rules.ruleset.model import Ruleset

Levels = tuple[int, ...]  # strengths, from the lowest
_STEPS_BEFORE_RESTARTS = (20, 40, 100, 200, 600)
_FACTS_PER_STEP = 24
_WITNESSES_KEPT = 6


class Layout(NamedTuple):
    """One whole deal."""

    deals: "Deals"
    cards: Sequence[Card]  # by slot
    table: CardTable

    def holding(self, owner: int) -> Cards:
        slots = self.deals.slots[owner]
        return tuple(self.cards[slots.start : slots.stop])


class Fact(ABC):
    __slots__ = ()

    @abstractmethod
    def holds(self, layout: Layout) -> bool: ...

    @abstractmethod
    def cases(self, case: "Case", layout: Layout) -> Iterator["Case"]:
        """Narrower cases, which between them have every deal of `case` in which this holds. `layout` breaks it."""

    def narrowed(self, case: "Case", table: CardTable) -> "Case":
        """The case, less cards that can be ruled out at little cost."""
        return case


class Case(NamedTuple):
    """A set of deals."""

    deals: "Deals"
    domains: tuple[CardSet, ...]  # by slot, the cards that it may hold
    owned: CardSet  # cards that must be dealt, each to the one owner whose slots allow it
    facts: tuple[Fact, ...]

    def given(self, *facts: Fact) -> "Case":
        return self._replace(facts=facts + self.facts)

    def within(self, limits_by_slot: Mapping[int, CardSet]) -> "Case":
        domains = list(self.domains)
        for slot, cards in limits_by_slot.items():
            domains[slot] &= cards
        return self._replace(domains=tuple(domains))

    def only_suit(self, slot: int) -> int | None:
        suits = [suit for suit, cards in enumerate(self.deals.suits) if cards & self.domains[slot]]
        return suits[0] if len(suits) == 1 else None

    def by_suit(self, slot: int) -> Iterator["Case"]:
        return (self.within({slot: cards}) for cards in self.deals.suits if cards & self.domains[slot])

    def without(self, owner: int, cards: CardSet) -> "Case":
        return self.within(dict.fromkeys(self.deals.slots[owner], ~cards))

    def owning(self, owner: int, cards: CardSet) -> "Case":
        own = self.deals.slots[owner]
        domains = tuple([domain if slot in own else domain & ~cards for slot, domain in enumerate(self.domains)])
        return Case(self.deals, domains, self.owned | cards, self.facts)

    def reach(self, owner: int) -> tuple[CardSet, CardSet]:
        """The cards that an owner surely has, and the others that it may have."""
        possible = fixed = 0
        for slot in self.deals.slots[owner]:
            domain = self.domains[slot]
            possible |= domain
            fixed |= 0 if domain & domain - 1 else domain
        sure = fixed | possible & self.owned
        return sure, possible & ~sure


class Ladder:
    """Cards by their strength."""

    def __init__(self, pack: Sequence[int], strength: tuple[int, ...]) -> None:
        self._cards: Counter[int] = Counter()
        for card in sorted(pack, key=lambda card: strength[card % UNKNOWN]):
            self._cards[strength[card % UNKNOWN]] |= 1 << card
        self.levels = cache(self._levels)

    def _levels(self, cards: CardSet) -> Levels:
        return tuple(level for level, alike in self._cards.items() if alike & cards)

    def cards(self, levels: Levels) -> CardSet:
        return sum(map(self._cards.__getitem__, levels))


class _OutOfStepsError(Exception):
    pass


class Deals:
    """Every deal that has the known cards where they are known to be.

    The owners of cards are the seats and then the turn-up. A seat's slots are in the order in which it plays them.
    """

    def __init__(self, rules: Ruleset, holdings: Sequence[Cards], dealer: int) -> None:
        """`holdings` are by owner, with a forgotten card for each that is not known."""
        self.dealer = dealer
        self.rules, self.holdings, self.turn_up = rules, holdings, len(holdings) - 1
        self.slots: list[range] = []
        self.written = [card for holding in holdings for card in holding]
        for holding in holdings:
            first = self.slots[-1].stop if self.slots else 0
            self.slots.append(range(first, first + len(holding)))
        self.is_complete = max(self.written, default=0) < UNKNOWN
        self.steps_left = limits.SEARCH_STEPS
        self.cut_short = False  # a foul may have gone unseen
        self.is_sampled = False  # there were too many possibilities to follow each
        self._witnesses: list[Layout] = []
        self._refuted: list[frozenset[object]] = []
        self._unsettled: set[frozenset[object]] = set()
        self._ladders: dict[int, Ladder] = {}

    @property
    def has_unproved(self) -> bool:
        """Whether anything was taken as possible only because it could not be ruled out."""
        return bool(self._unsettled)

    @cached_property
    def random(self) -> Random:
        return Random(0)

    @cached_property
    def everything(self) -> Case:
        # A card recorded in two places stays in both: its second copy has a bit of its own.
        pool, owned = sum(1 << card for card in self.rules.deck.cards), 0
        known = []
        for holding in self.holdings:
            cards = 0
            for card in filter(is_exact, holding):
                while owned >> card & 1:
                    card += UNKNOWN
                cards, owned = cards | 1 << card, owned | 1 << card
            known.append(cards)
        domains = [
            cards if all(map(is_exact, holding)) else cards | pool & ~owned
            for holding, cards in zip(self.holdings, known, strict=True)
            for _ in holding
        ]
        if self.rules.dealer_keeps and not is_exact(self.written[-1]):
            # The turned card is a copy of one that the dealer may hold.
            domains[-1] = (domains[self.slots[self.dealer][0]] or pool) << UNKNOWN * 2
        return Case(self, tuple(domains), owned, ())

    @cached_property
    def _pack(self) -> list[int]:
        return cards_in(reduce(or_, self.everything.domains, sum(1 << card for card in self.rules.deck.cards)))

    @cached_property
    def suits(self) -> list[CardSet]:
        return [sum(1 << card for card in self._pack if suit_of(card) == suit) for suit in range(4)]

    def like(self, written: Card) -> CardSet:
        """The cards that a record's `7o`, `7x` or `?` may be."""
        return -1 if written == UNKNOWN else self._likes[written]

    @cached_property
    def _likes(self) -> Counter[Card]:
        likes: Counter[Card] = Counter()
        for card in self._pack:
            likes[card % UNKNOWN] |= 1 << card
            likes[UNKNOWN + rank_of(card % UNKNOWN)] |= 1 << card
        return likes

    def ladder(self, strength: tuple[int, ...]) -> Ladder:
        if id(strength) not in self._ladders:
            self._ladders[id(strength)] = Ladder(self._pack, strength)
        return self._ladders[id(strength)]

    @cached_property
    def tables(self) -> dict[CardTable, CardSet]:
        """Each ranking that the turn-up could make, and the first cards turned up that would make it."""
        deck, turned = self.rules.deck, self.holdings[self.turn_up]
        if not (deck.trumps and turned):
            return {deck.table(()): -1}
        if self.is_complete:
            return {deck.table(turned): 1 << turned[0]}
        tables: Counter[CardTable] = Counter()
        for card in cards_in(self.like(turned[0]) & self.everything.domains[self.slots[self.turn_up][0]]):
            tables[deck.table((card % UNKNOWN,))] |= 1 << card
        return dict(tables)

    def witness(self, laid: Mapping[int, Card], facts: tuple[Fact, ...], is_optional: bool = False) -> Layout | bool:
        """A deal that fits, or False. If the search is cut short, True: nothing is ruled out unproved.

        `laid` gives the card that the record shows in a slot. An optional search can at worst add an outcome, and
        never hide a foul, so it gives up sooner.
        """
        if self.is_complete and not laid:
            only = Layout(self, self.written, self.rules.deck.table(self.holdings[self.turn_up]))
            return all(fact.holds(only) for fact in facts) and only
        slots = {slot: self.like(card) for slot, card in laid.items()}
        for layout in self._witnesses:
            if all(cards >> layout.cards[slot] & 1 for slot, cards in slots.items()) and all(
                fact.holds(layout) for fact in facts
            ):
                return layout
        asked = frozenset((*facts, *laid.items()))
        if any(refuted <= asked for refuted in self._refuted):
            return False
        restarts = _STEPS_BEFORE_RESTARTS[: 3 if is_optional else None]
        found = asked in self._unsettled or self._restarting(self.everything.within(slots).given(*facts), restarts)
        if found is True:
            self._unsettled.add(asked)
            self.cut_short |= not is_optional
        if isinstance(found, Layout):
            self._witnesses = [found, *self._witnesses[:_WITNESSES_KEPT]]
        elif not found:
            self._refuted.append(asked)
        return found

    def _restarting(self, case: Case, restarts: Sequence[int]) -> Layout | bool:
        """Each start learns which facts fail, and the next tries those first."""
        tables = sorted(self.tables, key=lambda table: not (self._witnesses and self._witnesses[0].table is table))
        failures: Counter[int] = Counter()
        for steps in restarts:
            for table in tables[:]:
                turned = case.within(dict.fromkeys(self.slots[self.turn_up][:1], self.tables[table]))
                with suppress(_OutOfStepsError):
                    if found := self._search(turned, [], table, failures, max(0, self.steps_left - steps)):
                        return found
                    tables.remove(table)
        return bool(tables)

    def _search(
        self, case: Case, near: list[int], table: CardTable, failures: Counter[int], stop: int
    ) -> Layout | None:
        if self.steps_left <= stop:
            raise _OutOfStepsError
        self.steps_left -= 1 + len(case.facts) // _FACTS_PER_STEP
        for fact in case.facts:
            case = fact.narrowed(case, table)
        if not all(case.domains) or (cards := match(case.domains, case.owned, near, self.random)) is None:
            return None
        layout = Layout(self, [card % UNKNOWN for card in cards], table)
        facts = sorted(case.facts, key=lambda fact: -failures[id(fact)]) if failures else case.facts
        if (broken := next((fact for fact in facts if not fact.holds(layout)), None)) is None:
            return layout
        for narrower in broken.cases(case, layout):
            if found := self._search(narrower, cards, table, failures, stop):
                return found
        failures[id(broken)] += 1
        return None

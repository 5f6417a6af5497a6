"""The kinds of thing that a record can say about cards that it does not name. See `deals.Fact`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from truco_rules.evidence.deals import Case, Fact, Layout
from truco_rules.evidence.matching import CardSet, cards_in
from truco_rules.ruleset.cards import UNKNOWN, Cards
from truco_rules.ruleset.counts import ANY_COUNT, NO_LIMIT, Value, just_above
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.deck import CardTable
from truco_rules.ruleset.model import Bet

_FEW_SLOTS = 2  # with more, it is quicker to ask which card is held than where


def _plain(cards: CardSet) -> Cards:
    return tuple(card % UNKNOWN for card in cards_in(cards))


@dataclass(frozen=True, eq=False, slots=True)
class Either(Fact):
    """All the facts of at least one of the options."""

    options: Sequence[tuple[Fact, ...]]

    def holds(self, layout: Layout) -> bool:
        return any(all(fact.holds(layout) for fact in reversed(option)) for option in self.options)

    def cases(self, case: Case, layout: Layout) -> Iterator[Case]:
        others = case._replace(facts=tuple(fact for fact in case.facts if fact is not self))
        return (others.given(*option) for option in self.options)


def either(options: Sequence[tuple[Fact, ...]]) -> tuple[Fact, ...]:
    """The same, with what the options all start with taken out."""
    shared = 0
    while all(len(option) > shared and option[shared] is options[0][shared] for option in options):
        shared += 1
    rest = [option[shared:] for option in options]
    return options[0][:shared] + ((Either(rest),) if all(rest) else ())


@dataclass(frozen=True, slots=True)
class Holds(Fact):
    """An owner has at least this many of these cards."""

    owner: int
    cards: CardSet
    number: int = 1

    def holds(self, layout: Layout) -> bool:
        return sum(self.cards >> card & 1 for card in layout.holding(self.owner)) >= self.number

    def cases(self, case: Case, layout: Layout) -> Iterator[Case]:
        sure, unsure = self._slots(case)
        if len(unsure) > _FEW_SLOTS:
            if spare := case.reach(self.owner)[1] & self.cards:
                yield case.owning(self.owner, spare & -spare)
                yield case.without(self.owner, spare & -spare)
        elif sure + len(unsure) >= self.number:
            slot = next(slot for slot in unsure if not self.cards >> layout.cards[slot] & 1)
            yield case.within({slot: self.cards})
            yield case.within({slot: ~self.cards})

    def narrowed(self, case: Case, table: CardTable) -> Case:
        sure, unsure = self._slots(case)
        return case.within(dict.fromkeys(unsure, self.cards)) if unsure and sure + len(unsure) <= self.number else case

    def _slots(self, case: Case) -> tuple[int, list[int]]:
        """How many of the owner's slots must have one of the cards, and those that may."""
        able = [slot for slot in case.deals.slots[self.owner] if case.domains[slot] & self.cards]
        unsure = [slot for slot in able if case.domains[slot] & ~self.cards]
        return len(able) - len(unsure), unsure


@dataclass(frozen=True, slots=True)
class Count(Fact):
    """A seat's count in a bet is `low` or more, and less than `high`."""

    bet: Bet
    seat: int
    low: Value = ()
    high: Value = NO_LIMIT

    @classmethod
    def stated(cls, bet: Bet, seat: int, claim: Value) -> "Count":
        is_whole = isinstance(bet.count, PointCount) and not bet.count.names  # nothing can refine it
        exactly = just_above(claim) if is_whole else claim + NO_LIMIT
        return cls(bet, seat, claim, NO_LIMIT if bet.showdown.claims == "at-least" else exactly)

    @classmethod
    def qualifying(cls, bet: Bet, seat: int, qualifies: bool = True) -> "Count":
        return cls(bet, seat, low=ANY_COUNT) if qualifies else cls(bet, seat, high=ANY_COUNT)

    def opposite(self) -> Either:
        below, above = Count(self.bet, self.seat, high=self.low), Count(self.bet, self.seat, low=self.high)
        return Either([(below,)] * bool(self.low) + [(above,)] * (self.high != NO_LIMIT))

    def value(self, layout: Layout) -> Value:
        assert self.bet.count
        turned = layout.holding(layout.deals.turn_up) if self.bet.with_turn_up else ()
        return self.bet.count.value(layout.holding(self.seat) + turned, layout.table.wild)

    def holds(self, layout: Layout) -> bool:
        return self.low <= self.value(layout) < self.high

    def cases(self, case: Case, layout: Layout) -> Iterator[Case]:
        both = self._with_others_in(case)
        return both._cases(case, layout) if both.low < both.high else iter(())

    def _with_others_in(self, case: Case) -> "Count":
        alike = [self, *(f for f in case.facts if isinstance(f, Count) and (f.bet, f.seat) == (self.bet, self.seat))]
        return Count(self.bet, self.seat, max(fact.low for fact in alike), min(fact.high for fact in alike))

    def floor(self, case: Case, layout: Layout) -> Value:
        """What the cards that the seat surely has are worth."""
        count, owners = self.bet.count, (self.seat, case.deals.turn_up)[: 1 + self.bet.with_turn_up]
        sure = tuple(card for owner in owners for card in _plain(case.reach(owner)[0]))
        return count.value(sure, layout.table.wild) if count and count.only_grows else ()

    def _cases(self, case: Case, layout: Layout) -> Iterator[Case]:
        count, wild, deals = self.bet.count, layout.table.wild, case.deals
        assert count
        owners = (self.seat, deals.turn_up)[: 1 + self.bet.with_turn_up]
        sure = tuple(card for owner in owners for card in _plain(case.reach(owner)[0]))
        open_cards = {card for owner in owners for card in _plain(case.reach(owner)[1])}.difference(sure)
        room = sum(len(deals.slots[owner]) for owner in owners) - len(sure)

        def is_too_high(more: Cards) -> bool:
            return count.only_grows and count.value(sure + more, wild) >= self.high

        if room <= 0 or is_too_high(()):
            return
        if self.value(layout) < self.low and count.value(sure, wild) < self.low:
            for needed in count.ways_to_reach(self.low, sure, sorted(open_cards), room, wild):
                if not is_too_high(needed):
                    yield from _shared_out(case, owners, needed)
            return
        if sure and (excess := sum(1 << card for card in open_cards if is_too_high((card,)))):
            for owner in owners:
                case = case.without(owner, excess)
            yield case
            return
        dealt = [(owner, card) for owner in owners for card in layout.holding(owner) if card not in sure]
        cards = [card for _, card in dealt]
        # The card without which the count drops most is the one to blame.
        owner, card = min(dealt, key=lambda pair: count.value(sure + tuple(c for c in cards if c != pair[1]), wild))
        yield case.without(owner, 1 << card)
        yield case.owning(owner, 1 << card)


def _shared_out(case: Case, owners: Sequence[int], cards: Cards) -> Iterator[Case]:
    """Each way to give these cards to a seat, or to a seat and the turn-up."""
    wanted = sum(1 << card for card in cards)
    sure, possible = case.reach(owners[-1])
    spare = len(case.deals.slots[owners[-1]]) - sure.bit_count() if len(owners) > 1 else 0
    own = len(case.deals.slots[owners[0]]) - case.reach(owners[0])[0].bit_count()
    for number in range(max(0, len(cards) - own), spare + 1):
        for turned in combinations(cards_in(wanted & possible), number):
            shown = sum(1 << card for card in turned)
            yield case.owning(owners[0], wanted & ~shown).owning(owners[-1], shown)


@dataclass(frozen=True, slots=True)
class Beats(Fact):
    """One seat's count is better than another's."""

    bet: Bet
    seat: int
    rival: int
    wins_ties: bool

    def holds(self, layout: Layout) -> bool:
        own, theirs = (Count(self.bet, seat).value(layout) for seat in (self.seat, self.rival))
        return own > theirs or (own == theirs and self.wins_ties)

    def is_ruled_out_by(self, facts: Sequence[Fact]) -> bool:
        """By the bounds on the two counts alone, which a search would find only after trying every holding."""
        counts = [fact for fact in facts if isinstance(fact, Count) and fact.bet == self.bet]
        lows = [fact.low for fact in counts if fact.seat == self.rival and fact.low]
        needed = [low if self.wins_ties else just_above(low) for low in lows]
        return any(fact.high <= least for fact in counts if fact.seat == self.seat for least in needed)

    def cases(self, case: Case, layout: Layout) -> Iterator[Case]:
        ours, rival = (Count(self.bet, seat)._with_others_in(case) for seat in (self.seat, self.rival))
        for bounds in (ours, rival):
            if not bounds.holds(layout):
                yield from bounds.cases(case, layout)
                return
        own, theirs = ours.value(layout), rival.value(layout)

        def beating(value: Value) -> Count:
            return Count(self.bet, self.seat, low=value if self.wins_ties else just_above(value))

        if own < (needed := beating(max(rival.low, rival.floor(case, layout)))).low:
            yield case.given(needed)
            return
        # The rival's count falls below ours, or falls part of the way, or ours rises above it.
        beaten = just_above(own) if self.wins_ties else own
        yield case.given(Count(self.bet, self.rival, high=beaten))
        yield case.given(beating(theirs), Count(self.bet, self.rival, low=theirs))
        yield case.given(beating(beaten), Count(self.bet, self.rival, beaten, theirs))

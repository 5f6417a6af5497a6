"""Facts of games that follow suit or count the cards taken. See `deals.Fact`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_

from truco_rules.evidence.deals import Case, Fact, Layout
from truco_rules.evidence.matching import cards_in
from truco_rules.ruleset.cards import UNKNOWN, rank_of, suit_of
from truco_rules.ruleset.deck import CardTable


@dataclass(frozen=True, slots=True)
class Follows(Fact):
    """A card is of the suit led, or else none of its player's later cards is."""

    lead: int
    slot: int
    later: range

    def holds(self, layout: Layout) -> bool:
        cards, led = layout.cards, suit_of(layout.cards[self.lead])
        return suit_of(cards[self.slot]) == led or all(suit_of(cards[slot]) != led for slot in self.later)

    def narrowed(self, case: Case, table: CardTable) -> Case:
        if (suit := case.only_suit(self.lead)) is None:
            return case
        led, domains = case.deals.suits[suit], case.domains
        if not domains[self.slot] & led:
            return case.within(dict.fromkeys(self.later, ~led)) if any(domains[s] & led for s in self.later) else case
        is_forced = domains[self.slot] & ~led and any(not domains[slot] & ~led for slot in self.later)
        return case.within({self.slot: led}) if is_forced else case

    def cases(self, case: Case, layout: Layout) -> Iterator[Case]:
        if (suit := case.only_suit(self.lead)) is None:
            yield from case.by_suit(self.lead)
        else:
            led = case.deals.suits[suit]
            yield case.within({self.slot: led})
            yield case.within(dict.fromkeys((self.slot, *self.later), ~led))


@cache
def _by_card(by_rank: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(by_rank[rank_of(card)] if rank_of(card) < len(by_rank) else 0 for card in range(UNKNOWN))


@dataclass(frozen=True, slots=True)
class CardPoints(Fact):
    """The cards in these slots are worth from `low` to `high`."""

    slots: tuple[int, ...]
    by_rank: tuple[int, ...]
    low: int
    high: int

    def total(self, layout: Layout) -> int:
        return sum(self.by_rank[rank_of(layout.cards[slot])] for slot in self.slots)

    def holds(self, layout: Layout) -> bool:
        return self.low <= self.total(layout) <= self.high

    def cases(self, case: Case, layout: Layout) -> Iterator[Case]:
        worth = _by_card(self.by_rank)
        ladder = case.deals.ladder(worth)
        levels = {slot: ladder.levels(case.domains[slot]) for slot in self.slots}
        unsure = [slot for slot in self.slots if len(levels[slot]) > 1]
        sure = sum(levels[slot][0] for slot in self.slots if slot not in unsure)
        taken = sum(domain for domain in set(case.domains) if not domain & domain - 1)
        pool = sorted(
            worth[card % UNKNOWN] for card in cards_in(reduce(or_, (case.domains[s] for s in unsure), 0) & ~taken)
        )
        most = min(sum(pool[-len(unsure) :]), sum(levels[slot][-1] for slot in unsure))
        least = max(sum(pool[: len(unsure)]), sum(levels[slot][0] for slot in unsure))
        if not unsure or sure + most < self.low or sure + least > self.high:
            return
        # Move the card that could do the most to mend the total.
        sign = 1 if self.total(layout) < self.low else -1
        now = {slot: worth[layout.cards[slot]] for slot in unsure}
        slot = max(unsure, key=lambda slot: max(sign * (level - now[slot]) for level in levels[slot]))
        better = tuple(level for level in levels[slot] if sign * (level - now[slot]) > 0) or (now[slot],)
        yield case.within({slot: ladder.cards(better)})
        yield case.within({slot: ~ladder.cards(better)})

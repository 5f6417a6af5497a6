"""The fact that a trick went a certain way. It is about the strengths of cards, and never about which of a strength."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from operator import eq, le, lt
from typing import Final, Literal

from truco_rules.engine.tricks import rank_play
from truco_rules.evidence.deals import Case, Fact, Ladder, Layout, Levels
from truco_rules.ruleset.cards import suit_of
from truco_rules.ruleset.deck import CardTable
from truco_rules.ruleset.model import Tricks

Relation = Literal["<", "<=", "="]
Slots = tuple[int, ...]  # those of one play
_RELATIONS: Final = {"<": lt, "<=": le, "=": eq}
_AS_IS: Final = tuple(range(128))  # ranks a play that is given by its cards' strengths


@dataclass(frozen=True, slots=True)
class TrickResult(Fact):
    """How each of the other plays compares with the best."""

    best: Slots
    others: tuple[tuple[Slots, Relation], ...]
    lead: int | None = None  # the slot of the card led, if its suit counts

    def _at_odds(self, layout: Layout) -> Slots:
        """The first play that does not compare as it should, if any."""
        tricks, table = layout.deals.rules.tricks, layout.table
        strength = table.strength if self.lead is None else table.when_led[suit_of(layout.cards[self.lead])]
        best = rank_play(tricks, strength, [layout.cards[slot] for slot in self.best])
        for play, relation in self.others:
            if not _RELATIONS[relation](rank_play(tricks, strength, [layout.cards[slot] for slot in play]), best):
                return play
        return ()

    def holds(self, layout: Layout) -> bool:
        return not self._at_odds(layout)

    def _ladder(self, case: Case, table: CardTable) -> Ladder | None:
        """None while the suit led is open."""
        if self.lead is None:
            return case.deals.ladder(table.strength)
        suit = case.only_suit(self.lead)
        return None if suit is None else case.deals.ladder(table.when_led[suit])

    def narrowed(self, case: Case, table: CardTable) -> Case:
        deals, plays = case.deals, [self.best, *(play for play, _ in self.others)]
        if not (ladder := self._ladder(case, table)):
            return case
        before = tuple([tuple([ladder.levels(case.domains[slot]) for slot in play]) for play in plays])
        after = _supported(deals.rules.tricks, before, tuple([relation for _, relation in self.others]))
        if after == before:
            return case
        pairs = (pair for play, levels in zip(plays, after, strict=True) for pair in zip(play, levels, strict=True))
        return case.within({slot: ladder.cards(levels) for slot, levels in pairs})

    def cases(self, case: Case, layout: Layout) -> Iterator[Case]:
        if not (ladder := self._ladder(case, layout.table)):
            yield from case.by_suit(self.lead or 0)
            return
        choices = {slot: ladder.levels(case.domains[slot]) for slot in (*self.best, *self._at_odds(layout))}
        if len(choices[slot := max(choices, key=lambda slot: len(choices[slot]))]) == 1:
            # Narrowing has yet to see what the other facts have just left.
            yield case
            return
        middle = len(choices[slot]) // 2
        halves = [choices[slot][:middle], choices[slot][middle:]]
        for half in reversed(halves) if slot in self.best else halves:
            yield case.within({slot: ladder.cards(half)})


@lru_cache(maxsize=4096)
def _plays(tricks: Tricks, levels: tuple[Levels, ...]) -> dict[int, list[Levels]]:
    """Each way to make a play of these strengths, by its value."""
    found: dict[int, list[Levels]] = {}
    for play in product(*levels):
        found.setdefault(rank_play(tricks, _AS_IS, play), []).append(play)
    return found


@lru_cache(maxsize=4096)
def _supported(
    tricks: Tricks, levels: tuple[tuple[Levels, ...], ...], relations: tuple[Relation, ...]
) -> tuple[tuple[Levels, ...], ...]:
    """For each card of each play, the strengths with which the trick could still go this way."""
    best, *others = (_plays(tricks, play) for play in levels)
    tops = set(best)
    for values, relation in zip(others, relations, strict=True):
        least = min(values, default=0)
        tops = tops & values.keys() if relation == "=" else {top for top in tops if _RELATIONS[relation](least, top)}
    highest = max(tops, default=0)
    allowed = [tops] + [
        tops if relation == "=" else {value for value in values if _RELATIONS[relation](value, highest)}
        for values, relation in zip(others, relations, strict=True)
    ]
    return tuple(
        play
        if len(kept) == len(values)
        else tuple(tuple(sorted({way[card] for value in kept for way in values[value]})) for card in range(len(play)))
        for play, values, kept in zip(levels, [best, *others], allowed, strict=True)
    )

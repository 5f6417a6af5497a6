"""One way to read the play of a hand. Where forgotten cards leave a trick open, it becomes several."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from truco_rules.engine.actions import Action, ActionKind, Code
from truco_rules.engine.moves import apply, award_trick, is_trick_open_to_doubt
from truco_rules.engine.state import State
from truco_rules.engine.tricks import counted_plays, who_ties_matters
from truco_rules.evidence.deals import Fact
from truco_rules.evidence.facts import either
from truco_rules.evidence.world import World
from truco_rules.ruleset.cards import UNKNOWN
from truco_rules.scoring.outcome import Doubt, Fault, Note


class EarlyCard(NamedTuple):
    action: Action
    at: int
    must_stand: bool


@dataclass(slots=True)
class Reading:
    state: State
    facts: tuple[Fact, ...] = ()  # what the forgotten cards must have been, for the tricks to go this way
    fouls: tuple[Fault, ...] = ()
    notes: tuple[Note, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    early: tuple[EarlyCard, ...] = ()
    taken: tuple[Action, ...] = ()  # early cards that have just taken effect
    struck: tuple[int, ...] = ()  # seats whose card was struck out, and not yet replaced
    confirmed: int = 0  # tricks that a `trick:` line has covered
    stopped: bool = False  # a remedy has ended the hand
    liberties: int = 0  # how often it supposes something unwritten, which is believed only if it saves a foul
    is_one_of_several: bool = False  # another partner may have taken a trick

    @property
    def slips(self) -> tuple[int, int]:
        """The fewer, the likelier. A `trick:` line is believed before anything else."""
        return sum(foul.code == Code.TRICK_MISMATCH for foul in self.fouls), len(self.fouls)

    def is_possible(self, world: World) -> bool:
        return not self.facts or world.after(self.state, self.facts).allows()

    def advanced(self, action: Action, at: int, world: World) -> list["Reading"]:
        state = self.state = apply(self.state, action, at)
        if not is_trick_open_to_doubt(state):
            return [self]
        results = world.trick_results(state, counted_plays(state), len(state.tricks), who_ties_matters(state))
        return merged(replace(self, state=award_trick(state, top), facts=(*self.facts, fact)) for top, fact in results)

    def with_forgotten_card(self, at: int, world: World) -> list["Reading"]:
        cards = (UNKNOWN,) * self.state.deal.rules.tricks.cards_per_play
        self.struck = tuple(seat for seat in self.struck if seat != self.state.turn)
        return self.advanced(Action(self.state.turn, ActionKind.PLAY, cards), at, world)

    def _future(self) -> Hashable:
        """All that the rest of the hand, or its score, can tell about this reading."""
        state = self.state
        cards = frozenset((index, play) for index, trick in enumerate(state.tricks) for play in trick.plays)
        tricks = tuple(trick.side for trick in state.tricks), cards, state.plays, state.in_trick, state.out
        going_on = state.ending[:2] if state.ending else state.turn
        slips = tuple((foul.at, foul.code) for foul in self.fouls), self.early, self.taken, self.struck, self.liberties
        return tricks, going_on, state.bidding, state.claims, slips, self.doubts, self.confirmed


def merged(readings: Iterable[Reading]) -> list[Reading]:
    """Readings that differ only in who took a trick for a side, or tied it, become one."""
    groups: dict[Hashable, list[Reading]] = {}
    for reading in readings:
        groups.setdefault(reading._future(), []).append(reading)
    return [
        replace(first, facts=either([first.facts, *(r.facts for r in others)]), is_one_of_several=True)
        if others
        else first
        for first, *others in groups.values()
    ]

"""Whether a hand is certain: one way of playing on wins against every holding, without seeing it.

Where the search simplifies, it only ever gives the others more than they could have, so a yes is a proof.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from truco_rules.analysis.chances import Share, chances_of
from truco_rules.analysis.knowledge import Knowledge
from truco_rules.analysis.sampling import Sampling
from truco_rules.analysis.trick_tree import NO_PLAY, Levels, PlayValues, TooHardError, TrickNode, after_play, without
from truco_rules.engine.actions import Action
from truco_rules.engine.legal import card_actions
from truco_rules.engine.moves import apply
from truco_rules.engine.tricks import Unwon

_STEPS = 400_000
_SEARCH_FOR_A_LOSS = Sampling(most=3_000, steps=300_000)

# What a seat may hold. None is any cards from the pool.
Belief = frozenset[Levels] | None


class Blunder(NamedTuple):
    keeping: tuple[Action, ...]  # the plays that would have kept the hand certain
    left: Share  # the chance after the one that was made


def thrown_away(knowledge: Knowledge, action: Action, seed: int = 0) -> Blunder | None:
    """None unless this card gave up a certain hand."""

    def after(play: Action) -> Knowledge:
        return Knowledge(apply(knowledge.state, play), knowledge.seat)

    if is_certain(played := after(action)):
        return None
    others = (play for play in card_actions(knowledge.state, knowledge.seat) if play != action)
    if not (keeping := tuple(play for play in others if is_certain(after(play)))):
        return None
    # A no from the search proves nothing. One possible deal that even best play cannot win does.
    left = chances_of(played, (), _SEARCH_FOR_A_LOSS._replace(seed=seed))
    proven = left.may_fail and not any(other.set_aside for other in played.others)
    return Blunder(keeping, left.tricks.win) if proven else None


def is_certain(knowledge: Knowledge) -> bool:
    """A partner whose cards are not on view is not counted on. A search that is too long answers no."""
    try:
        return _Search(knowledge).run()
    except TooHardError:
        return False


class _Search:
    def __init__(self, knowledge: Knowledge) -> None:
        state = knowledge.state
        self.knowledge, self.values, self.size = knowledge, PlayValues(state), state.deal.rules.tricks.cards_per_play
        self.exact = knowledge.is_enumerable
        self.pool = tuple(sorted(state.deal.table.strength[card] for card in knowledge.pool))
        # Only the best cards are few enough for it to matter that each can be played just once.
        self.scarce = min(self.pool[-2 * state.deal.rules.hand_size :], default=0)
        self.steps = 0
        self.known: dict[tuple[object, ...], bool] = {}
        self.plays: dict[Levels, list[Levels]] = {}

    def run(self) -> bool:
        knowledge, strength = self.knowledge, self.knowledge.state.deal.table.strength
        beliefs: list[Belief] = [frozenset([levels]) for levels in knowledge.held]
        for other in knowledge.others:
            self.pool = tuple(sorted(self.pool + tuple(strength[card] for card in other.shown)))
            listed = other.is_listed and (self.exact or other.is_bound or other.shown)
            beliefs[other.seat] = frozenset(w for e in other.completions for w in other.in_hand(e)) if listed else None
        node = TrickNode(knowledge.state)
        return self._wins(node, 0, node.best, node.leaders, tuple(beliefs), self.pool)

    def _wins(
        self, node: TrickNode, turn: int, best: int, leaders: int, beliefs: tuple[Belief, ...], pool: Levels
    ) -> bool:
        if node.winner is not Unwon.UNDECIDED:
            return node.winner == self.knowledge.side
        if turn == len(node.waiting):
            return self._wins(node.after(leaders), 0, NO_PLAY, 0, beliefs, pool)
        key = (node, turn, best, leaders, beliefs, pool)
        if key not in self.known:
            seat = node.waiting[turn]
            ours = seat in self.knowledge.seen
            moves = self._moves(node, best, beliefs[seat], pool, ours)
            self.known[key] = (any if ours else all)(
                self._wins(
                    node,
                    turn + 1,
                    *after_play(best, leaders, value, seat),
                    (*beliefs[:seat], rest, *beliefs[seat + 1 :]),
                    left,
                )
                for value, rest, left in moves
            )
        return self.known[key]

    def _moves(
        self, node: TrickNode, best: int, belief: Belief, pool: Levels, ours: bool
    ) -> Iterator[tuple[int, Belief, Levels]]:
        """Each play's value, what the seat may hold after it, and the cards still to be placed."""
        rests = self._rests(node, belief, pool)
        self.steps += len(rests) + len(belief or ())
        if self.steps > _STEPS:
            raise TooHardError

        def joined(plays: list[Levels]) -> Belief:
            return None if belief is None else frozenset(rest for play in plays for rest in rests[play])

        plays = sorted(rests, key=self.values.__getitem__, reverse=True)
        if ours or self.exact:
            yield from ((self.values[play], joined([play]), pool) for play in plays)
        else:
            plays = [play for play in plays if all(play.count(level) <= pool.count(level) for level in play)]
            for play in plays:
                if self.values[play] >= best:
                    yield self.values[play], joined([play]), without(pool, tuple(n for n in play if n >= self.scarce))
            if beaten := [play for play in plays if self.values[play] < best]:
                yield self.values[beaten[0]], joined(beaten), pool
        if node.may_hide:
            yield from ((0, joined(hidden), pool) for hidden in ([[play] for play in plays] if ours else [plays]))

    def _rests(self, node: TrickNode, belief: Belief, pool: Levels) -> dict[Levels, list[Levels]]:
        if belief is None:
            if pool not in self.plays:
                self.plays[pool] = list(dict.fromkeys(combinations(pool, self.size)))
            return {play: [] for play in self.plays[pool]}
        rests: dict[Levels, list[Levels]] = {}
        for levels in belief:
            for play in [levels[-1:]] if node.highest_only else set(combinations(levels, self.size)):
                rests.setdefault(play, []).append(without(levels, play))
        return rests

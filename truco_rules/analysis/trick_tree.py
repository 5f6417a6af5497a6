"""The ways in which the remaining tricks can go, asked of the engine once each. Sets of seats are bit masks."""

from collections.abc import Sequence

from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.card_rules import may_hide, must_play_highest
from truco_rules.engine.moves import award_trick
from truco_rules.engine.state import Play, State
from truco_rules.engine.tricks import Unwon, best_seats, counted_plays, hand_winner, play_value
from truco_rules.ruleset.deck import CardTable

# Cards as their strengths, lowest first. Nothing else about them matters to the tricks.
Levels = tuple[int, ...]

NO_PLAY = -1  # below the value of any play
_AS_THEY_ARE = CardTable(tuple(range(128)), (), {})


class TooHardError(Exception):
    """A search has used up its steps."""


class TrickNode:
    """One trick, given how the earlier ones went. Everyone who is in the hand is taken to stay in."""

    def __init__(self, state: State) -> None:
        setup, live = state.deal.setup, state.live_sides()
        self.state = state
        self.tricks_left = state.deal.rules.trick_count - len(state.tricks)
        winner = hand_winner(setup, state.tricks, live, live)
        if state.ending and state.ending.how == "tied-call" and state.ending.side is not None:
            winner = state.ending.side
        self.winner = Unwon.DRAWN if winner is Unwon.UNDECIDED and not self.tricks_left else winner
        start = setup.order.index(state.turn)
        seats = setup.order[start:] + setup.order[:start]
        self.waiting = tuple(seat for seat in seats if not (state.in_trick | state.out) >> seat & 1)
        plays = counted_plays(state)
        self.best = max((play.value for play in plays), default=NO_PLAY)
        self.leaders = sum(1 << seat for seat in best_seats(plays))
        self.highest_only = must_play_highest(state)
        self.may_hide = may_hide(state) and not self.highest_only
        self._following: dict[int, TrickNode] = {}

    def after(self, leaders: int) -> "TrickNode":
        """What follows if these seats make the best play."""
        if (node := self._following.get(leaders)) is None:
            state = self.filled([0] * len(self.waiting))
            top = tuple(play.seat for play in state.plays if leaders >> play.seat & 1)
            node = self._following[leaders] = TrickNode(award_trick(state, top))
        return node

    def filled(self, values: Sequence[int]) -> State:
        """Once the waiting seats have made plays of these values, ready for `award_trick`."""
        state = self.state
        plays = tuple(Play(seat, (), value) for seat, value in zip(self.waiting, values, strict=True))
        # The log tells which cards a call was made over.
        steps = tuple((Action(seat, ActionKind.PLAY), state.bidding, 0) for seat in self.waiting)
        return state._replace(plays=state.plays + plays, log=state.log + steps)


class PlayValues(dict[Levels, int]):
    """What a play of these strengths is worth."""

    def __init__(self, state: State) -> None:
        self.deal = state.deal._replace(table=_AS_THEY_ARE)

    def __missing__(self, levels: Levels) -> int:
        value = self[levels] = play_value(self.deal, levels)
        return value


def without(levels: Levels, play: Levels) -> Levels:
    rest = list(levels)
    for level in play:
        rest.remove(level)
    return tuple(rest)


def after_play(best: int, leaders: int, value: int, seat: int) -> tuple[int, int]:
    """The best value in a trick and the seats that made it, after one more play."""
    return (best, leaders) if value < best else (value, 1 << seat if value > best else leaders | 1 << seat)

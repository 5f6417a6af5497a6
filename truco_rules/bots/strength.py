"""A seat's chance of winning each bet, estimated from its view. Unseen cards are taken to be random."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import log2
from typing import Final

from truco_rules.bots.odds import (
    LOWEST,
    contest,
    count_values,
    planned_plays,
    play_values,
    rank_of_count,
    rank_of_play,
)
from truco_rules.counts import Value
from truco_rules.engine.state import NOBODY, Setup, State, Trick
from truco_rules.engine.tricks import counted_plays, hand_winner
from truco_rules.judge.dialogue import true_count
from truco_rules.ruleset.model import Bet

_NO_PLAY: Final = -1
_TIE: Final = -1


class Outlook:
    """The tricks as one seat sees them."""

    def __init__(self, view: State, seat: int) -> None:
        deal, setup = view.deal, view.deal.setup
        self._view, self._side = view, setup.sides[seat]
        self._values = play_values(deal)
        own, present = setup.members[self._side], setup.seats & ~view.out
        self._friends, self._rivals = (present & own).bit_count() - 1, (present & ~own).bit_count()
        to_play = present & ~view.in_trick & ~(1 << seat)
        self._to_come = (to_play & own).bit_count(), (to_play & ~own).bit_count()
        self._has_played = view.in_trick >> seat & 1
        self._takers = tuple([_TIE if trick.side is None else trick.side for trick in view.tricks])
        self.sides = view.live_sides() if len(setup.members) > 2 else (0, 1)
        self.ours = self.theirs = _NO_PLAY  # the best of each in the open trick
        for player, _, value in counted_plays(view):
            if own >> player & 1:
                self.ours = max(self.ours, value)
            else:
                self.theirs = max(self.theirs, value)
        self.plan = planned_plays(deal, view.held[seat])
        self._own = [value for value, _ in self.plan]
        if setup.special and setup.special.partners_see and self._side == setup.close_side and not view.plays:
            hands = [planned_plays(deal, view.held[player]) for player in setup.seats_in(present & own)]
            self._pooled = sorted((value for plan in hands for value, _ in plan), reverse=True)[: len(self.plan)]
        else:
            self._pooled = []

    def chance(self) -> float:
        """Of taking the hand, with the best play. A drawn hand counts half."""
        if self._pooled:
            return self._of_hand([self._trick(value, _NO_PLAY, 0, self._rivals) for value in self._pooled])
        if not self.plan or self._has_played:
            return self._with(_NO_PLAY, self._own)
        return max(map(self.after, range(len(self.plan))))

    def after(self, choice: int) -> float:
        """The chance once this play of `plan` is made."""
        own = self._own
        return self._with(own[choice], own[:choice] + own[choice + 1 :])

    def is_hopeless_to_all(self) -> bool:
        """Whether a rival has made a play that nothing beats."""
        return self.theirs >= self._values[-1]

    def _with(self, value: int, kept: list[int]) -> float:
        friends, rivals = self._to_come
        blind = value == _NO_PLAY and not self._has_played
        odds = [self._trick(max(value, self.ours), self.theirs, friends + blind, rivals)]
        odds += [self._trick(later, _NO_PLAY, self._friends, self._rivals) for later in kept]
        unseen = self._view.deal.rules.trick_count - len(self._takers) - len(odds)
        if unseen:
            odds += [self._trick(_NO_PLAY, _NO_PLAY, self._friends + 1, self._rivals)] * unseen
        return self._of_hand(odds)

    def _trick(self, ours: int, theirs: int, friends: int, rivals: int) -> tuple[float, float]:
        return contest(rank_of_play(self._values, max(ours, theirs)), ours - theirs, friends, rivals)

    def _of_hand(self, odds: Sequence[tuple[float, float]]) -> float:
        return _hand_chance(self._view.deal.setup, self._side, self.sides, self._takers, tuple(odds))


@lru_cache(maxsize=50_000)
def _hand_chance(
    setup: Setup, side: int, live: tuple[int, ...], takers: tuple[int, ...], odds: tuple[tuple[float, float], ...]
) -> float:
    """`odds` has the chances of winning and of tying each trick that is left."""
    chances = {takers: 1.0}
    for win, tie in odds:
        following: dict[tuple[int, ...], float] = defaultdict(float)
        for sequence, chance in chances.items():
            won, tied, lost = _sequels(side, live, sequence)
            following[won] += chance * win
            following[tied] += chance * tie
            for sequel, share in lost:
                following[sequel] += chance * share * (1 - win - tie)
        chances = following
    return sum([chance * _worth(setup, side, live, sequence) for sequence, chance in chances.items() if chance > 0])


@lru_cache(maxsize=20_000)
def _sequels(
    side: int, live: tuple[int, ...], takers: tuple[int, ...]
) -> tuple[tuple[int, ...], tuple[int, ...], tuple[tuple[tuple[int, ...], float], ...]]:
    """The takers after a trick is won, tied or lost. Of many rivals, the one ahead and one behind stand for all."""

    def after(taker: int) -> tuple[int, ...]:
        # Only the first and last tricks taken break ties, so merging the other orders keeps long hands cheap.
        taken = [other for other in (*takers, taker) if other != _TIE]
        taken[1:-1] = sorted(taken[1:-1])
        return (*taken, *(_TIE,) * (len(takers) + 1 - len(taken)))

    rivals = sorted((other for other in live if other != side), key=takers.count)
    lost = ((after(rivals[-1]), 1 / len(rivals)), (after(rivals[0]), 1 - 1 / len(rivals)))
    return after(side), after(_TIE), lost[: len(rivals)]


@lru_cache(maxsize=20_000)
def _worth(setup: Setup, side: int, live: tuple[int, ...], takers: tuple[int, ...]) -> float:
    tricks = tuple(Trick((), (), None if taker == _TIE else taker) for taker in takers)
    winner = hand_winner(setup, tricks, live, live, final=True)
    return 1 / len(live) if winner == NOBODY else float(winner == side)


def own_count(view: State, seat: int, bet: Bet) -> Value | None:
    """None if the seat may not look at its cards."""
    return true_count(view, bet, seat) if len(view.deal.hands[seat]) == view.deal.rules.hand_size else None


def count_chance(view: State, seat: int, bet: Bet) -> float:
    """Of the seat's side having the best count."""
    setup, wager = view.deal.setup, view.bidding.wagers[bet.index]
    seats = wager.announced if bet.announce else setup.seats_in(~view.out)
    others = [other for other in seats if other != seat and view.side(other) not in wager.pot.folded]
    friends = sum(view.side(other) == view.side(seat) for other in others)
    rivals = len(others) - friends
    count = own_count(view, seat, bet)
    if count is None:
        return contest(LOWEST, 1, friends + 1, rivals)[0]
    win, tie = contest(rank_of_count(count_values(view.deal.rules, bet), count), 1, friends, rivals)
    favoured = setup.order[0 if bet.showdown.ties == "nearest-mano" else -1]
    return win + tie * (view.side(favoured) == view.side(seat))


def heads_up(chance: float, sides: int) -> float:
    """A chance among several sides on the scale of two, where an average hand has a half."""
    return chance if sides <= 2 else float(max(chance, 0) ** (1 / log2(sides)))

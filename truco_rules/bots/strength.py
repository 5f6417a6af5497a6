"""A seat's chance of winning the tricks, estimated from its view."""

from collections import defaultdict
from functools import lru_cache
from math import log2
from typing import NamedTuple

from truco_rules.bots.odds import NO_PLAY, TIE, Spread, contest, hand_worth, knows_own_cards, planned_plays, play_values
from truco_rules.bots.one_on_one import MOST_TRICKS, LikelyRange, Pair, chance_one_on_one, likely_range
from truco_rules.engine.state import Setup, State
from truco_rules.engine.tricks import counted_plays


class _Situation(NamedTuple):
    """All that the chance of the tricks depends on, besides one's own plays."""

    setup: Setup
    spread: Spread[int]
    side: int
    live: tuple[int, ...]
    takers: tuple[int, ...]
    ours: int  # the best of each in the open trick
    theirs: int
    to_come: tuple[int, int]  # friends and rivals with unseen cards, in the open trick
    others: tuple[int, int]  # and in later ones
    one_on_one: tuple[Pair, LikelyRange] | None


class Outlook:
    """The tricks as one seat sees them."""

    def __init__(self, view: State, seat: int) -> None:
        deal, setup = view.deal, view.deal.setup
        side = setup.sides[seat]
        own, present = setup.members[side], setup.seats & ~view.out & ~(1 << seat)
        ours = theirs = NO_PLAY
        for player, _, value in counted_plays(view):
            if own >> player & 1:
                ours = max(ours, value)
            else:
                theirs = max(theirs, value)
        self.sides = view.live_sides() if len(setup.members) > 2 else (0, 1)
        self.plan = planned_plays(deal, view.held[seat])
        self._own = tuple([value for value, _ in self.plan])
        self._has_played = bool(view.in_trick >> seat & 1)
        self._view, self._partners = view, present & own
        to_play = present & ~view.in_trick
        spread, one_on_one = play_values(deal), None
        if len(setup.order) == 2 and knows_own_cards(view, seat) and len(self.plan) <= MOST_TRICKS and not view.ending:
            rival = setup.after[seat]
            one_on_one = Pair(setup, seat, rival), likely_range(view, rival, spread)
        self._situation = _Situation(
            setup,
            spread,
            side,
            self.sides,
            tuple([TIE if trick.side is None else trick.side for trick in view.tricks]),
            ours,
            theirs,
            ((to_play & own).bit_count(), (to_play & ~own).bit_count()),
            ((present & own).bit_count(), (present & ~own).bit_count()),
            one_on_one,
        )
        self._on_turn = view.turn == seat

    def chance(self) -> float:
        """Of taking the hand, with the best play. A drawn hand counts half."""
        view, situation, own = self._view, self._situation, self._own
        seen = [view.held[partner] for partner in situation.setup.seats_in(self._partners)]
        if seen and all(seen) and own:
            pooled = [*own, *(value for cards in seen for value, _ in planned_plays(view.deal, cards))]
            can_play = not self._has_played or situation.to_come[0]
            left = situation.setup.rules.trick_count - len(view.tricks) - (not can_play)
            best = tuple(sorted(pooled, reverse=True)[:left])
            situation = situation._replace(to_come=(0, situation.to_come[1]), others=(0, situation.others[1]))
            return max(_choices(situation, best)) if can_play else _chance(situation, NO_PLAY, best)
        if self._has_played or (situation.one_on_one and not self._on_turn):
            return _chance(situation, NO_PLAY, own)
        if not own:
            friends, rivals = situation.to_come
            return _chance(situation._replace(to_come=(friends + 1, rivals)), NO_PLAY, ())
        return max(_choices(situation, own))

    def choices(self) -> tuple[float, ...]:
        """The chance after making each play of `plan`."""
        return _choices(self._situation, self._own)

    def faces_the_best_play(self) -> bool:
        """Whether a rival has made a play that nothing beats."""
        return self._situation.theirs >= self._situation.spread.values[-1]


@lru_cache(maxsize=50_000)
def _choices(situation: _Situation, own: tuple[int, ...]) -> tuple[float, ...]:
    return tuple([_chance(situation, value, own[:index] + own[index + 1 :]) for index, value in enumerate(own)])


@lru_cache(maxsize=20_000)
def _chance(situation: _Situation, played: int, kept: tuple[int, ...]) -> float:
    setup, spread, side, live, takers, ours, theirs, to_come, (friends, rivals), one_on_one = situation
    if one_on_one:
        return chance_one_on_one(*one_on_one, spread, takers, kept, max(played, ours), theirs)
    odds = [_trick(spread, max(played, ours), theirs, *to_come)]
    odds += [_trick(spread, value, NO_PLAY, friends, rivals) for value in kept]
    if unseen := setup.rules.trick_count - len(takers) - len(odds):
        odds += [_trick(spread, NO_PLAY, NO_PLAY, friends + 1, rivals)] * unseen
    return _hand_chance(setup, side, live, takers, tuple(odds))


@lru_cache(maxsize=20_000)
def _trick(spread: Spread[int], ours: int, theirs: int, friends: int, rivals: int) -> tuple[float, float]:
    return contest(spread.rank(max(ours, theirs)), ours - theirs, friends, rivals)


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
    return sum([chance * hand_worth(setup, side, live, sequence) for sequence, chance in chances.items() if chance > 0])


@lru_cache(maxsize=20_000)
def _sequels(
    side: int, live: tuple[int, ...], takers: tuple[int, ...]
) -> tuple[tuple[int, ...], tuple[int, ...], tuple[tuple[tuple[int, ...], float], ...]]:
    """The takers after a trick is won, tied or lost. Of many rivals, the one ahead and one behind stand for all."""

    def after(taker: int) -> tuple[int, ...]:
        # Only the first and last tricks taken break ties, so merging the other orders keeps long hands cheap.
        taken = [other for other in (*takers, taker) if other != TIE]
        taken[1:-1] = sorted(taken[1:-1])
        return (*taken, *(TIE,) * (len(takers) + 1 - len(taken)))

    rivals = sorted((other for other in live if other != side), key=takers.count)
    lost = ((after(rivals[-1]), 1 / len(rivals)), (after(rivals[0]), 1 - 1 / len(rivals)))
    return after(side), after(TIE), lost[: len(rivals)]


def heads_up(chance: float, sides: int) -> float:
    """A chance among several sides on the scale of two, where an average hand has a half."""
    return chance if sides <= 2 else float(max(chance, 0) ** (1 / log2(sides)))

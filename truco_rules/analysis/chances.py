"""The chance of taking the tricks and each bet on counts, from what one seat knows."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, compress, islice, repeat
from math import sqrt
from random import Random
from typing import NamedTuple

from truco_rules.analysis.knowledge import Knowledge
from truco_rules.analysis.open_cards import LOST, UNSOLVED, VOID, WON, Fate, OpenCardSolver
from truco_rules.analysis.sampling import DealSampler, Sampling
from truco_rules.analysis.trick_tree import Levels
from truco_rules.engine.announcing import may_announce
from truco_rules.engine.state import MAIN, State
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.dialogue import count_of

_Z = 1.96  # a 95% interval
_FEWEST_SAMPLES = 20


def wilson(share: float, trials: float, reach: float) -> tuple[float, float]:
    """The interval of a sampled share. `reach` is in standard errors."""
    pull = reach**2 / trials
    middle, half = share + pull / 2, sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = (middle - half) / (1 + pull), (middle + half) / (1 + pull)
    return low if share > 0 else 0, high if share < 1 else 1


class Share(NamedTuple):
    """`hits` out of `total`. Cases left `unsolved` are part of the total, and may have gone either way."""

    hits: int
    total: int
    exact: bool
    unsolved: int = 0

    @property
    def value(self) -> float | None:
        solved = self.total - self.unsolved
        return self.hits / solved if solved else None

    @property
    def interval(self) -> tuple[float, float]:
        if not self.total:
            return 0.0, 1.0
        least, most = self.hits / self.total, (self.hits + self.unsolved) / self.total
        if self.exact:
            return least, most
        return float(wilson(least, self.total, _Z)[0]), float(wilson(most, self.total, _Z)[1])


class Chance(NamedTuple):
    bet: Bet
    tally: Counter[Fate]
    exact: bool

    @property
    def win(self) -> Share:
        """For a bet that an announcement may cancel, among the deals in which it is played."""
        played_only = self.bet.index != MAIN and not self.bet.announce
        total = self.tally.total() - (self.tally[VOID] if played_only else 0)
        return Share(self.tally[WON], total, self.exact, self.tally[UNSOLVED])

    @property
    def void(self) -> Share:
        return Share(self.tally[VOID], self.tally.total(), self.exact, self.tally[UNSOLVED])


class Chances(NamedTuple):
    tricks: Chance
    counts: tuple[Chance, ...]
    approximate: bool = False  # the sample is not quite uniform
    plain: Chance | None = None  # with more than two sides: the tricks if everyone plays strongest first

    @property
    def may_fail(self) -> bool:
        """Whether a deal was found in which best play does not take the tricks."""
        return bool(self.tricks.tally[LOST] or self.tricks.tally[VOID])


class Contest:
    """Who is in for one bet on counts; with `sides`, for one of its pots."""

    def __init__(self, state: State, bet: Bet, side: int, sides: Sequence[int] = ()) -> None:
        self.bet, self.ours = bet, state.deal.setup.members[side]
        self.seats = [seat for seat in seats_in_for(state, bet) if not sides or state.side(seat) in sides]
        self.cancelling = [(b.index, seats_in_for(state, b)) for b in state.deal.rules.bets if bet.index in b.cancels]

    def result(self, counts: Mapping[tuple[int, int], Value]) -> Fate:
        """`counts` is by bet and seat. Whoever can announce is taken to do so."""
        if any(counts[index, seat] for index, seats in self.cancelling for seat in seats):
            return VOID
        best = max(self.seats, key=lambda seat: counts[self.bet.index, seat], default=None)
        if best is None or (self.bet.announce and not counts[self.bet.index, best]):
            return VOID
        return WON if self.ours >> best & 1 else LOST


def seats_in_for(state: State, bet: Bet) -> list[int]:
    """The seats that are in for a bet on counts. The one that wins ties comes first."""
    wager = state.bidding.wagers[bet.index]
    seats = [
        seat
        for seat in state.deal.setup.order
        if (
            seat in wager.announced or may_announce(state, seat, bet)
            if bet.announce
            else not state.out >> seat & 1 and state.deal.setup.betting.can_stake(state, state.side(seat), bet)
        )
    ]
    return seats if bet.showdown.ties == "nearest-mano" else seats[::-1]


def counted_with(state: State, bets: Sequence[Bet]) -> list[Bet]:
    """These bets, and any that can cancel them."""
    return [b for b in state.deal.rules.bets if any(b is bet or bet.index in b.cancels for bet in bets)]


def chances_of(knowledge: Knowledge, bets: Sequence[Bet], sampling: Sampling) -> Chances:
    """Exact where that is within reach."""
    return enumerated([(knowledge, 1)], bets) if knowledge.is_enumerable else sampled(repeat(knowledge), bets, sampling)


def enumerated(views: Sequence[tuple[Knowledge, int]], bets: Sequence[Bet]) -> Chances:
    """Over every holding of the one opponent. Each view has a weight; they differ only in the turn-up."""
    first = views[0][0]
    solver = OpenCardSolver(first.state, first.side)
    tricks = Chance(first.state.deal.rules.bets[MAIN], Counter(), True)
    counts = tuple(Chance(bet, Counter(), True) for bet in bets)
    contests, counted = [Contest(first.state, bet, first.side) for bet in bets], counted_with(first.state, bets)
    for knowledge, weight in views:
        (other,), deal, held = knowledge.others, knowledge.state.deal, list(knowledge.held)
        for held[other.seat], number in _holdings(knowledge).items():
            tricks.tally[solver.result(held)] += number * weight
        own = {(bet.index, first.seat): count_of(deal, bet, deal.hands[first.seat]) for bet in counted}
        for values, number in Counter(compress(zip(*map(other.counts, counted), strict=True), other.fitting)).items():
            theirs = {(bet.index, other.seat): value for bet, value in zip(counted, values, strict=True)}
            for contest, chance in zip(contests, counts, strict=True):
                chance.tally[contest.result(own | theirs)] += number * weight
    return Chances(tricks, counts)


def _holdings(knowledge: Knowledge) -> Counter[Levels]:
    """What the opponent may hold, and in how many ways. Cards that compare alike with all of ours are one kind."""
    (other,), state = knowledge.others, knowledge.state
    strength = state.deal.table.strength
    kind = {level: level for level in strength}
    if state.deal.rules.tricks.cards_per_play == 1:
        ours = sorted([*knowledge.held[knowledge.seat], *(play.value for play in state.plays)])
        first: dict[tuple[int, int], int] = {}
        kind = {n: first.setdefault((bisect_left(ours, n), bisect_right(ours, n)), n) for n in sorted(kind) if n > 0}
    found: Counter[Levels] = Counter()
    if other.ceiling or other.shown or other.holds != other.missing:
        found.update(tuple(map(kind.__getitem__, way)) for extra in other.completions for way in other.in_hand(extra))
        return found
    kinds = [kind[strength[card]] for card in other.pool]
    for way, number in Counter(compress(combinations(kinds, other.missing), other.fitting)).items():
        found[tuple(sorted(way))] += number
    return found


def sampled(views: Iterable[Knowledge], bets: Sequence[Bet], sampling: Sampling) -> Chances:
    """One random deal for each view. They differ only in the turn-up."""
    sampler, solver = DealSampler(Random(sampling.seed)), None
    tricks, plain = Counter[Fate](), Counter[Fate]()
    counts = tuple(Chance(bet, Counter(), False) for bet in bets)
    for number, knowledge in enumerate(islice(views, sampling.samples or sampling.most)):
        state = knowledge.state
        if solver is None:
            solver, counted = OpenCardSolver(state, knowledge.side), counted_with(state, bets)
            contests = [Contest(state, bet, knowledge.side) for bet in bets]
        # A deal that is too hard to solve takes as long as a great many others.
        optional = not sampling.samples and (number >= _FEWEST_SAMPLES or tricks[UNSOLVED] > 1)
        solving = not optional or solver.steps + sampler.steps < sampling.steps
        if not solving and ((solver.two_sides and not bets) or sampler.steps > sampling.steps):
            break
        hands, held = sampler.deal(knowledge)
        if solving:
            tricks[solver.result(held)] += 1
        if not solver.two_sides:
            plain[solver.plain_result(held)] += 1
        values = {(b.index, s): count_of(state.deal, b, hands[s]) for b in counted for s in state.deal.setup.order}
        for contest, chance in zip(contests, counts, strict=True):
            chance.tally[contest.result(values)] += 1
    main = state.deal.rules.bets[MAIN]
    return Chances(
        Chance(main, tricks, False), counts, sampler.approximate, Chance(main, plain, False) if plain else None
    )

"""What a call is up against. The caller's holding is no longer any holding, so the plain chance would mislead."""

from collections import Counter, defaultdict
from itertools import compress
from random import Random
from typing import Final, NamedTuple

from truco_rules.analysis.chances import Contest, counted_with
from truco_rules.analysis.knowledge import Knowledge
from truco_rules.analysis.open_cards import LOST, WON, Fate, OpenCardSolver
from truco_rules.analysis.sampling import DealSampler, Sampling
from truco_rules.analysis.side_pots import all_called, plain_fates, side_pots
from truco_rules.analysis.trick_tree import Levels
from truco_rules.engine.state import MAIN
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.dialogue import count_of

_MEANT: Final = 1 / 3  # of the caller's possible holdings, the strongest; a call with any other is a bluff
_FEWEST_DEALS: Final = 30

Case = tuple[Value, Fate]  # the caller's strength, and how the bet then goes for us


class Bluffing(NamedTuple):
    against_strong: float
    against_bluff: float
    needed: float | None  # the share of such calls that must be bluffs for accepting to pay; None if no share will do
    exact: bool


def bluffing(knowledge: Knowledge, bet: Bet, caller: int, break_even: float, sampling: Sampling) -> Bluffing | None:
    """None if too few deals could be solved to tell."""
    exact = knowledge.is_enumerable
    cases = _every_case(knowledge, bet) if exact else _sampled_cases(knowledge, bet, caller, sampling)
    by_strength: dict[Value, Counter[Fate]] = defaultdict(Counter)
    for (strength, fate), number in cases.items():
        if fate in (WON, LOST):
            by_strength[strength][fate] += number
    total, won = sum(each.total() for each in by_strength.values()), sum(each[WON] for each in by_strength.values())
    if not total:
        return None
    room, won_against_strong = total * _MEANT, 0.0
    for _, fates in sorted(by_strength.items(), reverse=True):
        taken = min(room, fates.total())
        room, won_against_strong = room - taken, won_against_strong + taken * fates[WON] / fates.total()
    strong = round(won_against_strong / (total * _MEANT), 9)
    bluff = round((won - won_against_strong) / (total * (1 - _MEANT)), 9)
    if strong >= break_even:
        return Bluffing(strong, bluff, 0, exact)
    return Bluffing(strong, bluff, (break_even - strong) / (bluff - strong) if bluff >= break_even else None, exact)


def _strength(levels: Levels) -> Value:
    """High cards count for more than their place."""
    return (sum(level**2 for level in levels),)


def _every_case(knowledge: Knowledge, bet: Bet) -> Counter[Case]:
    (other,), state, cases = knowledge.others, knowledge.state, Counter[Case]()
    if bet.index == MAIN:
        solver, held = OpenCardSolver(state, knowledge.side), list(knowledge.held)
        for levels, number in Counter(way for extra in other.completions for way in other.in_hand(extra)).items():
            held[other.seat] = levels
            cases[_strength(levels), solver.result(held)] += number
        return cases
    counted, contest = counted_with(state, [bet]), Contest(state, bet, knowledge.side)
    own = {(b.index, knowledge.seat): count_of(state.deal, b, state.deal.hands[knowledge.seat]) for b in counted}
    for values, number in Counter(compress(zip(*map(other.counts, counted), strict=True), other.fitting)).items():
        counts = own | {(b.index, other.seat): value for b, value in zip(counted, values, strict=True)}
        cases[counts[bet.index, other.seat], contest.result(counts)] += number
    return cases


def _sampled_cases(knowledge: Knowledge, bet: Bet, caller: int, sampling: Sampling) -> Counter[Case]:
    """Each pot counts once for each of its chips. Empty if too few deals were decided."""
    state, sampler = knowledge.state, DealSampler(Random(sampling.seed))
    solver, counted = OpenCardSolver(state, knowledge.side), counted_with(state, [bet])
    pots = side_pots(state, bet, knowledge.side)
    called, sizes = all_called(state, bet) if pots else state, [sum(pot.shares) for pot in pots] or [1]
    contenders = [pot.contenders for pot in pots] or [()]
    contests = [Contest(state, bet, knowledge.side, sides) for sides in contenders if bet.index != MAIN]
    cases, decided = Counter[Case](), 0
    for _ in range(sampling.samples or sampling.most):
        if not sampling.samples and solver.steps + sampler.steps > sampling.steps:
            break
        hands, held = sampler.deal(knowledge)
        if contests:
            counts = {(b.index, s): count_of(state.deal, b, hands[s]) for b in counted for s in state.deal.setup.order}
            strength, fates = counts[bet.index, caller], [contest.result(counts) for contest in contests]
        else:
            strength, play = _strength(held[caller]), solver.result if solver.two_sides else solver.plain_result
            fates = plain_fates(solver, called, held, pots) if pots else [play(held)]
        decided += fates[0] in (WON, LOST)
        for fate, size in zip(fates, sizes, strict=True):
            cases[strength, fate] += size
    return cases if decided >= _FEWEST_DEALS else Counter()

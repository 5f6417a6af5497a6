"""Many games between bots, summed up as figures with intervals."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Final, NamedTuple

from truco_rules.designer.simulation.game import play_numbered_game
from truco_rules.designer.simulation.intervals import Difference, Estimate, Moments
from truco_rules.designer.simulation.plan import Plan
from truco_rules.designer.simulation.tally import METRICS, Key, SectionName, tally
from truco_rules.notation.writer import write_record
from truco_rules.play.recording import record_game
from truco_rules.workers import is_abandoned, share_out

RECORD_TAG: Final = "simulated"
_BATCHES: Final = 200  # enough for a smooth progress bar, and for workers to finish together
_BATCH_SIZES: Final = (5, 100)


class Figure(NamedTuple):
    metric: str
    subject: str
    estimates: tuple[Estimate | None, ...]  # by ruleset
    difference: Difference | None
    even: float | None  # the share that luck alone would give

    @property
    def section(self) -> SectionName:
        return METRICS[self.metric].section

    @property
    def share(self) -> bool:
        return METRICS[self.metric].share

    @property
    def real(self) -> bool:
        return self.difference is not None and self.difference.real


class Simulation(NamedTuple):
    plan: Plan
    figures: list[Figure]
    lengths: list[Counter[int]]  # by ruleset, how many games lasted each number of hands
    records: list[str]


class _Totals:
    def __init__(self, plan: Plan) -> None:
        self.moments: dict[Key, Moments] = defaultdict(Moments)
        self.lengths: list[Counter[int]] = [Counter() for _ in plan.rulesets]
        self.records: list[str] = []

    def merge(self, other: "_Totals") -> None:
        for key, moments in other.moments.items():
            self.moments[key].merge(moments)
        for lengths, more in zip(self.lengths, other.lengths, strict=True):
            lengths.update(more)
        self.records += other.records


def simulate(plan: Plan, workers: int = 1, advance: Callable[[int], None] | None = None) -> Simulation:
    """The result is the same for any number of workers. `advance` is told how many more games are done."""
    size = min(max(plan.games // _BATCHES, _BATCH_SIZES[0]), _BATCH_SIZES[1])
    numbers = range(1, plan.games + 1)
    batches = [numbers[start : start + size] for start in range(0, plan.games, size)]
    totals = _Totals(plan)
    with closing(share_out(partial(_play_batch, plan), batches, workers)) as results:
        for batch, result in zip(batches, results, strict=True):
            totals.merge(result)
            if advance:
                advance(len(batch))
    return Simulation(plan, _figures(plan, totals.moments), totals.lengths, totals.records)


def _play_batch(plan: Plan, numbers: range) -> _Totals:
    totals = _Totals(plan)
    for number in numbers:
        if is_abandoned():
            break
        games = [play_numbered_game(plan, rules, number) for rules in plan.rulesets]
        tallies = [tally(game, plan.bots) for game in games]
        for key in set().union(*tallies):
            totals.moments[key].add_game(*((counts[key][0], counts[key][1]) for counts in tallies))
        for game, lengths in zip(games, totals.lengths, strict=True):
            lengths[len(game.hands)] += 1
        for game, header in zip(games, plan.headers, strict=False):
            tags = {RECORD_TAG: f"seed {plan.seed}, game {number}"}
            totals.records.append(write_record(record_game(game.opening, game.hands, header, tags)))
    return totals


def _figures(plan: Plan, moments: dict[Key, Moments]) -> list[Figure]:
    comparisons = sum(sums.comparable for sums in moments.values())
    figures = []
    for metric, subject in sorted(moments, key=partial(_place, plan)):
        sums, share = moments[metric, subject], METRICS[metric].share
        estimates = tuple(sums.estimate(which, share) for which in range(len(plan.rulesets)))
        if any(estimates):
            difference = sums.difference(share, comparisons)
            figures.append(Figure(metric, subject, estimates, difference, _even_share(plan, metric, subject)))
    return figures


def _place(plan: Plan, key: Key) -> tuple[int, int, int]:
    """By section, then in the ruleset's own order of bets and calls."""
    name, subject = key
    metric = METRICS[name]
    subjects = [(None, ""), *(("bot", bot) for bot in plan.bots)]
    for rules in plan.rulesets:
        subjects += [("special", special.name) for special in rules.special_hands]
        for bet in rules.bets:
            subjects += [*(("call", call.name) for call in bet.calls), ("bet", bet.name)]
    sections = [other.section for other in METRICS.values()]
    return sections.index(metric.section), subjects.index((metric.about, subject)), list(METRICS).index(name)


def _even_share(plan: Plan, metric: str, subject: str) -> float | None:
    if metric == "wins":
        return sum(bot == subject for bot in plan.bots) / len(plan.bots)
    # Solo players drop out as the game goes on, so a hand has no fixed number of sides.
    if metric == "first_mano_wins" or (METRICS[metric].section == "mano" and not plan.solo):
        return 1 / len(plan.bots)
    return None

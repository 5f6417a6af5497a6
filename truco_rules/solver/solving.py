"""Solving a ruleset and measuring the result."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from threadpoolctl import threadpool_limits

from truco_rules.ruleset.model import Ruleset
from truco_rules.solver.exploitability import exploitability
from truco_rules.solver.findings import Findings
from truco_rules.solver.guide import Guide
from truco_rules.solver.habits import Habits
from truco_rules.solver.scope import obstacle, unsolvable
from truco_rules.solver.self_play import self_play
from truco_rules.solver.solution import Solved
from truco_rules.solver.training import ROUNDS, train

STEPS: Final = ROUNDS + 2
_HANDS_PLAYED: Final = 60_000
_HANDS_ANSWERED: Final = 1_000


def solve(
    rules: Ruleset, deals: int, workers: int, seed: int = 0, advance: Callable[[int], None] = lambda steps: None
) -> Solved:
    """`advance` is told of each of `STEPS`. With one worker, the same seed gives the same solution."""
    if reason := obstacle(rules):
        raise unsolvable(rules, reason)
    began, cpu_began = time.perf_counter(), time.process_time()
    # Leaving `map` early cancels its tasks, so an interrupt waits only for those that have started.
    with threadpool_limits(1), ThreadPoolExecutor(workers) as pool:
        solution = train(rules, deals, seed, pool, advance)
        guide = Guide(rules, solution)
        played = list(self_play(guide, min(_HANDS_PLAYED, deals // 20), seed))
        habits = Habits(guide, played)
        advance(1)
        gained = exploitability(guide, played, min(_HANDS_ANSWERED, max(200, deals // 10_000)), pool)
        advance(1)
    findings = Findings(
        float(solution.chances[0]),
        habits.mano_points(),
        len(played),
        sum(hand.after >= guide.scores.won for hand in played),
        habits.calls(),
        habits.charts(),
        gained,
        deals,
        sum(len(hand.endings) for hand in solution.hands),
        sum(len(hand.side_strategy) for hand in solution.hands if len(hand.side.actor) > 1),
        max(hand.side.ladder for hand in solution.hands),
        time.perf_counter() - began,
        time.process_time() - cpu_began,
    )
    return Solved(solution, findings)

"""A solved ruleset."""

from typing import NamedTuple

from truco_rules.solver.arrays import Floats, Ints
from truco_rules.solver.findings import Findings
from truco_rules.solver.holdings import Holdings
from truco_rules.solver.side_tree import SideGame
from truco_rules.solver.trick_tree import TrickGame


class SolvedHand(NamedTuple):
    """One kind of hand: the ordinary one, or a special one."""

    side: SideGame
    column: Ints  # by score
    side_strategy: Ints  # by column, node, tier and counts: the chance of the option that leads to that node
    tricks: TrickGame
    lane: Ints  # by score
    trick_strategy: Ints  # by lane and row; empty for a hand played blind
    endings: Floats  # by lane, the mano's tier, the pie's tier and ending: its chance


class Solution(NamedTuple):
    holdings: Holdings
    tier: Ints  # by hand
    kind: Ints  # by score, its place in `hands`
    hands: list[SolvedHand]
    chances: Floats  # by score, the mano's chance of winning the game


class Solved(NamedTuple):
    solution: Solution
    findings: Findings

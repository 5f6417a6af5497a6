"""What a solution tells: the figures that are kept with it, and the worth of an action."""

from typing import NamedTuple

from truco_rules.engine.actions import Action


class Worth(NamedTuple):
    action: Action | None  # None is to wait, where it is not the seat's turn
    chance: float  # of winning the game, with best play from there
    share: float  # how often good play takes it


class Estimate(NamedTuple):
    value: float
    margin: float  # half of a 95% interval


class Exploitability(NamedTuple):
    """What a best response gains, in points a hand, averaged over the two seats."""

    gain: Estimate
    in_side_bets: float  # the part that comes from the side bets
    point: float  # what a point adds to the chance of winning, on average
    hands: int


class CallUse(NamedTuple):
    """In how many hands a call was made, and of those, how often it was not declined and how often it was a bluff."""

    call: str
    made: int
    answered: int
    accepted: int
    bluffs: int


class Chart(NamedTuple):
    """What is said in one kind of spot, early in the game."""

    bet: str
    when: int  # the seat, for a side bet; else how many tricks are over
    facing: str  # the call to be answered, if any
    rows: list[tuple[str, dict[str, int]]]  # for each count or strength, how often each thing was said


class Findings(NamedTuple):
    mano_wins: float
    mano_points: Estimate  # a hand, less the pie's
    hands: int
    games: int
    calls: list[CallUse]
    charts: list[Chart]
    exploitability: Exploitability
    deals: int
    trick_scores: int  # how many strategies there are for the tricks, each for some of the scores
    side_scores: int
    ladder: int
    seconds: float
    cpu_seconds: float

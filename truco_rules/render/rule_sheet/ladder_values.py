"""What each run of calls is worth whatever the score: as amounts, where the engine gives numbers for one deal."""

from typing import NamedTuple

from truco_rules.engine.stakes import accepted_terms, declined_terms
from truco_rules.ruleset.model import Amount, Bet, Call

_MOST_RUNS = 16


class Run(NamedTuple):
    calls: tuple[Call, ...]
    accepted: Amount
    declined: Amount


def in_ladder_order(bet: Bet) -> list[Call]:
    """The calls that raise the stake. One added by a later file may belong in the middle."""
    raises = [call for call in bet.calls if call.role == "bet"]
    ordered = [call for call in raises if call.opens]
    for earlier in ordered:
        ordered += [call for call in raises if earlier.name in call.after and call not in ordered]
    return ordered


def runs_of(bet: Bet) -> list[Run]:
    """Every run of calls that the bet allows, shortest first. Empty if there are too many to list."""
    raises = in_ladder_order(bet)
    runs: list[tuple[Call, ...]] = [(call,) for call in raises if call.opens]
    for run in runs:
        if len(runs) > _MOST_RUNS or run[-1].free:
            return []
        if len(run) < bet.max_calls:
            runs += [(*run, call) for call in raises if run[-1].name in call.after and run.count(call) < call.times]
    return [
        Run(run, _summed(accepted_terms(bet.base, run)), _summed(declined_terms(bet, bet.base, run))) for run in runs
    ]


def _summed(parts: list[Amount]) -> Amount:
    """With the plain numbers added together."""
    fixed = sum(part for part in parts if isinstance(part, int))
    terms = [part for part in parts if not isinstance(part, int)] + [fixed] * bool(fixed)
    return {"sum": terms} if len(terms) > 1 else terms[0] if terms else 0

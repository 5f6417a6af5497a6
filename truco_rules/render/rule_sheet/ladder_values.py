"""What each run of calls is worth whatever the score: as amounts, where the engine gives numbers for one deal."""

from typing import NamedTuple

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
    return [Run(run, _accepted(bet, run), _declined(bet, run)) for run in runs]


def _accepted(bet: Bet, run: tuple[Call, ...]) -> Amount:
    parts: list[Amount] = [bet.base]
    for call in run:
        parts = [*parts, call.amount] if call.adds else [call.amount]
    parts.append(run[-1].plus)
    fixed = sum(part for part in parts if isinstance(part, int))
    terms = [part for part in parts if not isinstance(part, int)] + [fixed] * bool(fixed)
    return {"sum": terms} if len(terms) > 1 else terms[0] if terms else 0


def _declined(bet: Bet, run: tuple[Call, ...]) -> Amount:
    if run[-1].declined is not None:
        return run[-1].declined
    if len(run) == 1:
        return bet.opening_declined
    return _accepted(bet, run[:-1]) if run[-2].raise_declined is None else run[-2].raise_declined

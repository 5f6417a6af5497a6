"""A simulation for programs. Keys may be added, but never changed: see docs/simulation.md."""

from typing import Any

from truco_rules.designer.simulation.intervals import CONFIDENCE, Difference, Estimate
from truco_rules.designer.simulation.plan import Plan
from truco_rules.designer.simulation.run import Figure, Simulation
from truco_rules.designer.simulation.wording import full_label

_DIGITS = 6


def simulation_to_dict(simulation: Simulation, lang: str) -> dict[str, Any]:
    plan = simulation.plan
    return {
        "rulesets": [rules.name for rules in plan.rulesets],
        "games": plan.games,
        "seed": plan.seed,
        "players": plan.players,
        "solo": plan.solo,
        "bots": list(plan.bots),
        "confidence": CONFIDENCE,
        "figures": [_figure(plan, figure, lang) for figure in simulation.figures],
        "lengths": [
            [{"hands": hands, "games": games} for hands, games in sorted(lengths.items())]
            for lengths in simulation.lengths
        ],
    }


def _figure(plan: Plan, figure: Figure, lang: str) -> dict[str, Any]:
    difference = figure.difference
    return {
        "metric": figure.metric,
        "subject": figure.subject or None,
        "text": full_label(plan, figure).text(lang),
        "kind": "share" if figure.share else "mean",
        "even": figure.even and round(figure.even, _DIGITS),
        "results": [
            result and {**_with_interval(result), "count": result.total, "out_of": result.out_of}
            for result in figure.estimates
        ],
        "difference": difference and {**_with_interval(difference), "real": difference.real},
    }


def _with_interval(result: Estimate | Difference) -> dict[str, Any]:
    return {
        "value": round(result.value, _DIGITS),
        "interval": result.interval and [round(bound, _DIGITS) for bound in result.interval],
    }

"""A simulation in words, for the terminal and the page alike."""

from itertools import groupby
from typing import NamedTuple

from truco_rules.bots.settings import settings_of
from truco_rules.designer.diff import Contrast, contrasts
from truco_rules.designer.simulation.intervals import FEWEST_GAMES_TO_COMPARE, Difference, Estimate
from truco_rules.designer.simulation.plan import Plan
from truco_rules.designer.simulation.run import Figure, Simulation
from truco_rules.messages import Message, catalogue, say
from truco_rules.play.game import MOST_HANDS, MOST_IDLE_HANDS
from truco_rules.ruleset.differences import differences

NO_FIGURE = "–"
# With fewer, a rule that changes only the odd game may change too few for its effect to be sized.
GAMES_TO_COMPARE_WELL = 200
_MOST_SETTINGS = 8


class FigureGroup(NamedTuple):
    name: str
    title: Message
    figures: list[Figure]


class Cell(NamedTuple):
    value: str
    interval: str


def sections(simulation: Simulation) -> list[FigureGroup]:
    """Unfinished games are mentioned only if there were any."""
    shown = [figure for figure in simulation.figures if figure.metric != "unfinished" or _occurs(figure)]
    return [
        FigureGroup(name, say(f"simulate.section-{name}", stakes=_stakes(simulation.plan)), list(figures))
        for name, figures in groupby(shown, lambda figure: figure.section)
    ]


def _occurs(figure: Figure) -> bool:
    return any(estimate and estimate.total for estimate in figure.estimates)


def _stakes(plan: Plan) -> Message:
    kinds = {"chips" if rules.chips else "points" for rules in plan.rulesets}
    return say(f"simulate.stakes-{kinds.pop() if len(kinds) == 1 else 'both'}")


def names(plan: Plan) -> list[str]:
    """Two rulesets of one name are told apart by number."""
    own = [rules.name for rules in plan.rulesets]
    return own if len(set(own)) == len(own) else [f"{name} ({number})" for number, name in enumerate(own, 1)]


def title(plan: Plan) -> Message:
    first, *second = names(plan)
    return say("simulate.title-versus", a=first, b=second[0]) if second else say("simulate.title", ruleset=first)


def setting(plan: Plan) -> list[Message]:
    """What was played, and by whom."""
    table = "solo" if plan.solo else "teams" if plan.players > 2 else "two"
    bots = "one-bot" if len(set(plan.bots)) == 1 else "bots-by-seat" if plan.solo else "two-bots"
    return [
        say("simulate.games-versus" if len(plan.rulesets) > 1 else "simulate.games", n=plan.games, seed=plan.seed),
        say(f"simulate.table-{table}", players=plan.players),
        say(f"simulate.{bots}", bots=plan.bots, first=plan.bots[0], second=plan.bots[1]),
    ]


def changed_rules(plan: Plan) -> list[Contrast]:
    """What the two rulesets say differently, as `rules diff` tells it, less what merely follows from it."""
    return [contrast for contrast in contrasts(*plan.rulesets) if contrast.keys] if len(plan.rulesets) > 1 else []


def changed_settings(plan: Plan) -> Message:
    keys = [difference.key for difference in differences(*plan.rulesets)]
    shown = keys[:_MOST_SETTINGS] + ["…"] * (len(keys) > _MOST_SETTINGS)
    return say("simulate.settings-differ" if keys else "simulate.settings-same", n=len(keys), keys=shown)


def label(plan: Plan, figure: Figure) -> Message:
    """The figure's name under its section's title."""
    key = figure.metric.replace("_", "-")
    return say(f"simulate.{key}", subject=figure.subject, stakes=_stakes(plan))


def full_label(plan: Plan, figure: Figure) -> Message:
    """The figure's name on its own."""
    return say(f"simulate.alone-{figure.section}", label=label(plan, figure), stakes=_stakes(plan))


def number(value: float, places: int, lang: str, signed: bool = False) -> str:
    """Something that happened is never rounded to nothing."""
    if value and not round(value, places):
        places += 1 + (not round(value, places + 1))
    text = f"{value:{'+' if signed and value else ''}.{places}f}"
    return text.replace(".", catalogue("simulate", lang)["decimal-mark"])


def cell(figure: Figure, result: Estimate | Difference | None, lang: str) -> Cell:
    """Shares are in percent, and their differences in percentage points."""
    if result is None:
        return Cell(NO_FIGURE, "")
    small = all(estimate.value < 10 for estimate in figure.estimates if estimate)
    scale, places = (100, 1) if figure.share else (1, 2 if small else 1)
    signed = isinstance(result, Difference)
    value = number(result.value * scale, places, lang, signed) + ("%" if figure.share and not signed else "")
    if result.interval is None:
        return Cell(value, "")
    low, high = (number(round(bound * scale, places + 2), places, lang, signed) for bound in result.interval)
    return Cell(
        value, say("simulate.signed-interval" if signed else "simulate.interval", low=low, high=high).text(lang)
    )


def verdict(simulation: Simulation) -> Message:
    """How many differences are real."""
    compared = [figure.difference for figure in simulation.figures if figure.difference]
    real = sum(difference.real for difference in compared)
    key = "real-some" if real else "real-none" if compared else "real-too-few"
    return say(f"simulate.{key}", n=real, compared=len(compared), fewest=FEWEST_GAMES_TO_COMPARE)


def real_differences(simulation: Simulation, lang: str) -> list[Message]:
    plan, (a, b) = simulation.plan, names(simulation.plan)
    return [
        say(
            "simulate.real-difference",
            figure=full_label(plan, figure),
            a=a,
            b=b,
            first=cell(figure, figure.estimates[0], lang).value,
            second=cell(figure, figure.estimates[1], lang).value,
        )
        for figure in simulation.figures
        if figure.real
    ]


def notes(simulation: Simulation) -> list[Message]:
    """How to read the figures."""
    plan, rulesets = simulation.plan, simulation.plan.rulesets
    occurring = {figure.metric for figure in simulation.figures if _occurs(figure)}
    thresholds = [settings_of(rules) for rules in rulesets]
    applies = {
        "intervals": True,
        "differences": len(rulesets) > 1,
        "few-games": len(rulesets) > 1 and plan.games < GAMES_TO_COMPARE_WELL,
        "missing": not all(all(figure.estimates) for figure in simulation.figures),
        "bluffs": "bluffs" in occurring,
        "comebacks-points": not all(rules.chips for rules in rulesets),
        "comebacks-chips": any(rules.chips for rules in rulesets),
        "duels": "duels" in occurring,
        "unfinished": "unfinished" in occurring,
        "thresholds": "house" in plan.bots and thresholds[0] != thresholds[-1],
        "bots": True,
    }
    bounds = {"most": MOST_HANDS, "idle": MOST_IDLE_HANDS, "enough": GAMES_TO_COMPARE_WELL}
    return [say(f"simulate.note-{key}", **bounds) for key in applies if applies[key]]

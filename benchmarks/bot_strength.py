"""How the shipped bots fare against simple exploiters and each other, and whether the price of a call moves them."""

import tempfile
from pathlib import Path

from figures import Figure

from truco_rules import Game, HouseBot, Ruleset, load_ruleset
from truco_rules.designer.simulation import run
from truco_rules.designer.simulation.plan import make_plan
from truco_rules.designer.simulation.wording import cell
from truco_rules.workers import usable_cores

GAMES = 2_000
EXAMPLES = Path(__file__).parent.parent / "examples" / "bots"
EXPLOITERS = {"AlwaysCall": "always_call.py", "NeverLook": "never_look.py", "Poacher": "poacher.py"}
MOST_AGAINST = {("NeverLook", "house"): 0.4} | {(name, "expert"): 0.45 for name in EXPLOITERS}
DEARER = """
extends: mano-a-mano
bets: {truco: {calls: {truco: {worth: 5}, retruco: {worth: 6}, vale-cuatro: {worth: 7}}}}
"""


def _played(rulesets: list[Ruleset], *bots: str) -> dict[tuple[str, str], run.Figure]:
    seated = [f"{EXAMPLES / EXPLOITERS[bot]}:{bot}" if bot in EXPLOITERS else bot for bot in bots]
    figures = run.simulate(make_plan(rulesets, GAMES, 1, seated), usable_cores()).figures
    return {(figure.metric, figure.subject): figure for figure in figures}


def _share(figure: run.Figure, ruleset: int = 0) -> tuple[float, str]:
    estimate = figure.estimates[ruleset]
    assert estimate
    return estimate.value, " ".join(cell(figure, estimate, "en"))


def match(rules: Ruleset, bot: str, rival: str) -> Figure:
    what = f"Games won by `{bot}` against `{rival}`"
    share, text = _share(_played([rules], bot, rival)["wins", bot])
    if most := MOST_AGAINST.get((bot, rival)):
        return Figure(what, text, f"under {most:.0%}", share < most)
    return Figure(what, text, "60% or more", share >= 0.6) if bot == "expert" else Figure(what, text)


def _prices(rules: Ruleset) -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "dearer.yaml")
        path.write_text(DEARER)
        played = _played([rules, load_ruleset(str(path))], "house")
    bluffs, text = _share(played["bluffs", "house"])
    figures = [Figure("Hands in which `house` bluffs", text, "about 1 in 7", 1 / 8 < bluffs < 1 / 6)]
    for metric, subject in (("called", "truco"), ("declined", "truco"), ("called", "retruco"), ("bluffs", "house")):
        figure = played[metric, subject]
        change = f"{_share(figure)[0]:.1%} to {_share(figure, 1)[0]:.1%}"
        figures.append(Figure(f"`house`, truco worth 2 then 5: {metric} {subject}", change, "differs", figure.real))
    return figures


def _least_count_called(rules: Ruleset) -> Figure:
    called, passed = [], []
    for seed in range(GAMES):
        game = Game(rules, ["A", "B"], seed=seed)
        game.deal()
        turn = game.turn("A")
        (called if HouseBot().choose(turn).bet == "envido" else passed).append(turn.counts["envido"])
    return Figure("Least count at which `house` calls envido", str(min(called)), "27", max(passed) < min(called) == 27)


def measure() -> list[Figure]:
    rules = load_ruleset("mano-a-mano")
    pairs = [(bot, "house") for bot in (*EXPLOITERS, "steady", "random")]
    return [*(match(rules, *pair) for pair in pairs), *_prices(rules), _least_count_called(rules)]

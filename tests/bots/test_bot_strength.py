"""The house bot wins. docs/simulation.md has the same figures from more games."""

import pytest

from support import ROOT
from truco_rules import load_ruleset
from truco_rules.designer.simulation.plan import make_plan
from truco_rules.designer.simulation.run import simulate
from truco_rules.ruleset import builtin_names

# Where games are short or luck counts for more, it takes more of them to tell.
GAMES = {
    "argentino-flor": 40,
    "catalan": 80,
    "mineiro": 80,
    "paulista": 60,
    "put": 60,
    "sueca": 40,
    "whist": 40,
    "uruguayo": 30,
}


def house_figure(metric, name, rival, games):
    figures = simulate(make_plan([load_ruleset(name)], games, 1, ["house", rival])).figures
    return next(figure.estimates[0] for figure in figures if (figure.metric, figure.subject) == (metric, "house"))


@pytest.mark.parametrize(("rival", "least"), [("steady", 0.6), ("random", 0.75)])
def test_house_reaches_its_mark_in_mano_a_mano(rival, least):
    assert house_figure("wins", "mano-a-mano", rival, 60).interval[0] > least


@pytest.mark.parametrize("rival", ["steady", "random"])
@pytest.mark.parametrize("name", [name for name in builtin_names() if name != "mano-a-mano"])
def test_house_clearly_wins_in_every_ruleset(name, rival):
    assert house_figure("wins", name, rival, GAMES.get(name, 20)).interval[0] > 0.5


@pytest.mark.parametrize("rival", ["always_call.py:AlwaysCall", "never_look.py:NeverLook"])
def test_house_beats_a_rival_who_always_bets(rival):
    assert house_figure("wins", "mano-a-mano", f"{ROOT}/examples/bots/{rival}", 150).interval[0] > 0.5


def test_house_bluffs_in_about_one_hand_in_seven():
    low, high = house_figure("bluffs", "mano-a-mano", "house", 120).interval
    assert 1 / 8.5 < low < high < 1 / 6

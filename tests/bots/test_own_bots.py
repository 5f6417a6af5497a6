"""Users' bots: what they see, and what they are told when they go wrong."""

import json
import multiprocessing
import time
from pathlib import Path
from textwrap import dedent

import pytest

from support import ROOT, TABLES, run
from truco_rules import (
    Game,
    HouseBot,
    IllegalActionError,
    RandomBot,
    SteadyBot,
    load_ruleset,
    parse_records,
    referee,
    workers,
)
from truco_rules.designer.simulation.plan import make_plan
from truco_rules.designer.simulation.run import simulate

ANYTHING = """
    class Any:
        def choose(self, turn):
            assert turn.view and turn.strength and turn.calls and turn.counts is not None and turn.trick is not None
            move = turn.random.choice(turn.legal)
            amounts = move.amounts
            return move.text.replace(str(amounts[0]), str(turn.random.choice(amounts))) if amounts else move

        def interject(self, turn):
            return self.choose(turn) if turn.random.random() < 0.1 else None
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(ROOT / "tests")  # so that the bots' folders are taken off the path again


def simulated(source, bots="my.py:Any,house", *options, rules="mano-a-mano"):
    Path("my.py").write_text(dedent(source).lstrip())
    return run("simulate", rules, "--bots", bots, "--games", 2, "--workers", 1, *options)


def dealt():
    game = Game(load_ruleset("mano-a-mano"), ["Ana", "Beto"], score=(3, 5), seed=1)
    game.deal({"Ana": "7o 6o 4e", "Beto": "1e 12c 5b"})
    return game


def test_a_turn_is_in_the_words_of_the_game():
    game = dealt()
    game.play("Ana", "6o")
    game.play("Beto", "truco")
    turn = game.turn("Ana")
    assert (turn.view, turn.legal) == (game.view("Ana"), game.legal("Ana"))
    assert (turn.player, turn.mano, turn.sides) == ("Ana", "Ana", {"Ana": 0, "Beto": 1})
    assert (turn.score, turn.target, turn.counts) == ((3, 5), 15, {"envido": 33})
    assert (turn.trick, turn.calls) == ((("Ana", "6o"),), {"truco": ("Beto",), "envido": ()})
    assert turn.strength["1e"] > turn.strength["3o"] == turn.strength["3c"] > turn.strength["4e"]
    assert [(move.text, move.kind, move.bet) for move in turn.legal] == [
        ("retruco", "call", "truco"),
        ("quiero", "accept", "truco"),
        ("no quiero", "decline", "truco"),
        ("mazo", "leave", None),
    ]


def test_no_hidden_card_is_in_a_turn_even_privately():
    one, other = dealt(), Game(load_ruleset("mano-a-mano"), ["Ana", "Beto"], score=(3, 5))
    other.deal({"Ana": "7o 6o 4e", "Beto": "3c 2c 7b"})
    seen = [repr(vars(game.turn("Ana")) | {"random": None}) for game in (one, other)]
    assert seen[0] == seen[1]


def test_there_is_no_turn_between_hands():
    with pytest.raises(IllegalActionError):
        Game(load_ruleset("put"), ["Ana", "Beto"]).turn("Ana")


def test_the_shipped_bots_play_a_game_of_the_api():
    game = Game(load_ruleset("argentino-flor"), ["A", "B", "C", "D"], seed=2)
    bots = dict(zip("ABCD", (HouseBot(), SteadyBot(), HouseBot(), RandomBot()), strict=True))
    while game.winner is None:
        game.deal()
        while game.to_act:
            game.play(game.to_act[0], bots[game.to_act[0]].choose(game.turn(game.to_act[0])))
    assert referee(game.record()).winner == game.winner


@pytest.mark.parametrize("rules", ["argentino-flor", "tricky-poker"])
@pytest.mark.parametrize("name", ["House", "Random"])
def test_an_exported_bot_plays_as_the_one_of_its_name(name, rules):
    exported = simulated(f"from truco_rules import {name}Bot", f"my.py:{name}Bot", "--record", "-", rules=rules)
    assert (
        exported.stdout.replace(f"{name}Bot", name.lower()) == simulated("", name, "--record", "-", rules=rules).stdout
    )


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_whatever_is_legal_can_be_played_and_referees_clean(name, players, solo):
    options = ("--games", 1, "--record", "-", "--players", players, *["--solo"] * solo)
    (record,) = parse_records(simulated(ANYTHING, "my.py:Any", *options, rules=name).stdout)
    assert referee(record).status == "clean"


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods()[:2])
def test_workers_load_the_bot_and_play_the_same_games(method, monkeypatch):
    monkeypatch.setattr(multiprocessing, "get_context", lambda _=None, get=multiprocessing.get_context: get(method))
    Path("my.py").write_text(dedent(ANYTHING))
    bots = ["my.py:Any", f"{ROOT}/examples/bots/poacher.py:Poacher"]
    plan = make_plan([load_ruleset("mano-a-mano")], 10, 1, bots)
    assert simulate(plan, 2).figures == simulate(plan, 1).figures


def test_a_bot_may_print_import_its_neighbour_and_share_a_name():
    Path("neighbour.py").write_text("class Any:\n    def choose(self, turn):\n        return turn.legal[0]\n")
    source = "import neighbour\nprint('loaded')\nclass Any(neighbour.Any): pass"
    result = simulated(source, "my.py:Any,neighbour.py:Any", "--json")
    assert json.loads(result.stdout)["bots"] == ["my.py:Any", "neighbour.py:Any"] and "loaded" in result.stderr


def choosing(body):
    return f"class Any:\n    def choose(self, turn):\n        {body}\n"


@pytest.mark.parametrize(
    ("source", "bots", "told"),
    [
        ("", "my.py", "as in my.py:MyBot"),
        ("", "my:Any", "as in my.py:MyBot"),
        ("", "other.py:Any", "other.py"),
        (ANYTHING, "my.py:any", "my.py has no class any. Choose Any."),
        ("class Any: pass", "my.py:Any", "no class Any with a choose(self, turn) method"),
        ("x = 1\nclass Any(:", "my.py:Any", "my.py:2:11: The bot Any failed. SyntaxError"),
        ("import no_such_thing", "my.py:Any", "my.py:1:1: The bot Any failed. ModuleNotFoundError"),
        (choosing("pass") + "    def __init__(self, level): pass", "my.py:Any", "argument: 'level'"),
        (choosing("return turn.legal[99]"), "my.py:Any", "my.py:3:9: The bot Any failed. IndexError"),
        (choosing("raise SystemExit(0)"), "my.py:Any", "SystemExit"),
        (choosing("pass"), "my.py:Any", "answered None, which is not a legal move. It could choose"),
        (
            choosing("return 'quiero'"),
            "my.py:Any",
            "truco, envido or mazo.\nThat was in hand 1 of game 1 of mano-a-mano",
        ),
        (choosing("return ''"), "my.py:Any", "answered ''"),
        (choosing("return '\\x1b[2J; 7o'"), "my.py:Any", "not a legal move"),
        (choosing("return turn.legal"), "my.py:Any", "not a legal move"),
    ],
)
def test_a_faulty_bot_gets_a_clear_error(source, bots, told):
    result = simulated(source, bots)
    assert (result.exit_code, result.stdout) == (2, "") and told in result.stderr


def test_a_fault_in_a_worker_is_told_in_the_same_way():
    result = simulated(choosing("return 1 / 0"), "my.py:Any", "--games", 10, "--workers", 2, "--lang", "es")
    assert result.exit_code == 2 and "my.py:3:9: El bot Any falló. ZeroDivisionError" in result.stderr


@pytest.mark.skipif(multiprocessing.get_all_start_methods()[0] != "fork", reason="shortens the workers' wait")
def test_a_worker_that_never_returns_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_TO_STOP", 0.1)
    results = workers.share_out(time.sleep, [0.2, 3600], 2)
    next(results)
    results.close()
    assert not multiprocessing.active_children()

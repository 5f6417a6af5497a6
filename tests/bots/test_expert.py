"""The expert plays the stored strategy, wherever a bot may sit."""

import json
from contextlib import closing
from random import Random

import pytest
from small_games import BRAZILIAN, FLOWERY, SHORT, stored
from web.harness import open_lobby, serving

from support import opening, run
from truco_rules import ExpertBot, Game, TrucoError, load_ruleset
from truco_rules.bots import make_bot
from truco_rules.bots.turns import next_action
from truco_rules.play.game import play_game
from truco_rules.web.settings import Settings


@pytest.mark.parametrize("text", [SHORT, BRAZILIAN, FLOWERY], ids=["short", "brazilian", "flowery"])
def test_it_has_a_legal_answer_of_its_own_to_anything_and_wins(text, tmp_path, monkeypatch):
    rules, random = stored(text, tmp_path, monkeypatch), Random(0)
    bots = [make_bot(name, rules, random) for name in ("expert", "random")]
    stand_in = bots[0]._stand_in.choose

    def only_when_blind(view, seat, legal):
        assert view.deal.setup.special.blind
        return stand_in(view, seat, legal)

    def choose(hand):
        action = next_action(hand, bots)
        assert hand.refuse(action) is None
        return action

    monkeypatch.setattr(bots[0]._stand_in, "choose", only_when_blind)
    games = [play_game(opening(rules)._replace(mano=number % 2), random, choose, 99) for number in range(150)]
    assert sum(game.scoreboard.winner == 0 for game in games) > 90


def test_it_plays_in_simulate_as_it_did_when_it_was_measured(short):
    shown = run("simulate", "short.yaml", "--bots", "expert", "--games", 150, "--workers", 1, "--record", "-").stdout
    found = json.loads(run("solve", "short.yaml", "--deals", 10_000, "--json").stdout)["solutions"][0]
    for call in found["calls"]:
        share = shown.count(f": {call['call']}\n") / shown.count("\nhand ")
        assert share == pytest.approx(call["made"] / found["hands"], abs=0.07)


def test_a_program_can_seat_it_only_one_on_one(short):
    game = Game(short, ["Ana", "Beto"], seed=1)
    game.deal()
    assert ExpertBot().choose(game.turn("Ana")) in game.legal("Ana")
    game = Game(load_ruleset("argentino"), ["Ana", "Beto", "Caro", "Dani"], seed=1)
    game.deal()
    with pytest.raises(TrucoError, match="one on one"):
        ExpertBot().choose(game.turn("Ana"))


def test_it_plays_at_the_terminal_where_a_hint_gives_each_action(short):
    shown = run("play", "short.yaml", "--bot", "expert", "--seed", 1, stdin="hint\n1\n" * 40).stdout
    assert "Chance of the game: " in shown and "How often good play does each: " in shown


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["mano-a-mano"], "truco solve"),
        (["argentino", "--players", 4], "only one on one"),
        (["tricky-poker"], "played for chips"),
    ],
)
def test_where_it_cannot_play_it_says_why(short, options, why):
    for command, option in (("play", "--bot"), ("simulate", "--bots")):
        result = run(command, *options, option, "expert")
        assert (result.exit_code, why in result.stderr) == (2, True)


def test_the_web_table_offers_it_only_where_there_is_a_solution(short, tmp_path):
    with serving(tmp_path / "data", [short]) as site:
        menu = site.http.get("/api/menu").json()
        assert [each["name"] for each in menu["rulesets"] if each["solved"]] == ["short"]
        assert "truco solve" in site.create(ruleset="put", bot="expert").text
        assert site.create(ruleset="short", bot="expert").status_code == 201
    for file in (tmp_path / "cache").iterdir():
        file.unlink()
    with closing((lobby := open_lobby(tmp_path / "data", Settings(), [short])).store):
        assert len(lobby.hosts) == 1

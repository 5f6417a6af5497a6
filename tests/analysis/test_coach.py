"""Advice with a solution, and figures that are right without one."""

import json
from random import Random

import pytest
from analysis.positions import decisions, record
from small_games import BRAZILIAN, FLOWERY, SHORT, stored

from support import opening, run
from truco_rules.analysis.coach import Coach
from truco_rules.analysis.knowledge import Knowledge
from truco_rules.bots import make_bot
from truco_rules.bots.turns import next_action
from truco_rules.play.game import play_game


def last(*args, **settings):
    *_, decision = decisions(*args, **settings).values()
    return decision


def test_a_call_gets_how_often_the_caller_must_be_bluffing():
    outlook = last("mano-a-mano", "deal Beto: 4b 12b 5c\nAna: envido; Beto: quiero").outlook
    strong, bluff, needed, _ = outlook.bluffing
    assert (strong, bluff * 2 / 3) == (0, pytest.approx(outlook.chances.counts[0].win.value))
    assert needed == pytest.approx(outlook.needed / bluff)


@pytest.mark.parametrize(
    ("players", "cards", "words"),
    [
        (2, "4b 12b 5c", "the caller must be bluffing at least 29% of the time"),
        (2, "7b 6b 5c", "pays even if the caller never bluffs"),
        (2, "10b 11e 12c", "does not pay even if the caller always bluffs"),
        (4, "7b 6b 5c", "It wins about 9"),
    ],
)
def test_the_chance_that_ignores_the_call_is_not_shown(players, cards, words):
    text = record("argentino", f"deal Beto: {cards}\nAna: envido; Beto: quiero", players)
    (line,) = (line for line in run("analyze", "-", stdin=text).stdout.splitlines() if line.startswith("Beto: quiero"))
    assert words in line and "envido " not in line


def test_the_score_moves_the_break_even():
    def needed(score):
        return last(
            "mano-a-mano", "deal Beto: 1e 4b 5c\nAna: truco; Beto: quiero", header=f"score: {score}"
        ).outlook.needed

    assert needed("0-0") == pytest.approx(0.25, abs=0.01)
    assert needed("14-9") == 0 < needed("3-13") < 0.25 < needed("13-14")


@pytest.mark.parametrize(
    ("play", "score", "error", "mark"),
    [
        ("deal Ana: 7o 6o 4e\nBeto: envido; Ana: no quiero", "0-0", "gave-up-a-win", "??"),
        ("deal Beto: 7o 6o 4e\nAna: envido; Beto: no quiero", "0-0", "too-timid", "?"),
        ("deal Beto: 7o 1o 4e\nAna: envido; Beto: no quiero", "0-0", None, ""),
        ("deal Ana: 1e 1b 7e\nAna: 7e; Beto: truco; Ana: no quiero", "0-0", "gave-up-a-win", "??"),
        ("deal Ana: 1e 1b 7e\nAna: mazo", "0-0", "gave-up-a-win", "??"),
        ("deal Beto: 3e 2b 4o\nAna: truco; Beto: no quiero", "14-0", "gave-up-the-game", "??"),
        ("deal Beto: 3e 2b 4o\nAna: truco; Beto: no quiero", "13-0", None, ""),
        ("deal Ana: 3e 2b 4o\nAna: mazo", "0-14", "gave-up-the-game", "??"),
        ("deal Beto: 10b 11e 12c\nAna: envido; Beto: quiero", "0-0", "accepted-a-loss", "??"),
        ("deal Beto: 10b 11e 12c\nAna: envido; Beto: quiero", "14-0", None, ""),
        ("deal Beto: 4b 4e 4c\nAna: 3o; Beto: 4b; Ana: truco; Beto: quiero", "0-0", None, ""),
        ("deal Beto: 7o 6o 4e\nAna: 3b; Beto: 4e; Ana: 2c; Beto: 6o", "0-0", "lost-at-once", "??"),
        ("deal Beto: 5o 6o 4e\nAna: 3b; Beto: 4e; Ana: 2c; Beto: 6o", "0-0", None, ""),
    ],
)
def test_what_is_wrong_whatever_the_others_hold(play, score, error, mark):
    merit = last("mano-a-mano", play, header=f"score: {score}").merit
    assert (merit.error, merit.mark) == (error, mark)


def test_a_card_gets_the_chance_after_it():
    decision = last("mano-a-mano", "deal Beto: 7o 6o 4e\nAna: 3b; Beto: 4e; Ana: 2c; Beto: 6o")
    assert decision.merit.after.tricks.win.value == 0 < decision.outlook.chances.tricks.win.value


def test_a_holding_that_always_wins_ranks_first():
    assert json.loads(run("odds", "mano-a-mano", "1e", "1b", "4c", "--json").stdout)["tricks"]["rank"]["place"] == 1


def worths(decision):
    return {
        worth.action and (worth.action.call or worth.action.kind): worth.chance for worth in decision.outlook.worths
    }


def test_what_is_certain_is_worth_all_or_nothing(short):
    found = worths(last(short, "deal Beto: 1e 1b 4c\nAna: truco; Beto: no quiero", header="score: 5-4"))
    assert found == {"accept": pytest.approx(1), "decline": 0, "leave": 0}


def test_a_call_counts_as_evidence(short):
    """With nobody calling the other's count is any; at this score the envido is for the game either way."""
    decision = last(short, "deal Beto: 4b 1b 6c\nAna: envido; Beto: quiero", header="score: 4-4")
    assert worths(decision)["accept"] < decision.outlook.chances.counts[0].win.value - 0.02


def test_a_stated_count_is_evidence_for_the_tricks(short):
    """With the 4e shown, 24 can only be the 1o and the 3o, which lose; 33 may have a seven that wins."""
    play = "deal Beto: 3b 3c 4o\nAna: envido; Beto: quiero; Ana: {}; Beto: 4; Ana: 4e; Beto: 3b"
    doubtful, won = (last(short, play.format(count)).merit.worth.chance for count in (33, 24))
    assert won > doubtful + 0.1


@pytest.mark.parametrize("text", [SHORT, BRAZILIAN, FLOWERY], ids=["short", "brazilian", "flowery"])
def test_good_play_is_priced_truly_and_never_a_mistake(text, tmp_path, monkeypatch):
    rules, random, merits = stored(text, tmp_path, monkeypatch), Random(0), []
    bots = [make_bot("expert", rules, random) for _ in range(2)]

    def choose(hand):
        action, special = next_action(hand, bots), hand.state.deal.setup.special
        if not (special and special.blind) and (coach := Coach(Knowledge(hand.state, action.seat))).outlook.worths:
            legal = hand.legal(action.seat)
            assert {w.action for w in coach.outlook.worths} - {None} == {a for a in legal if not a.limit}
            merits.append(coach.merit(action))
        return action

    for _ in range(6):
        play_game(opening(rules), random, choose, 99)
    assert len(merits) > 50
    assert all(merit.worth.share and (merit.error or not merit.mark) for merit in merits)


SLIPS = "deal Ana: 7o 6o 4e\ndeal Beto: 1e 3c 4b\nBeto: envido {a secret}; Ana: no quiero {another}\nAna: 4e; Beto: 4b"


def test_a_mistake_is_marked_with_its_cost_and_the_player_keeps_the_advice(short):
    noted = run("analyze", "-", stdin=record("short.yaml", SLIPS)).stdout
    assert "Ana: no quiero ?? {another} {[odds ??] Chance of the game: quiero " in noted and "quiero was best" in noted
    assert run("analyze", "-", stdin=noted).stdout == noted
    hers, his = (run("replay", "-", "--as", name, stdin=noted).stdout for name in ("Ana", "Beto"))
    assert "no quiero ??" in hers and "Chance of the game: quiero" in hers
    assert not any(secret in hers for secret in ("1e", "3c", "secret", "another"))
    assert "??" not in his and "7o" not in his and "Chance of the game" in his


def test_a_players_leaks_are_summed_over_records(short, tmp_path):
    (tmp_path / "games").mkdir()
    for name in ("a", "b"):
        (tmp_path / "games" / f"{name}.truco").write_text(record("../short.yaml", SLIPS))
    (tmp_path / "games" / "c.truco").write_text(record("put", "").replace("Ana", "Caro"))
    found = json.loads(run("analyze", "games", "--as", "ana", "--json").stdout)
    assert (found["player"], found["matches"], found["analysed"]) == ("Ana", 2, 4)
    cost = pytest.approx(2 * found["worst"][0]["cost"], abs=0.001)
    assert found["habits"][0] == {"kind": "decline", "call": "envido", "times": 2, "cost": cost}
    assert "Declining envido" in run("analyze", "games", "--as", "Ana").stdout
    for options in (["--as", "Zoe"], [], ["--as", "Ana", "-o", "out.truco"]):
        assert run("analyze", "games", *options).exit_code == 2


@pytest.mark.parametrize(("ruleset", "praise"), [("short.yaml", "A sound choice."), ("argentino", "Nothing proves it")])
def test_the_quiz_grades_on_merit_not_by_the_record(short, tmp_path, ruleset, praise):
    (tmp_path / "game.truco").write_text(record(ruleset, SLIPS))
    better, same = (
        run("replay", "game.truco", "--quiz", stdin=f"{word}\nq\n").stdout for word in ("quiero", "no quiero")
    )
    assert praise in better and better.endswith("Mistakes: 0. Same as the record: 0 of 1.\n")
    assert "A mistake." in same and same.endswith("Mistakes: 1. Same as the record: 1 of 1.\n")


def test_a_hint_without_a_solution_gives_the_chance_after_each_card(short):
    shown = run("play", "paulista", "--players", 4, "--bot", "steady", "--seed", 1, stdin="hint\n").stdout
    assert "The tricks after each card: " in shown


@pytest.mark.parametrize("name", ["whist", "sueca"])
def test_no_figure_is_given_that_would_ignore_suits(short, name):
    for result in (run("odds", name, "A♠"), run("analyze", "-", stdin=record(name, "", 4))):
        assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
        assert "ignore the suits" in result.stderr
    assert "ignore the suits" in run("play", name, "--bot", "steady", stdin="hint\n").stdout

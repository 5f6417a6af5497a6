import json

import pytest
from analysis.positions import WEIGHED_TABLES

from support import run
from truco_rules import load_ruleset


def odds(*args):
    result = run("odds", *args, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_it_gives_the_count_the_rank_the_chances_and_the_method():
    text = " ".join(run("odds", "mano-a-mano", "7o", "6o", "4e").stdout.split())
    assert "Count 33 Rank 1 of 9880 holdings" in text
    assert "Wins 100% of 7770 possible deals" in text
    assert "best play with open cards" in text


def test_a_tie_goes_against_the_second_seat():
    first, second = (odds("mano-a-mano", "7o 6o 4e", "--seat", seat)["counts"][0] for seat in (1, 2))
    assert (first["count"], first["chance"], first["exact"]) == (33, 1, True)
    assert second["chance"] == pytest.approx(1 - 3 * 35 / 7770, abs=1e-6)  # the 6 and 7 of another suit, with any card


def test_cards_may_be_named_as_in_a_record():
    assert odds("argentino", "ancho de espada,", "siete de oros,", "3C") == odds("argentino", "1e", "7o", "3c")
    assert odds("paulista", "zap", "3♠", "4♦", "--turn-up", "5♥")["cards"][0] == "6♣"


@pytest.mark.parametrize(("name", "players", "solo"), WEIGHED_TABLES)
def test_every_table_has_odds(name, players, solo):
    rules = load_ruleset(name)
    cards = rules.deck.spell(rules.deck.cards[::3][: rules.hand_size + rules.turn_up]).split()
    turn_up = [word for card in cards[rules.hand_size :] for word in ("--turn-up", card)]
    table = ["--players", players, "--seat", players, *["--solo"] * solo]
    found = odds(name, *cards[: rules.hand_size], *turn_up, *table, "--samples", 2)
    tricks = found["tricks"]
    assert tricks["exact"] == (players == 2 and rules.hand_size == 3)
    assert tricks["exact"] or tricks["cases"] == 2
    assert tricks["interval"][0] <= tricks["chance"] <= tricks["interval"][1]
    assert (tricks["plain_play"] is not None) == solo == found["solo"]
    assert [count["bet"] for count in found["counts"]] == [bet.name for bet in rules.bets[1:]]


@pytest.mark.parametrize("lang", ["en", "es", "pt"])
def test_a_sample_names_its_seed_and_gives_intervals(lang):
    args = ("odds", "tricky-poker", "As Ks Qs Js 9h 9d", "--players", 3, "--samples", 20, "--lang", lang, "--seed")
    text = run(*args, 77).stdout
    assert " 77)" in text and "95%" in text
    assert text == run(*args, 77).stdout != run(*args, 78).stdout.replace(" 78)", " 77)")


@pytest.mark.parametrize(
    ("args", "problem"),
    [
        ("argentino 7o 6o", "is 3 cards, not 2"),
        ("argentino 7o 7o 4e", "7o is given twice"),
        ("argentino 7o 6o 3x", "the rank and the suit"),
        ("argentino 7o 6o 9e", "9e"),
        ("argentino 7o 6o 4e --turn-up 5c", "Leave out --turn-up"),
        ("argentino 7o 6o 4e --players 3", "2, 4 or 6 players"),
        ("argentino 7o 6o 4e --seat 3", "no seat 3"),
        ("argentino 7o 6o 4e --players 4 --solo", "Leave out --solo"),
        ("uruguayo 7o 6o 4e --turn-up 4e", "4e is given twice"),
        ("paulista zap 3♠ 4♦", "--turn-up"),
        ("mineiro 4c 3c 2c", "clubs or copas"),
        ("tricky-poker As Ks Qs Js 9h 9d --turn-up 2s", "turns up 2 cards, not 1"),
    ],
)
def test_a_bad_holding_or_table_is_explained(args, problem):
    result = run("odds", *args.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert problem in result.stderr

import json
from pathlib import Path

import pytest

from support import ROOT, run

ENVIDO = """
ruleset: argentino
players: Ana, Beto
hand
deal Beto: 6c 5c ?
Ana: envido; Beto: quiero
Ana: unknown; Beto: 6c
Ana: truco; Beto: no quiero
"""
FORGOTTEN = """
ruleset: argentino
players: Ana, Beto
hand
Ana: 4e; Beto: 3b
Beto: unknown; Ana: 2o
"""
TWO_HANDS = """
ruleset: argentino
players: Ana, Beto
hand
Ana: truco; Beto: no quiero
hand
Beto: truco; Ana: no quiero
"""


def assume(path, *statements, extra=("--json",)):
    return run("referee", path, *(part for statement in statements for part in ("--assume", statement)), *extra)


def verdict(path, *statements):
    return json.loads(assume(path, *statements).stdout)


@pytest.mark.parametrize(
    ("statement", "score"),
    [
        ("deal Ana: 7o 6o ?", [3, 0]),
        ("cartas ana: 4 de oro, 12 de basto, 1e", [1, 2]),
        ("Ana: 33; Beto: son buenas", [3, 0]),
        ("Ana: 20; Beto: 31", [1, 2]),
        ("Ana: shows 7o 6o", [3, 0]),
        ("Ana says 20, Beto says 31", [1, 2]),
        ("line 5: Beto: no quiero", [2, 0]),
        ("línea 5: Beto: no quiero", [2, 0]),
        ("depois da linha 5: Ana: 33; Beto: são boas", [3, 0]),
        ("hand 1: void", [0, 0]),
        ("result: 1-2", [1, 2]),
    ],
)
def test_testimony_settles_an_open_envido(save, statement, score):
    found = verdict(save(ENVIDO), statement)
    assert (found["status"], found["score"]) == ("clean", score)
    assert found["as_recorded"] == {"status": "undetermined", "score": [1, 0], "winner": None}


def test_the_record_is_untouched_and_keeps_its_line_numbers(save):
    path = save(ENVIDO)
    before = Path(path).read_bytes()
    found = verdict(path, "deal Ana: 7o 6o ?")
    assert found["hands"][0]["awards"][-1]["line"] == 7
    assert Path(path).read_bytes() == before


def test_cards_are_joined_to_the_records_own_if_both_can_be_true(save):
    (joined,) = verdict(save(ENVIDO), "deal Beto: 1e ? ?")["assumed"]
    assert (joined["statement"], joined["merged"]) == ("deal Beto: 1e 6c 5c", True)
    (instead,) = verdict(save(ENVIDO), "deal Beto: 1e 1b 6c")["assumed"]
    assert (instead["statement"], instead["merged"]) == ("deal Beto: 1e 1b 6c", False)
    assert instead["replaces"] == [{"line": 4, "statement": "deal Beto: 6c 5c ?"}]


def test_a_count_goes_with_its_bet_and_in_its_own_duel(save):
    path = save("""
        ruleset: argentino
        players: Ana, Beto, Caro, Dani, Eva, Fito
        score: 6-6
        hand
        Ana: truco; Beto: no quiero
        hand
        Beto: envido; Eva: quiero
        Beto: truco; Eva: no quiero
        Caro: envido; Fito: no quiero
        Caro: truco; Fito: no quiero
        Dani: truco; Ana: no quiero
    """)
    found = verdict(path, "Beto: 30; Eva: son buenas")
    assert [assumed["line"] for assumed in found["assumed"]] == [7, 7]
    assert (found["status"], found["score"]) == ("clean", [9, 10])


@pytest.mark.parametrize(
    ("statement", "tricks"), [("trick: Beto", [1, 1]), ("baza 2: Ana", [1, 0]), ("vaza 2: empate", [1, None])]
)
def test_who_took_a_trick(save, statement, tricks):
    assert verdict(save(FORGOTTEN), statement)["hands"][0]["tricks"] == tricks


def test_a_trick_that_the_record_leaves_out(save):
    assert verdict(save(FORGOTTEN), "trick 2: Ana", "trick 3: Ana")["score"] == [1, 0]


def test_the_score_and_the_target(save):
    found = verdict(save(TWO_HANDS), "tanteo: 5 a 14", "target: 15")
    assert (found["score"], found["winner"]) == ([6, 15], 1)


def test_a_poker_claim():
    found = verdict(ROOT / "examples/tricky-poker.truco", "line 13: Ana: full house")
    assert ("false-count", "Ana") in [(finding["code"], finding["player"]) for finding in found["findings"]]


def test_the_suit_letters_of_a_replaced_line_still_hold(save):
    path = save("regras: mineiro\njogadores: Ana, Beto\nmão\nAna: 3p\nBeto: 7c\n")
    assert verdict(path, "linha 4: Ana: 3♠")["hands"][0]["tricks"] == [1]


def test_testimony_that_the_cards_contradict_is_flagged():
    path = ROOT / "examples/dispute.truco"
    assert verdict(path, "deal Ana: 7o 6o ?")["clashes"] == [9]
    assert "cannot both be right. See line 9." in assume(path, "deal Ana: 7o 6o ?", extra=()).stdout
    assert verdict(path, "deal Ana: 4e 5b ?")["clashes"] == []


def test_a_short_deal_says_how_to_write_unknown_cards(save):
    assert "write ? for it" in verdict(save(ENVIDO), "deal Ana: 7o 6o")["assumed"][0]["text"]


def test_assumptions_come_first_in_the_readers_own_keywords(save):
    text = assume(save(ENVIDO), "deal Ana: 7o 6o ?", "score: 2-2", extra=("--lang", "es")).stdout
    order = ["Es un supuesto", "“cartas Ana: 7o 6o ?”", "“tanteo: 2-2”", "Ana 5, Beto 2.", "Solo con el registro"]
    assert sorted(order, key=text.index) == order


def test_a_line_picks_the_match(save):
    first, second = map(json.loads, assume(save(ENVIDO + ENVIDO), "line 13: Beto: no quiero").stdout.splitlines())
    assert "assumed" not in first
    assert second["score"] == [2, 0]


@pytest.mark.parametrize(
    ("record", "statement", "why"),
    [
        (ENVIDO, "Ana: 7o", '"line 6:" in front'),
        (ENVIDO, "deal Anna: 7o ? ?", '"Ana"'),
        (ENVIDO, "deal Ana: 9o ? ?", "no 9o"),
        (ENVIDO, "players: Caro, Dani", "Write a statement"),
        (ENVIDO, "", "Write a statement"),
        (ENVIDO, "score: many", "not a score"),
        (ENVIDO, "line 99: Ana: 7o", "Line 99 is not in any hand"),
        (ENVIDO, "line 4: Ana: 7o", "exactly one statement"),
        (ENVIDO, "trick 3: Ana", "not in the record"),
        (TWO_HANDS, "deal Ana: 7o ? ?", '"hand 2: deal Ana'),
        (TWO_HANDS, "hand 3: void", "no hand 3"),
        (TWO_HANDS, "hand 1: Ana: 31", "Say where it goes"),
        (ENVIDO + ENVIDO, "void", "2 matches"),
        ("ruleset: argentino\nplayers: Ana, Beto", "void", "no hand"),
    ],
)
def test_what_would_take_a_guess_is_refused(save, record, statement, why):
    result = assume(save(record), statement)
    assert (result.exit_code, result.stdout) == (2, "")
    assert why in result.stderr


def test_an_unreadable_record_stays_unreadable(save):
    for path in (save("ruleset: nope\nplayers: Ana, Beto\nhand"), "missing.truco"):
        assert verdict(path, "Ana: 31")["status"] == "unreadable"

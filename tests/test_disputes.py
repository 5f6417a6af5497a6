"""The disputes in examples/disputas. Each expected ruling is worked out from the rules in its test."""

import json

from support import ROOT, run

DISPUTES = ROOT / "examples" / "disputas"
HOUSE_RULES = ROOT / "examples" / "house-rules"


def ruling(number, *options):
    (path,) = DISPUTES.glob(f"{number}-*.truco")
    verdict = json.loads(run("referee", path, "--json", "--lang", "es", *options).stdout)
    return verdict["score"], verdict["winner"], [(f["code"], f["line"], f["player"]) for f in verdict["findings"]]


def test_a_false_count_takes_back_the_game():
    # 7 and 3 of cups make 30, not 31, so envido and real envido (5) change sides. Tricks 2 and 3 keep the truco (2).
    assert ruling(1) == ([22 + 5, 24 + 2], None, [("false-count", 12, "Nélida"), ("score-mismatch", 17, None)])
    assert ruling(1, "--assume", "Nélida: 30") == ([22, 24 + 5 + 2], 1, [])


def test_the_falta_in_the_malas_depends_on_the_rulebook():
    assert ruling(2) == ([11, 6 + (30 - 11)], None, [])
    assert ruling(2, "--ruleset", HOUSE_RULES / "falta-game-in-malas.yaml") == ([11, 30], 1, [])
    assert ruling(2, "--ruleset", HOUSE_RULES / "falta-to-the-half.yaml") == ([11, 6 + (15 - 11)], None, [])


def test_a_player_goes_to_the_deck_alone():
    # After a tie the second trick decides, and the 7 of swords beats the 7 of coins. Retruco is worth 3.
    assert ruling(3) == ([27, 28 + 3], 1, [])
    assert ruling(3, "--ruleset", HOUSE_RULES / "mazo-takes-the-side.yaml")[:2] == ([27 + 3, 28], 0)


def test_a_denied_flor_gives_away_everything():
    # With cups turned up the 4 of cups is a pieza, and with two clubs that is a flor: flor 3, envido 2, truco 2.
    assert ruling(4) == ([33 + 3 + 2 + 2, 35], 0, [("denied-flor", 8, "Iñaki")])


def test_a_late_envido_is_struck_out_and_a_forgotten_card_decides_nothing():
    late = ("call-not-allowed", 8, "Cacho")
    assert ruling(5) == ([28, 28], None, [("undetermined", 5, None), late])
    # They have a trick each, so the third takes the truco (2). Only three cards beat the 7 of coins.
    assert ruling(5, "--assume", "baza 3: Cacho") == ([30, 28], 0, [late])
    assert ruling(5, "--assume", "cartas Norma: 12b 2e 7e") == ([28, 30], 1, [late])
    assert ruling(5, "--assume", "cartas Norma: 12b 2e 3e") == ([30, 28], 0, [late])

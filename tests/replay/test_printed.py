import subprocess
import sys

import pytest
from replay.builders import (
    COUNTING,
    DISPUTE,
    ELEVEN,
    GAMES,
    one_hand,
    printed,
    random_record,
    replay_of,
    verdict_of,
    with_slips,
)

from support import ROOT, TABLES, run
from truco_rules import limits
from truco_rules.messages import LANGUAGES, catalogue

DEALT = "deal Ana: 7o 6o 4e; deal Beto: 1e 12c 5b\n"


def test_actions_come_in_order_with_marks_comments_and_tricks():
    text = printed(one_hand(DEALT + "Ana: 4e ?! {too low}\nBeto: 12c\nBeto: truco !; Ana: no quiero"))
    assert "Ana 7o 6o 4e Beto 1e 12c 5b Ana: 4e ?! {too low} Beto: 12c Trick 1 to Beto. Beto: truco !" in text
    assert text.endswith("Ana 0, Beto 1 (to 30)")


def test_a_variation_has_its_own_outcome_and_leaves_the_score_alone():
    text = printed(one_hand(DEALT + "Ana: truco; Beto: no quiero\n( Beto: quiero; Ana: mazo )"))
    assert "This line: Beto +2 → Ana 0, Beto 2" in text
    assert text.endswith("Ana 1, Beto 0 (to 30)")


@pytest.mark.parametrize(
    ("variation", "flag", "summary"),
    [
        ("Ana: 1b", "! Card not held", "illegal"),
        ("Ana: retruco", "! Call not allowed", "illegal"),
        ("Ana: 7o; Ana: 6o", "! Out of turn", "illegal"),
        ("Ana: returco", "! Unreadable", "unreadable"),
        ("Ana: 7o; deal Ana: 1b 2b 3b", "deal Ana: 1b 2b 3b | ! Unreadable A variation keeps", "unreadable"),
    ],
)
def test_a_bad_variation_is_flagged_where_it_stands(variation, flag, summary):
    text = printed(one_hand(DEALT + f"Ana: 4e\n( {variation} )\nBeto: 12c"))
    inside = text[text.index("Variation, instead of Ana: 4e") : text.index("Beto: 12c")]
    assert flag in inside
    assert f"This line: {summary}" in inside


def test_a_variation_knows_the_cards_that_were_played_only_later():
    play = "Ana: 4e\n( Ana: 1b )\nBeto: 12c; Beto: 4o; Ana: 5b; Ana: 7o; Beto: 6b"
    assert "This line: illegal" in printed(one_hand(play))
    assert "illegal" not in printed(one_hand(play.replace("1b", "7o")))


def test_variations_nest_as_deep_as_the_notation_allows():
    depth = limits.VARIATION_DEPTH
    text = printed(one_hand(DEALT + "Ana: 4e\n" + "( Ana: 7o\n" * depth + ")\n" * depth))
    assert text.count("Variation, instead") == depth


def test_a_finding_stands_at_its_action():
    assert "Ana: 33 ! False count" in printed(DISPUTE)


def test_counts_that_the_record_passes_over_are_marked_as_implied():
    text = printed(one_hand(DEALT + "Ana: envido; Beto: quiero"))
    assert "Ana: 33 (implied, not recorded) Beto: son buenas (implied, not recorded)" in text


def test_a_trick_that_the_record_leaves_open_is_given_to_nobody():
    text = printed(one_hand("Ana: unknown; Beto: 3e"))
    assert "The record does not settle trick 1." in text
    assert "Trick 1 to" not in text


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_misremembered_record_replays_with_the_referees_score_and_every_finding(table):
    text = with_slips(random_record(table, seed=1, hands=3), seed=1)
    replay = replay_of(text)
    for index, hand in enumerate(verdict_of(text).hands):
        line = replay.hand(index)
        assert line.ruled.score == hand.score
        assert sorted(f.line for step in line.steps for f in step.findings) == [f.line for f in hand.findings]
    assert "Hand 1" in printed(text)


def test_hand_starts_at_the_hand_of_that_number():
    text = printed(
        COUNTING.replace("hand 1", "hand 7").replace("hand 2", "hand").replace("hand 3", "hand"), "--hand", 8
    )
    assert "Hand 8" in text and "Hand 9" in text and "Hand 7" not in text


def test_a_file_of_several_matches_says_how_to_choose():
    assert "match 1 of 2" in printed(DISPUTE + DISPUTE.replace("Beto", "Zoe"))
    assert "Ana v Zoe" in printed(DISPUTE + DISPUTE.replace("Beto", "Zoe"), "--match", 2)


@pytest.mark.parametrize(
    ("text", "options", "error"),
    [
        (COUNTING, ["--hand", 9], "the first is 1 and the last is 3"),
        (COUNTING, ["--as", "Bet"], "Beto"),
        (COUNTING, ["--match", 2], "There is no match 2"),
        (COUNTING, ["--quiz"], "give the record as a file"),
        ("ruleset: argentino\nplayers: Ana, Beto\n", [], "no hands"),
        (one_hand("Ana: returco"), [], "4 | Ana: returco"),
    ],
    ids=["hand", "player", "match", "quiz", "no hands", "unreadable"],
)
def test_what_cannot_be_replayed_is_explained(text, options, error):
    result = run("replay", "-", *options, stdin=text)
    assert result.exit_code == 2
    assert error in result.stderr


def test_a_missing_file_is_named():
    result = run("replay", "absent.truco")
    assert result.exit_code == 2 and "absent.truco" in result.stderr


def test_it_speaks_spanish_and_portuguese():
    assert "Baza 1 para Ana." in printed(ELEVEN, "--lang", "es")
    assert "Vaza 1 para Ana." in printed(ELEVEN, "--lang", "pt")
    assert len({frozenset(catalogue("replay", lang)) for lang in LANGUAGES}) == 1


def test_printing_does_not_load_the_viewer():
    command = [
        sys.executable,
        "-P",
        "-X",
        "importtime",
        "-c",
        "from truco_rules.cli.main import main; main()",
        "replay",
    ]
    result = subprocess.run([*command, ROOT / "examples" / "dispute.truco"], capture_output=True, check=True)
    assert b"truco_rules.replay" in result.stderr
    assert b" textual" not in result.stderr


def quiz(answers, *options):
    return run("replay", GAMES / "counting-the-cards.truco", "--quiz", *options, stdin=answers).output


def test_the_quiz_asks_before_it_shows():
    text = quiz("q\n")
    assert "You hold 3b 5b 12o. What would you do?" in text
    assert "Ana: envido" not in text


def test_the_quiz_takes_words_or_numbers_and_keeps_a_tally():
    text = quiz("envido\n1\n\n")
    assert text.index("That is what was played.") < text.index("Ana: envido") < text.index("Something else was played.")
    assert text.endswith("Same as the record: 1 of 2.\n")


def test_the_quiz_asks_again_after_an_answer_that_is_no_choice():
    text = quiz("3b\nnonsense\n99\nquiero\n", "--as", "Beto")
    assert "That is not one of the choices." in text
    assert text.endswith("Same as the record: 1 of 1.\n")

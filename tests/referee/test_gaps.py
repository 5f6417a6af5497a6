"""Records with gaps: what is asked, what is carried forward, and that the wording claims no more than is known."""

import json

import pytest

from support import NAMES, codes, rule, run
from truco_rules import format_verdict, limits, verdict_to_dict

ENVIDO = "Ana: envido; Beto: quiero\n"
FALTA = "Ana: falta envido; Dani: quiero; Ana: 31; Dani: son buenas"


def said(verdict, lang="en"):
    return " ".join(format_verdict(verdict, lang).split())


@pytest.mark.parametrize("lang", ["en", "es", "pt"])
@pytest.mark.parametrize(
    ("rules", "players", "header", "play", "fact"),
    [
        ("argentino", 2, "", ENVIDO + "Ana: mazo", "count"),
        ("argentino", 4, "", ENVIDO + "Ana: truco; Beto: no quiero", "count"),
        ("tricky-poker", 2, "", "Ana: envido 10; Beto: call; Beto: fold", "count"),
        ("argentino", 2, "", "Ana: 3e; Beto: 4o; Ana: 2b; Beto: 7x", "trick"),
        ("argentino", 2, "", "Ana: truco; Ana: 1e; Beto: 4c; Ana: 1b; Beto: 5c", "answer"),
        ("argentino", 6, "score: 10-8", FALTA, "kind"),
        ("paulista", 2, "", "Ana: 3♠; Beto: 4♦; Ana: 2♠; Beto: 5♦", "turn-up"),
        ("argentino", 2, "", "Ana: truco; Beto: quiero; Ana: 4e\nhand\nBeto: mazo", "result"),
        ("mano-a-mano", 2, "", ENVIDO + "Ana: 31; Beto: 33; Ana: 5o; Beto: 7o; Beto: 4c; Ana: 12b; Ana: mazo", "cards"),
    ],
)
def test_each_answer_to_the_first_question_settles_the_hand(rules, players, header, play, fact, lang, tmp_path):
    path = tmp_path / "game.truco"
    path.write_text(f"ruleset: {rules}\nplayers: {', '.join(NAMES[:players])}\n{header}\nhand\n{play}", "utf-8")
    question = verdict_to_dict(rule(rules, play, players, header), lang)["hands"][0]["questions"][0]
    assert question["fact"] == fact and question["answers"]
    for answer in question["answers"]:
        ruled = json.loads(run("referee", path, "--json", "--assume", answer["assume"]).output)
        assert "undetermined" not in [finding["code"] for finding in ruled["findings"]], answer
        assert ruled["hands"][0]["score"] in answer["scores"], answer


def test_a_later_result_settles_an_earlier_hand():
    verdict = rule("argentino", ENVIDO + "Ana: mazo\nhand; Beto: mazo; result: 4-1")
    assert (verdict.status, [hand.points for hand in verdict.hands]) == ("clean", [(2, 1), (2, 0)])
    assert "fits what follows" in said(verdict)


def test_doubts_that_add_up_to_one_score_give_it():
    verdict = rule("argentino", f"{ENVIDO}Ana: mazo\nhand; {ENVIDO}Beto: mazo; result: 3-3")
    assert (codes(verdict), verdict.score, verdict.possible_scores) == (["undetermined"] * 2, (3, 3), ((3, 3),))


def test_an_unfinished_hand_may_have_brought_a_special_one():
    verdict = rule("paulista", "turn-up: 4♣; Ana: 5♠\nhand; Ana: corro", header="score: 8-0")
    assert verdict.possible_scores == ((11, 1),) and codes(verdict) == ["undetermined"]


@pytest.mark.parametrize(("written", "findings"), [("9-0", []), ("2-4", []), ("12-0", ["score-mismatch"])])
def test_a_hand_with_no_play_may_have_had_any_outcome_that_the_rules_allow(written, findings):
    assert codes(rule("argentino", f"result: {written}")) == findings


def test_of_two_fouls_by_one_player_the_lighter_is_counted_and_the_other_named():
    verdict = rule("uruguayo", f"turn-up: 3b; {ENVIDO}Ana: 33; Beto: son buenas; Ana: 7o; Beto: 4c; Ana: 2o; Beto: 5c")
    assert (codes(verdict), verdict.score) == (["false-count"], (0, 3)) and "Denied flor" in said(verdict)


def test_an_unnumbered_trick_after_calls_may_be_the_next_one():
    verdict = rule("argentino", "Ana: 1e; Beto: 4c; Ana: truco; Beto: quiero; trick: Beto; trick: Ana")
    assert (verdict.status, verdict.hands[0].tricks, verdict.score) == ("clean", (0, 1, 0), (2, 0))


def test_a_card_before_an_answer_that_comes_is_still_a_foul():
    assert codes(rule("argentino", "Ana: truco; Ana: 1e; Beto: quiero; Beto: 4c; Ana: 1b; Beto: 5c")) == ["answer-owed"]


@pytest.mark.parametrize(
    ("header", "play", "findings"),
    [
        ("score: 10-8; pica-pica: no", "Ana: mazo", []),
        ("score: 1-0; pica-pica: sí", "Ana: mazo", ["misdeal"]),
        ("score: 10-8; pica-pica: Ana, Beto", "Ana: mazo", ["unreadable"]),
    ],
)
def test_what_a_record_says_of_duels_is_checked(header, play, findings):
    assert codes(rule("argentino", play, 6, header.replace("; ", "\n"))) == findings


def test_a_search_that_is_cut_short_says_so_and_accuses_nobody(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STEPS", 0)
    verdict = rule("argentino", f"deal Ana: 4e 5b ?; {ENVIDO}Ana: 33; Beto: son buenas")
    assert codes(verdict) == ["undetermined"] and "cut short" in said(verdict) and "cards prove it" not in said(verdict)


def test_nothing_is_called_proved_under_an_assumed_turn_up():
    assert "on trust" in said(rule("uruguayo", f"deal Ana: 2o 5e 1c; {ENVIDO}Ana: 35; Beto: son buenas"))


def test_a_penalty_shows_its_sum_and_a_fine_is_explained_once():
    handed = rule("argentino", "deal Ana: 4e 5b 6c; Ana: envido; Beto: real envido; Ana: quiero; Ana: 33")
    assert "envido 2 + real envido 3" in said(handed)
    fined = rule("tricky-poker", "deal Ana: 2s 4d 6h 8c Ts Qd; Ana: envido 10; Beto: call; Ana: full house; Beto: fold")
    assert said(fined).count("fine of") == 1


def test_a_call_is_reported_by_the_word_that_the_table_used():
    assert "declined nove" in said(rule("mineiro", "Ana: truco; Beto: seis; Ana: nove; Beto: corro"))


@pytest.mark.parametrize("lang", ["es", "pt"])
def test_no_english_is_left_in_a_verdict_on_chips(lang):
    text = said(rule("tricky-poker", "Ana: raise to 400; Beto: fold\nhand; Beto: raise to 10; Beto: raise to 40"), lang)
    assert not any(word in text for word in ("5 tricks", "raise to", " fold"))

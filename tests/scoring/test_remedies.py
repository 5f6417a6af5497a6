"""Each remedy that a rulebook can set, and the table of them in the manual."""

import re

import pytest

from support import ROOT, codes, house, rule
from truco_rules import RulesetError, format_verdict, load_ruleset, verdict_to_dict

FALSE_COUNT = "deal Ana: 7o 5o 4e; deal Beto: 1c 2c 3b\nAna: envido; Beto: quiero; Ana: 33; Beto: son buenas\n"
ANA_TAKES_TRUCO = "Ana: truco; Beto: quiero; Beto: mazo"
FOULS = list(load_ruleset("argentino").remedies)


def with_remedy(foul, remedy, base="argentino"):
    return house(f"extends: {base}\nfouls: {{{foul}: {{{remedy}}}}}")


@pytest.mark.parametrize(
    ("remedy", "score"),
    [
        ("remedy: hand-over-bet", (7, 7)),
        ("remedy: hand-over-bet, points: 1", (7, 8)),
        ("remedy: hand-over-bet, bet: truco", (7, 7)),
        ("remedy: hand-over-all", (5, 9)),
        ("remedy: true-counts", (9, 5)),
        ("remedy: let-stand", (9, 5)),
        ("remedy: award, points: 3", (9, 8)),
        ("remedy: deduct, points: 3", (6, 5)),
        ("remedy: deduct, points: 20", (4, 5)),
        ("remedy: forfeit-game", (5, 30)),
        ("remedy: redeal", (5, 5)),
        ("remedy: warn, then: {remedy: forfeit-game}", (9, 5)),
    ],
)
def test_remedies_for_a_false_count(remedy, score):
    verdict = rule(with_remedy("false-count", remedy), FALSE_COUNT + ANA_TAKES_TRUCO, header="score: 5-5")
    assert (codes(verdict), verdict.score) == (["false-count"], score)
    hand = verdict.hands[0]
    assert hand.points == tuple(sum(a.points for a in hand.awards if a.side == side) for side in (0, 1))


@pytest.mark.parametrize(
    ("remedy", "findings", "score"),
    [
        ("remedy: strike-out", ["out-of-turn", "nothing-to-answer"], (0, 0)),
        ("remedy: let-stand", ["out-of-turn"], (0, 1)),
        ("remedy: award, points: 2, stands: true", ["out-of-turn"], (2, 1)),
    ],
)
def test_a_call_out_of_turn_may_stand(remedy, findings, score):
    verdict = rule(with_remedy("out-of-turn", remedy, "mano-a-mano"), "Beto: truco; Ana: no quiero")
    assert (codes(verdict), verdict.score) == (findings, score)


def test_warnings_are_counted_by_player_over_the_game():
    rules = with_remedy("nothing-to-answer", "remedy: warn, times: 2, then: {remedy: award, points: 5}")
    play = "Ana: quiero; Beto: quiero; Ana: mazo\nhand; Ana: quiero; Beto: mazo\nhand; Ana: quiero; Beto: mazo"
    assert [hand.points for hand in rule(rules, play).hands] == [(0, 2), (2, 0), (2, 5)]


@pytest.mark.parametrize(("dealer", "mano"), [("same", "Ana"), ("next", "Beto")])
def test_a_redeal_says_who_is_mano_next(dealer, mano):
    verdict = rule(with_remedy("misdeal", f"remedy: redeal, dealer: {dealer}"), "deal Ana: 1e 2e\nhand")
    assert (codes(verdict), verdict.hands[0].void, verdict.hands[1].mano) == (["misdeal"], True, mano)


def test_a_foul_left_to_the_referee_is_undetermined_until_ruled_on():
    rules = with_remedy("false-count", "remedy: referee")
    waiting = rule(rules, FALSE_COUNT + ANA_TAKES_TRUCO)
    assert (codes(waiting), waiting.score) == (["undetermined", "false-count"], (2, 0))
    ruled = rule(rules, FALSE_COUNT + ANA_TAKES_TRUCO + "\naward Beto: 1")
    assert (codes(ruled), ruled.score) == (["false-count"], (2, 1))


def test_a_clubs_article_is_quoted_once():
    rules = house("extends: argentino\narticles: {fouls.false-count: {article: '7.2', text: Pierde el envido.}}")
    verdict = rule(rules, FALSE_COUNT)
    assert format_verdict(verdict).count("Article 7.2") == 1
    assert verdict_to_dict(verdict)["findings"][0]["article"] == {"number": "7.2", "text": "Pierde el envido."}


def fits(foul, remedy):
    needs = {"warn": ", then: {remedy: referee}", "award": ", points: 1", "deduct": ", points: 1"}
    try:
        return bool(with_remedy(foul, f"remedy: {remedy}{needs.get(remedy, '')}"))
    except RulesetError as error:
        assert "is not a remedy for" in str(error)
        return False


def test_the_manual_says_which_remedies_fit_which_findings():
    page = (ROOT / "docs" / "ruleset-reference.md").read_text("utf-8").partition("Not every remedy fits")[2]
    rows = [
        [re.findall("`(.*?)`", cell) for cell in line.split("|")[1:-1]] for line in page.splitlines() if "`" in line
    ]
    barred = {foul: remedies for fouls, remedies in rows for foul in fouls}
    assert set(barred) >= set(FOULS)
    for foul in FOULS:
        assert all(fits(foul, remedy) != (remedy in barred[foul]) for remedy in ("let-stand", "strike-out", "redeal"))


LIE = "deal Ana: 7o 5b 4e; Ana: envido; Beto: quiero; Ana: 33; Beto: son buenas\n"
DUELS = "Ana: truco; Beto: no quiero\nhand\n"


def test_when_true_counts_are_not_known_the_honest_side_wins_even_if_it_conceded():
    assert rule("mano-a-mano", LIE).score == (0, 2)


@pytest.mark.parametrize(
    ("foul", "remedy", "play", "before", "after"),
    [
        ("false-count", "forfeit-game", LIE, "28-10", (28, 30)),
        ("false-count", "deduct, points: 3", LIE, "28-10", (27, 10)),
        ("misdeal", "forfeit-game", "Ana: envido; Beto: no quiero; deal Ana: 1e", "29-10", (29, 30)),
        ("hand-over", "award, points: 1", "Ana: truco; Beto: no quiero; Ana: 7e", "29-29", (30, 29)),
        ("hand-over", "deduct, points: 1", "Ana: truco; Beto: no quiero; Ana: 7e", "0-0", (0, 0)),
        ("out-of-turn", "redeal", "Ana: envido; Beto: no quiero; Beto: 4o", "29-10", (30, 10)),
        ("out-of-turn", "redeal", "Ana: envido; Beto: no quiero; Beto: 4o", "28-10", (28, 10)),
    ],
)
def test_a_penalty_counts_from_the_moment_of_its_foul(foul, remedy, play, before, after):
    assert rule(with_remedy(foul, f"remedy: {remedy}"), play, header=f"score: {before}").score == after


def test_a_redeal_does_not_cancel_a_forfeit():
    rules = house(
        "extends: argentino\nfouls: {false-count: {remedy: redeal}, call-not-allowed: {remedy: forfeit-game}}"
    )
    assert rule(rules, LIE + "Beto: retruco").winner == 0


def test_nothing_but_the_referee_settles_a_referred_foul():
    rules, play = with_remedy("false-count", "remedy: referee"), LIE + "Beto: mazo\n"
    assert rule(rules, play, header="score: 29-28").winner is None
    assert rule(rules, play + "award Beto: 2", header="score: 29-28").winner == 1
    assert "undetermined" in codes(rule(rules, LIE + "result: 1-0"))


def test_a_redeal_annuls_every_duel():
    play = DUELS + "deal Dani: 1e 1b; Beto: truco; Eva: no quiero; Caro: truco; Fito: no quiero\nhand"
    verdict = rule(with_remedy("misdeal", "remedy: redeal"), play, 6, "score: 10-10")
    assert (codes(verdict), verdict.score) == (["misdeal"], (11, 10))


def test_warnings_are_counted_across_duels():
    rules = with_remedy("out-of-turn", "remedy: warn, then: {remedy: award, points: 5}")
    play = DUELS + "Beto: 1e; Fito: 4o; Eva: 4b; Beto: 1b; Eva: 5b; Fito: 5o; Caro: 3o"
    assert rule(rules, play, 6, "score: 10-10").hands[1].points == (5, 1)


def test_dealing_again_with_the_right_mano_is_no_second_misdeal():
    play = "Ana: truco; Beto: no quiero\nhand; mano: Ana\nhand; mano: Beto; Beto: truco; Ana: no quiero"
    verdict = rule(with_remedy("misdeal", "remedy: redeal"), play)
    assert (codes(verdict), verdict.score) == (["misdeal"], (1, 1))


def test_a_fine_in_chips_waits_for_the_end_of_the_hand():
    rules = with_remedy("nothing-to-answer", "remedy: award, points: 2", "tricky-poker")
    assert [rule(rules, play).score for play in ("Ana: call", "Ana: call; Beto: fold")] == [(100, 100), (103, 97)]

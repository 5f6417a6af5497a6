import pytest

from support import house, run, verdict_on
from truco_rules import format_verdict, verdict_to_dict

HEADER = "ruleset: argentino\nplayers: Ana, Beto, Chico, Dani\n"
HAND = "hand\nAna: truco; Beto: no quiero\n"
CLUB = """
    extends: argentino
    articles:
      conduct.lateness: {article: 12, text: Ten minutes late costs two points.}
      conduct.signals: {article: "12.1", text: No signals but the usual ones.}
"""


def formatted(text, *options):
    result = run("fmt", "-", *options, stdin=text)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize(
    "lines",
    [
        "score: 30-28, 10-30, 30-29",
        "tanteo: 30 a 28, 10 a 30 y 30 a 29",
        "placar: 30x28 / 10x30 / 30x29",
        "score: 30-28 10-30 30-29\nal mejor de tres",
        "score: 30 a 28 para Ana y Chico, 30 a 10 para Beto y Dani, Beto 29, Ana 30",
        "chico 1: 30-28\nchico 2: 10-30\nbueno: 30-29",
        "primer chico: 30-28; revancha: 10-30; el bueno: 30-29",
        "score: 30-28\nchico 2: 10-30\nbueno: 30-29",
        "score: 30-29\njogo 1: 30-28\njogo 2: 10-30\nmelhor de 3",
    ],
)
def test_a_series_however_it_is_written(lines):
    for text in (HEADER + lines, formatted(HEADER + lines), formatted(HEADER + lines, "--keep-language")):
        verdict = verdict_on(text)
        found = verdict_to_dict(verdict)
        assert (found["score"], found["series"]["best_of"]) == ([30, 29], 3)
        assert found["series"]["earlier"] == [[30, 28], [10, 30]]
        assert "30-28, 10-30, 30-29. Series to Ana & Chico." in " ".join(format_verdict(verdict).split())


@pytest.mark.parametrize(
    ("lines", "how", "score"),
    [
        ("walkover: Beto", "walkover", [0, 0]),
        ("W.O.: Beto e Dani", "walkover", [0, 0]),
        ("score: 14-21\non-time: Dani", "on-time", [14, 21]),
        (f"tanteo: 14 a 21\n{HAND}por tiempo: ellos", "on-time", [15, 21]),
    ],
)
def test_a_side_wins_without_reaching_the_target(lines, how, score):
    for text in (HEADER + lines, formatted(HEADER + lines)):
        found = verdict_to_dict(verdict_on(text))
        assert (found["status"], found["winner"], found["won_by"], found["score"]) == ("clean", 1, how, score)


def test_the_clock_does_not_overrule_the_score():
    verdict = verdict_on(f"{HEADER}score: 29-21\non-time: Beto\n{HAND}")
    assert (verdict.winner, [(f.code, f.line) for f in verdict.findings]) == (0, [("score-mismatch", 4)])


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("score: 300 a 19", "No game to 30 ends at 300"),
        ("score: 30-19, 19-300", "No game to 30 ends at 300"),
        ("score: 12-13, 14-15", "Nobody has won at 12-13"),
        ("chico 1: 30-2\nbueno: 30-4", "Game 2 of the series is missing"),
        ("chico 2: 30-2\nchico 2: 30-4", "already given"),
        ("best-of: 3\nscore: 30-1, 2-30, 30-3, 30-4", "That makes 4 games"),
        ("best-of: 2", "odd number"),
        ("on-time: Ana", "needs the score"),
        ("walkover: Zoe", "Zoe"),
        ("walkovr: Ana", '"walkover"'),
        ("score: 1-2\nwalkover: Ana\non-time: Ana", "not both"),
        (HAND + "chico 1: 30-2", "belongs in the header"),
        (HAND + "award Ana: 2 for signals, Beto: truco", "another statement"),
    ],
)
def test_what_cannot_be_right_is_refused(lines, advice):
    (finding,) = verdict_on(HEADER + lines).findings
    assert (finding.code, finding.line) == ("unreadable", len((HEADER + lines).splitlines()))
    assert advice in finding.text


def test_a_player_may_be_named_like_a_later_keyword():
    verdict = verdict_on("ruleset: argentino\nplayers: Bueno, Walkover\nhand\nBueno: truco\nWalkover: no quiero")
    assert (verdict.status, verdict.score) == ("clean", (1, 0))


@pytest.mark.parametrize(
    "award",
    [
        "award Beto: 2, article 12: lateness of Ana, at 21:30",
        "award Beto: 2 for lateness of Ana, at 21:30",
        "otorga Beto: 2 puntos por el art. 12, lateness of Ana, at 21:30",
        "otorga 2 puntos a Beto según artículo 12 (lateness of Ana, at 21:30)",
    ],
)
def test_an_award_cites_its_article_and_reason(award):
    for text in (HEADER + HAND + award, formatted(HEADER + HAND + award)):
        verdict = verdict_on(text, house(CLUB))
        found = verdict_to_dict(verdict)["hands"][0]["awards"][-1]
        assert (verdict.score, found["rule"], found["article"]["number"]) == ((1, 2), "award", "12")
        printed = " ".join(format_verdict(verdict).split())
        assert "lateness of Ana, at 21:30" in printed
        assert "Article 12: “Ten minutes late costs two points.”" in printed


def test_an_article_that_the_ruleset_lacks():
    (finding,) = verdict_on(HEADER + HAND + "award Beto: 2, article 121", house(CLUB)).findings
    assert (finding.code, "12, 12.1" in finding.text) == ("unreadable", True)
    # A ruleset with no articles on conduct leaves them to the club's paper rulebook.
    assert "article 121" in verdict_on(HEADER + HAND + "award Beto: 2, article 121").hands[0].awards[-1].text

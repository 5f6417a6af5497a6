"""Clauses of real rulebooks, and customs that are a setting each."""

import pytest

from support import codes, rule
from truco_rules import format_verdict

UP = "turn-up: 3c\n"
VIRA = "turn-up: 4♦\n"


@pytest.mark.parametrize(
    ("rules", "header", "play", "score"),
    [
        ("uruguayo", "", UP + "Ana: envido y truco; Beto: no quiero nada", (2, 0)),
        ("uruguayo", "", UP + "Ana: envido y truco; Beto: quiero y quiero; Ana: 20; Beto: 21; Beto: mazo", (2, 2)),
        ("uruguayo", "", UP + "Ana: envido y truco; Beto: quiero el truco y no quiero el envido; Ana: mazo", (1, 2)),
        ("uruguayo", "score: 35-0", UP + "Ana: envido; Beto: envido; Ana: envido; Beto: quiero; Beto: 33", (35, 5)),
        ("uruguayo", "score: 35-0", UP + "Ana: flor; Beto: con flor 20 tantos envido; Ana: quiero; Beto: 40", (35, 5)),
        (
            "uruguayo",
            "score: 20-30",
            UP + "Ana: todo dicho; Beto: a punto; Beto: quiero y no quiero; Ana: 33",
            (31, 30),
        ),
        ("uruguayo", "score: 20-30", UP + "Ana: todo dicho; Beto: con ley; Beto: quiero y no quiero", (21, 33)),
        (
            "uruguayo",
            "score: 20-30",
            UP + "Ana: todo dicho; Beto: con ley; Beto: quiero; Ana: flor; Ana: 40; Beto: no quiero",
            (37, 30),
        ),
        ("gaucho-cbtg", "", "Ana: real envido; Beto: real envido; Ana: quero; Ana: 30", (6, 0)),
        ("gaucho-cbtg", "", "Ana: flor; Beto: contra flor e o resto; Ana: não quero; Ana: ao baralho", (0, 5)),
        (
            "gaucho-cbtg",
            "",
            "Ana: flor; Beto: contraflor; Ana: contra flor e o resto; Beto: não quero; Ana: ao baralho",
            (6, 1),
        ),
        ("venezolano", "", UP + "Ana: flor; Beto: mi flor envida; Ana: quiero; Ana: 30; Beto: 33; Ana: mazo", (0, 6)),
        ("venezolano", "", UP + "Ana: flor; Beto: flor; Ana: 38; Beto: reservada; Beto: mazo", (1, 5)),
        ("venezolano", "", UP + "Ana: envido; Beto: no quiero; Beto: flor; Beto: mazo", (1, 3)),
    ],
)
def test_a_lawful_hand(rules, header, play, score):
    verdict = rule(rules, play, 2, header)
    assert (codes(verdict), verdict.score) == ([], score)


@pytest.mark.parametrize(
    ("play", "score"), [("Beto: flor", (0, 4)), ("Beto: flor; Caro: flor", (0, 4)), ("Caro: flor", (3, 1))]
)
def test_a_rivals_flor_after_the_leaving_beats_that_of_the_side_that_left(play, score):
    verdict = rule("uruguayo", f"{UP}Ana: mazo; {play}", 4)
    assert (codes(verdict), verdict.score) == ([], score)


@pytest.mark.parametrize(
    ("rules", "play", "code"),
    [
        ("uruguayo", UP + "Ana: mazo; Ana: flor", "hand-over"),
        ("uruguayo", UP + "Ana: 4e; Beto: todo dicho", "call-not-allowed"),
        ("gaucho-cbtg", "Ana: peço flor", "call-not-allowed"),
        ("venezolano", UP + "deal Ana: 3e 4e 7e; Ana: 3e; Beto: 3o; Ana: 4e", "play-not-allowed"),
    ],
)
def test_a_foul(rules, play, code):
    assert codes(rule(rules, play)) == [code]


@pytest.mark.parametrize(
    ("known", "findings", "score"),
    [
        ("deal Beto: 4e 5b 6c", [], (1, 1)),
        ("deal Beto: 4e 5e 6e", ["denied-flor"], (4, 0)),
        ("", ["undetermined"], (1, 0)),
    ],
)
def test_any_ruleset_with_flor_can_price_a_challenge(known, findings, score):
    rules = "extends: argentino-flor\nbets: {flor: {announce: {challenge: {costs: 1}}}}"
    verdict = rule(rules, f"{known}\nAna: 1e; Beto: 4e; Ana: pido flor; Beto: mazo")
    assert (codes(verdict), verdict.score) == (findings, score)


@pytest.mark.parametrize(
    ("setting", "header", "play", "findings", "score"),
    [
        (
            "bets: {truco: {needless_raise: forbidden}}",
            "score: 0-9",
            "Ana: truco; Beto: seis",
            ["call-not-allowed"],
            (0, 9),
        ),
        ("bets: {truco: {needless_raise: forbidden}}", "score: 0-8", "Ana: truco; Beto: seis", [], (0, 8)),
        ("tricks: {face_down_not: [leading]}", "", "Ana: 3♠; Beto: 2♠; Ana: hide", ["play-not-allowed"], (0, 0)),
        ("tricks: {face_down_not: [leading]}", "", "Ana: 3♠; Beto: 2♠; Ana: 6♠; Beto: hide", [], (1, 0)),
        ("tricks: {face_down_not: [after-tie]}", "", "Ana: 3♠; Beto: 3♥; Ana: hide", ["play-not-allowed"], (0, 0)),
        (
            "tricks: {face_down_per_side: 1}",
            "",
            "Ana: 3♠; Beto: 2♠; Ana: hide; Beto: 6♠; Beto: 7♠; Ana: hide",
            ["play-not-allowed"],
            (0, 0),
        ),
        ("tricks: {tie_after_call: caller-loses-hand}", "", "Ana: 3♠; Beto: truco; Ana: aceito; Beto: 3♥", [], (3, 0)),
        ("tricks: {tie_after_call: caller-loses-hand}", "", "Ana: truco; Beto: aceito; Ana: 3♠; Beto: 3♥", [], (0, 0)),
        (
            "tricks: {tie_after_call: caller-loses-trick}",
            "",
            "Ana: 3♠; Beto: truco; Ana: aceito; Beto: 3♥; Ana: 6♠; Beto: 6♥",
            [],
            (3, 0),
        ),
    ],
)
def test_a_paulista_custom(setting, header, play, findings, score):
    verdict = rule(f"extends: paulista\n{setting}", VIRA + play, 2, header)
    assert (codes(verdict), verdict.score) == (findings, score)


@pytest.mark.parametrize("rules", ["gaucho", "gaucho-cbtg"])
@pytest.mark.parametrize(
    ("play", "printed"),
    [
        ("Ana: flor; Beto: contraflor al resto; Ana: não quero", "contraflor e o resto"),
        ("Ana: truco; Beto: quero retruco; Ana: quero vale quatro; Beto: não quero", "vale quatro"),
        ("Ana: com flor quero", "com flor quero"),
    ],
)
def test_the_gaucho_calls_are_printed_in_portuguese(rules, play, printed):
    assert printed in " ".join(format_verdict(rule(rules, play), "pt").split())

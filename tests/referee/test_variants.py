"""The facts in each variant's published worked examples."""

import ast
import re
from collections import Counter
from itertools import combinations

import pytest

from support import ROOT, codes, rule
from truco_rules import load_ruleset
from truco_rules.notation.phrases import vocabulary
from truco_rules.ruleset import builtin_names
from truco_rules.ruleset.words import plain

A_WINS = "Ana: truco; Beto: no quiero"


def cards(name, text):
    return vocabulary(load_ruleset(name)).read_cards(text)


@pytest.mark.parametrize(
    ("name", "bet", "turn_up", "counts"),
    [
        ("argentino", 1, "", {"7o 6o 1e": 33, "12c 11c 5b": 20, "7e 5b 12o": 7, "12e 11b 10o": 0, "6b 3b 2b": 29}),
        ("argentino-flor", 2, "", {"6b 3b 2b": 31, "7c 5c 12c": 32, "6b 5b 4b": 35, "7o 6o 1e": None}),
        ("uruguayo", 1, "3o", {"2o 7e 12c": 37, "4o 6o 5c": 35, "11o 12e 10c": 27, "7c 6c 12e": 33}),
        ("uruguayo", 2, "3o", {"2o 4o 5o": 47, "5o 7b 6b": 41, "11o 10o 3e": 37, "2o 6o 7o": 43, "12c 11c 10c": 20}),
        ("uruguayo", 2, "3o", {"4o 6o 5c": None}),
        ("uruguayo", 1, "5o", {"12o 7b 1c": 35}),
        ("uruguayo", 1, "6o", {"12o 7b 1c": 7}),
        ("gaucho", 1, "", {"1c 7c 6b": 28, "1b 3e 4o": 4}),
        ("gaucho", 2, "", {"7b 6b 10b": 33}),
        ("valenciano", 1, "", {"7o 5o 3c": 32, "1e 3e 7b": 24, "3b 6o 7c": 7, "7b 6b 3b": 33}),
    ],
)
def test_counts(name, bet, turn_up, counts):
    rules = load_ruleset(name)
    wild = rules.deck.table(cards(name, turn_up)).wild
    found = {text: rules.bets[bet].count.value(cards(name, text), wild) for text in counts}
    assert found == {text: () if count is None else (count,) for text, count in counts.items()}


@pytest.mark.parametrize(
    ("name", "turn_up", "flores", "hands"),
    [("argentino-flor", "", 480, 9880), *(("uruguayo", card, 1419, 9139) for card in ("3o", "4e", "12c", "10b"))],
)
def test_how_many_hands_are_flores(name, turn_up, flores, hands):
    rules, turned = load_ruleset(name), cards(name, turn_up)
    pack, wild = [card for card in rules.deck.cards if card not in turned], rules.deck.table(turned).wild
    tally = Counter(bool(rules.bets[2].count.value(hand, wild)) for hand in combinations(pack, 3))
    assert (tally[True], tally.total()) == (flores, hands)


@pytest.mark.parametrize(
    ("name", "turn_up", "order"),
    [
        ("mano-a-mano", "", "1e > 1b > 7e > 7o > 3e 3c > 2b > 1o 1c > 12e > 11e > 10e > 7b 7c > 6o > 5o > 4o"),
        ("uruguayo", "3b", "2b > 4b > 5b > 11b > 10b > 1e > 1b > 6b 6c"),
        ("uruguayo", "5o", "2o > 4o > 12o > 11o > 10o > 1e"),
        ("paulista", "J♦", "K♣ > K♥ > K♠ > K♦ > 3♠ 3♦ > 2♠ > A♠ > J♠ > Q♠ > 7♠ > 6♠ > 5♠ > 4♠"),
        ("paulista", "3♠", "4♦ > 3♣"),
        ("paulista", "7♥", "Q♦ > 3♣"),
        ("mineiro", "", "4♣ > 7♥ > A♠ > 7♦ > 3♣ > 2♦ > A♥ A♦ > K♠ > J♠ > Q♠ > 7♣ 7♠ > 6♦ > 5♦ > 4♥"),
        ("valenciano", "", "1e > 1b > 7e > 7o > 3c > 7b 7c > 6e > 5e > 4e"),
        ("catalan", "", "3c 3e > 2b > 1o 1e > 12o > 11o > 10c > 7e"),
        ("put", "", "3♠ > 2♠ > A♠ > K♠ > Q♠ > J♠ > 10♠ > 9♠ > 4♠"),
    ],
)
def test_rankings(name, turn_up, order):
    strength = load_ruleset(name).deck.table(cards(name, turn_up)).strength
    levels = [{strength[card] for card in cards(name, level)} for level in order.split(">")]
    values = [value for (value,) in levels]
    assert values == sorted(set(values), reverse=True)


@pytest.mark.parametrize(
    ("results", "winner"),
    [("AA", 0), ("AT", 0), ("TA", 0), ("ABA", 0), ("ABB", 1), ("ABT", 0), ("BAT", 1), ("TTB", 1), ("TTT", 0)],
)
def test_which_tricks_take_the_hand(results, winner):
    takers = {"A": "Ana", "B": "Beto", "T": "tie"}
    lines = [f"trick: {takers[result]}" for result in results]
    hand = rule("argentino", "\n".join(lines)).hands[0]
    assert (hand.complete, hand.points[winner], hand.points[1 - winner]) == (True, 1, 0)


@pytest.mark.parametrize(
    ("calls", "accepted", "declined"),
    [
        ("E", 2, 1), ("R", 3, 1), ("F", 20, 1), ("EE", 4, 2), ("ER", 5, 2), ("EF", 20, 2),
        ("RF", 20, 3), ("EER", 7, 4), ("EEF", 20, 4), ("ERF", 20, 5), ("EERF", 20, 7),
    ],
)  # fmt: skip
def test_every_argentine_envido_chain(calls, accepted, declined):
    words, names = {"E": "envido", "R": "real envido", "F": "falta envido"}, ["Ana", "Beto"] * 3
    said = "; ".join(f"{name}: {words[call]}" for name, call in zip(names, calls, strict=False))
    caller, other = names[len(calls) - 1], names[len(calls)]
    for answer, points in ((f"quiero; {caller}: 30", accepted), ("no quiero", declined)):
        assert (
            rule("argentino", f"{said}; {other}: {answer}", header="score: 10-8").hands[0].points[names.index(caller)]
            == points
        )


FLORES = "deal Ana: 7c 5c 12c; deal Beto: 6b 5b 4b\n"
URUGUAY = f"{FLORES}turn-up: 3o\nAna: flor; "
FOUR_FLORES = "deal Ana: 7c 6c 5c; deal Beto: 1b 2b 3b; deal Caro: 1e 2e 3e; deal Dani: 1o 4c 5b; turn-up: 3o\n"
GAMES = [
    ("argentino", 4, "", "Ana: envido; Beto: quiero; Ana: 24; Beto: son buenas; Dani: 28; Caro: 31", (2, 0)),
    ("argentino", 4, "", "Ana: envido; Beto: quiero; Ana: 25; Beto: 31; Caro: 31; Dani: 20", (0, 2)),
    (
        "argentino",
        2,
        "",
        "Ana: truco; Beto: envido; Ana: real envido; Beto: no quiero; Beto: quiero; Ana: mazo",
        (2, 2),
    ),
    ("argentino", 2, "score: 18-8", "Ana: falta envido; Beto: quiero; Ana: 20; Beto: 30", (18, 20)),
    ("argentino", 2, "score: 29-28", "Ana: envido; Beto: quiero; Ana: 5; Beto: 30; trick: Ana; trick: Ana", (29, 30)),
    ("argentino", 2, "", "Ana: 3e; Beto: 3b; Ana: 4c; Beto: 4o; Ana: 7o; Beto: 1c", (1, 0)),
    ("argentino", 2, "", "Ana: envido; Ana: mazo", (0, 1)),
    ("argentino", 4, "", "Ana: mazo; Caro: mazo", (0, 2)),
    ("argentino", 4, "", "Ana: envido; Beto: mazo; Dani: mazo", (2, 0)),
    (
        "argentino",
        4,
        "",
        "Ana: 1e; Beto: 4c; Caro: 5c; Caro: truco; Dani: mazo; Beto: quiero; Ana: 1b; Beto: 4e; Caro: 5e",
        (2, 0),
    ),
    (
        "argentino",
        6,
        "score: 5-0",
        "Ana: truco; Beto: no quiero\nhand\nBeto: falta envido; Eva: quiero; Beto: 30",
        (6, 6),
    ),
    ("argentino", 6, "score: 24-0", f"{A_WINS}\nhand\nBeto: truco; Caro: no quiero", (25, 1)),
    ("argentino-flor", 2, "", f"{FLORES}Ana: flor; Beto: contraflor; Ana: quiero", (0, 6)),
    ("argentino-flor", 2, "", f"{FLORES}Ana: flor; Beto: contraflor; Ana: no quiero", (0, 4)),
    ("argentino-flor", 2, "", f"{FLORES}Ana: flor; Beto: flor", (0, 4)),
    ("argentino-flor", 2, "", f"{FLORES}Ana: flor; Beto: con flor me achico", (3, 0)),
    ("argentino-flor", 2, "score: 3-9", f"{FLORES}Ana: flor; Beto: contraflor al resto; Ana: con flor quiero", (3, 30)),
    (
        "argentino-flor",
        2,
        "",
        f"{FLORES}Ana: flor; Beto: contraflor; Ana: contraflor al resto; Beto: no quiero",
        (6, 0),
    ),
    ("argentino-flor", 2, "", "Ana: flor; Beto: flor; Ana: 35; Beto: son buenas", (4, 0)),
    ("argentino-flor", 2, "", "Ana: flor", (0, 0)),
    ("argentino-flor", 2, "", "deal Beto: 1e 2b ?; Ana: flor", (3, 0)),
    ("argentino-flor", 4, "", "Ana: envido; Beto: no quiero; Dani: flor; Ana: 4e; Beto: 5e; Caro: 6e", (0, 3)),
    ("uruguayo", 2, "score: 31-22", "Ana: falta envido; Beto: quiero; Ana: 20; Beto: 30", (31, 31)),
    ("uruguayo", 2, "score: 31-22", f"{URUGUAY}Beto: flor", (31, 25)),
    ("uruguayo", 2, "score: 31-22", f"{URUGUAY}Beto: con flor envido; Ana: quiero", (31, 27)),
    ("uruguayo", 2, "score: 31-22", f"{URUGUAY}Beto: contra flor el resto; Ana: quiero", (31, 37)),
    ("uruguayo", 2, "score: 31-22", f"{URUGUAY}Beto: contra flor el resto; Ana: no quiero", (31, 25)),
    ("uruguayo", 2, "", f"{URUGUAY}Beto: contra flor; Ana: contra flor real envido; Beto: no quiero", (8, 0)),
    ("uruguayo", 4, "", f"{FOUR_FLORES}Ana: flor; Caro: flor; Beto: contra flor; Ana: quiero", (11, 0)),
    ("uruguayo", 2, "", "Ana: 5 tantos envido; Beto: 2 real envido; Ana: envido; Beto: no quiero", (11, 0)),
    ("uruguayo", 2, "score: 9-2", "Beto: hasta igualar envido; Ana: quiero; Ana: 20; Beto: 37", (9, 9)),
    ("uruguayo", 2, "", "turn-up: 3o; Ana: envido; Beto: quiero; Ana: 38; Ana: 28; Beto: 27", (2, 0)),
    ("uruguayo", 4, "", "Ana: mazo", (0, 1)),
    ("uruguayo", 4, "", "Ana: paso; Caro: truco; Beto: no quiero", (1, 0)),
    ("uruguayo", 6, "", f"{A_WINS}\nhand\nBeto: falta envido; Eva: quiero; Beto: 30", (1, 10)),
    ("paulista", 4, "", "vira: 4♣; Ana: K♦; Beto: 3♠; Caro: 3♥; Dani: 2♣; Beto: truco; Ana: corro", (0, 1)),
    ("paulista", 4, "", "vira: 4♣; Ana: 3♣; Beto: 2♦; Caro: 3♦; Dani: K♠; Ana: truco; Beto: corro", (1, 0)),
    ("paulista", 2, "", "Ana: truco; Beto: seis; Ana: nove; Beto: corro", (6, 0)),
    (
        "paulista",
        2,
        "",
        "vira: 4♣; Ana: truco; Beto: aceito; Ana: 3♣; Beto: 3♥; Ana: K♠; Beto: K♦; Ana: 7♦; Beto: 7♠",
        (0, 0),
    ),
    (
        "paulista",
        2,
        "score: 11-7",
        "Ana: corro\nhand\nAna: aceito; Ana: mazo\nhand\ntrick: Beto; trick: Beto",
        (11, 12),
    ),
    ("paulista", 2, "score: 10-5", "Ana: truco; Beto: aceito; Beto: mazo", (13, 5)),
    ("paulista", 2, "", "vira: 6♦; Ana: copeta; Beto: zap; Beto: pica-fumo; Ana: 3♣", (0, 1)),
    ("mineiro", 2, "", "Ana: 3♦; Beto: 2♥; Ana: 5♣; Beto: 7♥; Beto: K♦; Ana: K♠", (2, 0)),
    ("mineiro", 2, "", "Ana: truco; Beto: seis; Ana: corro", (0, 4)),
    ("mineiro", 2, "", "Ana: truco; Beto: seis; Ana: dez; Beto: corro", (6, 0)),
    ("mineiro", 2, "score: 4-6", "Ana: truco; Beto: seis; Ana: aceito; Ana: mazo", (4, 12)),
    ("mineiro", 2, "score: 10-4", "Ana: corro\nhand\nAna: aceito; Ana: mazo", (10, 10)),
    ("mineiro", 2, "", "Ana: truco; Beto: aceito; Ana: 2♣; Beto: 2♥; Ana: J♠; Beto: J♦; Ana: 6♦; Beto: 6♠", (0, 0)),
    ("gaucho", 2, "", "Ana: envido; Beto: real envido; Ana: quiero; Ana: 28; Beto: 28", (5, 0)),
    ("gaucho", 2, "", "Ana: envido; Beto: real envido; Ana: no quiero", (0, 2)),
    ("gaucho", 4, "score: 9-5", "Ana: falta envido; Beto: quiero; Ana: 20; Beto: 30", (9, 20)),
    ("gaucho", 2, "target: 24; score: 20-10", f"{FLORES}Ana: flor; Beto: contra-flor e o resto; Ana: quiero", (20, 20)),
    ("gaucho", 2, "", f"{FLORES}Ana: flor; Beto: contra-flor; Ana: no quiero", (0, 3)),
    (
        "gaucho",
        4,
        "score: 22-22",
        "Ana: envido; Beto: quiero; Ana: 30; Ana: truco; Beto: retruco; Ana: no quiero",
        (24, 22),
    ),
    ("valenciano", 2, "", "Ana: 3o; Beto: 3e; Ana: 4c; Beto: 4b; Ana: 7c; Beto: 6o", (1, 0)),
    (
        "valenciano",
        2,
        "",
        "Ana: envit; Beto: torne; Ana: no quiero; Ana: truc; Beto: retruc; Ana: quiero; Beto: mazo",
        (3, 2),
    ),
    ("valenciano", 2, "score: 10-4", "Ana: falta; Beto: quiero; Ana: 7; Beto: 30", (10, 24)),
    ("valenciano", 2, "score: 19-4", "Ana: falta; Beto: quiero; Ana: 7; Beto: 30", (19, 9)),
    (
        "valenciano",
        2,
        "",
        "Ana: envit; Beto: quiero; Ana: 1e; Beto: hide; Ana: 1b; Beto: hide; Ana: 7; Beto: 31",
        (1, 2),
    ),
    ("catalan", 2, "", "Ana: 2b; Ana: truc; Beto: 4e; Beto: retruc; Ana: no quiero", (0, 2)),
    ("catalan", 2, "score: 11-8", "Ana: quiero; Ana: mazo", (11, 11)),
    ("catalan", 2, "score: 11-8", "Ana: no quiero", (11, 9)),
    ("put", 2, "", "Ana: put; Beto: accept; Ana: 3♣; Beto: 2♥; Ana: 5♦; Beto: 9♣; Beto: K♦; Ana: K♠", (0, 0)),
    ("put", 2, "", "Ana: 3♣; Beto: 2♥; Ana: 8♦; Beto: 8♣; Ana: 4♠; Beto: 4♦", (1, 0)),
    ("put", 2, "score: 0-4", "Ana: put; Beto: accept; trick: Ana; trick: Ana", (5, 4)),
    ("put", 2, "score: 0-4", "Ana: put; Beto: decline", (1, 4)),
]


@pytest.mark.parametrize(("name", "players", "header", "play", "score"), GAMES)
def test_clean_hands(name, players, header, play, score):
    verdict = rule(name, play, players, header)
    assert ([finding.text for finding in verdict.findings], verdict.score) == ([], score)


@pytest.mark.parametrize(
    ("name", "players", "header", "play", "found", "score"),
    [
        (
            "argentino",
            2,
            "",
            "deal Ana: 7e 3e 4c; Ana: envido; Beto: quiero; Ana: 31; Beto: son buenas",
            "false-count",
            (0, 2),
        ),
        ("argentino", 2, "", "Ana: envido; Beto: envido; Ana: envido", "call-not-allowed", (0, 0)),
        ("argentino", 4, "", "Ana: truco; Caro: envido", "call-not-allowed", (0, 0)),
        ("argentino", 2, "", "Ana: truco; Beto: quiero; Ana: retruco", "call-not-allowed", (0, 0)),
        ("argentino", 2, "", "Ana: envido; Beto: truco", "answer-owed", (0, 0)),
        ("argentino", 2, "", "Ana: envido; Beto: quiero; Ana: 30; Ana: 31", "call-not-allowed", (2, 0)),
        (
            "argentino",
            6,
            "score: 5-0",
            f"{A_WINS}\nhand\nBeto: truco; Caro: quiero; Eva: no quiero",
            "out-of-turn",
            (6, 1),
        ),
        ("argentino-flor", 2, "", f"deal Ana: 7c 5c 12c; Ana: 7c; {A_WINS}", "denied-flor", (1, 3)),
        ("argentino-flor", 2, "", "Ana: 7c; Beto: 4e; Ana: 5c; Beto: 6e; Beto: 3b; Ana: 12c", "denied-flor", (0, 4)),
        ("argentino-flor", 2, "", "Ana: contraflor", "call-not-allowed", (0, 0)),
        ("argentino-flor", 2, "", "Ana: flor; Beto: envido; Beto: mazo", "call-not-allowed", (4, 0)),
        ("argentino-flor", 2, "", "Ana: flor; Ana: truco; Beto: no quiero; Ana: no show", "not-shown", (1, 3)),
        ("uruguayo", 2, "", f"{URUGUAY}Beto: flor; Beto: con flor envido", "call-not-allowed", (0, 3)),
        ("uruguayo", 2, "", "turn-up: 3o; Ana: 4e; Ana: truco", "out-of-turn", (0, 0)),
        ("uruguayo", 2, "", "Ana: 101 tantos envido", "bad-amount", (0, 0)),
        (
            "uruguayo",
            2,
            "",
            "deal Ana: 1e 2b 3c; turn-up: 3o; Ana: flor; Ana: truco; Beto: quiero; Beto: mazo",
            "false-flor",
            (0, 5),
        ),
        (
            "uruguayo",
            2,
            "",
            "deal Beto: 1e 2b 3c; turn-up: 3o; Ana: envido; Beto: quiero; Ana: 30; Beto: 20",
            "false-count",
            (3, 0),
        ),
        ("uruguayo", 2, "", f"deal Beto: 1e 2e 3e; turn-up: 3o; {A_WINS}", "denied-flor", (4, 0)),
        ("paulista", 2, "score: 11-11", "Ana: truco", "call-not-allowed", (11, 12)),
        ("paulista", 2, "score: 3-11", "vira: 4♦; Ana: 3♣", "answer-owed", (3, 11)),
        ("paulista", 2, "", "Ana: 3♦; Beto: 5♠; Ana: 2♦; Beto: 6♠", "undetermined", (0, 0)),
        ("catalan", 2, "score: 11-11", "Ana: truc", "call-not-allowed", (11, 11)),
        ("put", 2, "", "Ana: 3♣; Beto: put", "call-not-allowed", (0, 0)),
        ("put", 2, "", "Beto: put", "out-of-turn", (0, 0)),
    ],
)
def test_fouls(name, players, header, play, found, score):
    verdict = rule(name, play, players, header)
    assert (codes(verdict), verdict.score) == ([found], score)


def test_uruguayan_faults_on_both_sides_void_the_hand_and_pass_the_deal():
    play = "deal Ana: 1e 2b 3c; deal Beto: 4e 5b 6c; turn-up: 3o; Ana: envido; Beto: quiero; Ana: 25; Beto: 26"
    verdict = rule("uruguayo", f"{play}\nhand\nBeto: mazo")
    assert (codes(verdict), verdict.score, verdict.hands[1].mano) == (["false-count"] * 2, (1, 0), "Beto")


def test_no_variant_is_named_in_the_python():
    rulesets = [load_ruleset(name) for name in builtin_names()]
    own = {plain(name) for rules in rulesets for name in (rules.name, *rules.calls, *(bet.name for bet in rules.bets))}
    own |= {plain(name) for rules in rulesets for name in rules.deck.nicknames} | {
        "manilha",
        "pieza",
        "muestra",
        "vira",
    }
    # `put` and `tricks` are English, `truco` is the project, and the two codes are fixed by the verdict's format.
    forbidden = re.compile(rf"\b({'|'.join(sorted(own - {'put', 'tricks', 'truco'}))})\b")
    for layer in "ruleset engine evidence scoring notation referee play solver bots analysis".split():  # noqa: SIM905
        assert (ROOT / "truco_rules" / layer).is_dir()
        for path in (ROOT / "truco_rules" / layer).rglob("*.py"):
            tree = ast.parse(path.read_text("utf-8"))
            for node in ast.walk(tree):
                if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                    node.value.value = ""  # a docstring may give an example
            code = re.sub("(false|denied)-flor|(FALSE|DENIED)_FLOR|truco_rules", "", ast.unparse(tree))
            assert not forbidden.findall(plain(re.sub(r"\W", " ", code))), path
            assert not re.search(r"""['"](truco|put)['"]""", code), path

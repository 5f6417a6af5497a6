"""`truco rules check`."""

import json
import textwrap

import pytest

from support import ROOT, run
from truco_rules import load_ruleset, parse_records, referee
from truco_rules.designer.check import random_games, reachable_calls
from truco_rules.play.hand import LiveHand
from truco_rules.play.seats import TableSize
from truco_rules.ruleset import builtin_names

HOUSE_RULES = sorted((ROOT / "examples" / "house-rules").glob("*.yaml"))
INVENTIONS = sorted((ROOT / "examples" / "inventions").glob("*.yaml"))
LEAVING = (
    "examples:\n  - name: Leaving\n    record: |\n      players: Ana, Beto\n      hand\n      Ana: {}\n    score: {}\n"
)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(text, name="house.yaml"):
    with open(name, "w", encoding="utf-8") as file:
        file.write(textwrap.dedent(text))
    return name


def check(file, *options):
    result = run("rules", "check", file, "--games", 2, "--json", *options)
    return result.exit_code, json.loads(result.stdout)


def duel(text):
    return save("extends: mano-a-mano\n" + text)


@pytest.mark.parametrize(
    "ruleset", [*builtin_names(), *INVENTIONS], ids=lambda ruleset: getattr(ruleset, "stem", ruleset)
)
def test_what_we_ship_has_examples_and_no_warnings(ruleset):
    status, report = check(ruleset, "--games", 1)
    assert (status, report["status"], report["warnings"]) == (0, "ok", [])
    assert len(report["examples"]) >= 2


def test_the_example_house_rules_pass():
    result = run("rules", "check", *HOUSE_RULES, "--games", 1, "--json")
    assert [report["file"] for report in map(json.loads, result.stdout.splitlines()) if report["status"] != "ok"] == []


def test_every_problem_is_reported_at_once_with_its_place():
    file = save("""\
        extends: argentino
        ranking: [1e, 1b, 7e, 7o, 3, 2, 1, 12, 11, 7, 6, 5, 4, 7e]
        deal: {cards: 7}
        tricks: {all_tide: mano}
        bets:
          truco:
            calls:
              retruco: {worth: 1}
              vale-ocho: {worth: 8, after: [vale-cuatro], say: [envido]}
        """)
    status, report = check(file)
    assert (status, report["status"]) == (2, "invalid")
    expected = [(2, 1, "not ranked"), (2, 56, "already ranked"), (3, 15, "42 cards"), (4, 10, "all_tied")]
    expected += [(8, 24, "less than the 2"), (9, 7, "would mean both")]
    for (line, column, words), problem in zip(expected, report["problems"], strict=True):
        assert (problem["file"], problem["line"], problem["column"]) == (file, line, column)
        assert words in problem["message"]


def test_one_bad_file_does_not_hide_the_others():
    save("extends: b.yaml", "a.yaml")
    save("extends: a.yaml", "b.yaml")
    result = run("rules", "check", "a.yaml", "missing.yaml", "put", "--games", 1)
    assert result.exit_code == 2
    for words in ("a.yaml → b.yaml → a.yaml", "no file missing.yaml", "put: OK"):
        assert words in result.stdout


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("extends: mano-a-mano\nbets: {truco: {max_calls: 2}}", "allows only 2 calls"),
        ("extends: mano-a-mano\nbets: {envido: {opened_by: pies, when: own-turn}}\ntable: {players: [4]}", "no moment"),
        ("extends: put\nspecial_hands: {all: {sides: both, within: 5}}", "special hand"),
        ("extends: tricky-poker\nmatch: {chips: {stack: 5}}\ntable: {players: [2], solo: []}", "whole stack"),
        ("extends: argentino-flor\ndeck: {ranks: [1, 2]}\nranking: [1, 2]\ntable: {players: [2]}", "No hand"),
    ],
)
def test_a_call_that_can_never_be_made(text, why):
    status, report = check(save(text))
    assert status == 2
    assert report["problems"]
    for problem in report["problems"]:
        assert problem["file"] == "house.yaml"
        assert "can never be called" in problem["message"]
        assert why in problem["message"]


@pytest.mark.parametrize("name", builtin_names())
def test_the_search_alone_finds_every_shipped_call(name):
    assert list(reachable_calls.unheard_calls(load_ruleset(name), set())) == []


def test_a_call_possible_only_as_an_interruption_is_no_problem():
    envido = "{opened_by: pies, when: own-turn, interrupts: [truco], closed_by: null}"
    rules = load_ruleset(duel(f"table: {{players: [4]}}\nbets: {{envido: {envido}}}"))
    assert list(reachable_calls.unheard_calls(rules, set())) == []


def test_a_search_cut_short_is_only_a_warning(monkeypatch):
    monkeypatch.setattr(reachable_calls, "_MOST_MOVES", 3)
    status, report = check(duel("bets: {truco: {max_calls: 2}}"))
    assert status == 0
    assert "cut short" in report["warnings"][0]["message"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("bets: {truco: {calls: {retruco: {worth: 2}}}}", "what it already was"),
        ("bets: {envido: {calls: {envido: {declined: 3}}}}", "costs more than accepting"),
        ("bets: {truco: {base: 0}}", "nobody ever scores"),
        ("match: {target: 100000}", "after 300 hands"),
    ],
)
def test_warnings(text, words):
    status, report = check(duel(text))
    assert status == 0
    assert [words in warning["message"] for warning in report["warnings"]] == [True]


def test_a_game_that_never_ends_is_printed_as_a_record():
    file = duel("bets: {truco: {base: 0, calls: null}, envido: null}")
    status, report = check(file)
    trouble = report["tables"][0]["trouble"]
    assert (status, report["status"], trouble["kind"]) == (1, "failed", "endless")
    (record,) = parse_records(trouble["record"])
    verdict = referee(record, load_ruleset(file))
    assert (verdict.status, verdict.score, len(verdict.hands)) == ("clean", (0, 0), 3)
    assert trouble["record"] in run("rules", "check", file).stdout


def test_a_stuck_game_is_printed_up_to_where_it_stuck(monkeypatch):
    legal = LiveHand.legal
    monkeypatch.setattr(LiveHand, "legal", lambda hand, seat: () if hand.state.tricks else legal(hand, seat))
    trouble = random_games.play_table(load_ruleset("put"), TableSize(2, False), 20, 1, "put").trouble
    (record,) = parse_records(trouble.record)
    last = referee(record).hands[-1]
    assert (trouble.kind, last.complete, len(last.tricks)) == ("stuck", False, 1)


def test_a_seed_plays_the_same_games():
    first, again, other = (check("paulista", "--seed", seed)[1]["tables"] for seed in (4, 4, 5))
    assert first == again != other


def test_an_example_that_is_ruled_otherwise_fails_with_the_reason():
    file = duel(LEAVING.format("mazo", [0, 2]))
    status, report = check(file)
    (example,) = report["examples"]
    assert (status, example["line"], example["expected"]["score"], example["got"]["score"]) == (1, 3, [0, 2], [0, 1])
    text = " ".join(run("rules", "check", file).stdout.split())
    assert "Expected 0-2, but the ruling is 0-1." in text
    assert "[line 7, bets.truco.base]" in text


def test_a_foul_in_an_example_must_be_listed():
    text = LEAVING.format("quiero; Ana: mazo", [0, 1])
    assert check(duel(text))[0] == 1
    assert check(duel(text + "    findings: [nothing-to-answer]"))[0] == 0
    status, report = check(duel(text + "    findings: [nothing-to-anser]"))
    assert status == 2
    assert "nothing-to-answer?" in report["problems"][0]["message"]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (LEAVING.format("trucco", [0, 1]), (7, 12)),
        ('examples:\n  - {score: [0, 1], record: "players: A, B; hand; A: trucco"}', (3, 54)),
    ],
)
def test_an_unreadable_example_is_placed_in_the_yaml_file(text, place):
    status, report = check(duel(text))
    assert (status, [(problem["line"], problem["column"]) for problem in report["problems"]]) == (2, [place])


def test_examples_beside_a_ruleset():
    file, hand = duel(""), "ruleset: house.yaml\nplayers: A, B\nhand\nA: mazo\n"
    save(f"{hand}result: 0-1\n{hand}result: 0-2\nhand\nB: mazo\nresult: 1-2\n", "house.examples.truco")
    status, report = check(file)
    assert (status, [example["passed"] for example in report["examples"]]) == (1, [True, False])
    save(hand, "house.examples.truco")
    status, report = check(file)
    assert status == 2
    assert "result: 0-1" in report["problems"][0]["message"]


def test_inherited_examples_show_which_rulings_changed():
    save("extends: mano-a-mano\n" + LEAVING.format("mazo", [0, 1]), "base.yaml")
    status, report = check(save("extends: base.yaml\ntricks: {all_tied: dealer}\nleaving: {early_pays: 3}"))
    changes = {change["name"]: (change["before"]["score"], change["after"]["score"]) for change in report["changed"]}
    assert (status, changes) == (0, {"Leaving": ([0, 1], [0, 3]), "Three ties go to the mano": ([1, 0], [0, 1])})
    assert report["changed"][0]["file"] == "base.yaml"


@pytest.mark.parametrize(("lang", "words"), [("es", "Se esperaba 0-2"), ("pt", "Esperava-se 0-2")])
def test_other_languages(lang, words):
    file = duel("tricks: {all_tied: dealer}\nbets: {envido: null}\n" + LEAVING.format("mazo", [0, 2]))
    assert words in run("rules", "check", file, "--lang", lang, "--games", 1).stdout


def test_an_example_name_cannot_drive_the_terminal():
    file = duel(LEAVING.format("mazo", [0, 2]).replace("Leaving", '"\\e[2J"'))
    result = run("rules", "check", file, "--games", 1)
    assert "[2J" in result.stdout
    assert "\x1b" not in result.stdout

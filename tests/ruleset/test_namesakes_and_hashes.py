"""Nothing in or beside a ruleset is passed over without a word."""

import json
from pathlib import Path

import pytest

from support import ROOT, house, run
from truco_rules import RulesetError, load_ruleset

PLAY = "players: Ana, Beto\nhand\nAna: truco; Beto: no quiero\n"


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("argentino.yaml").write_text("extends: argentino\nbets: {truco: {base: 2, calls: {truco: {worth: 3}}}}\n")


def ruled(name, *options):
    Path("final.truco").write_text(f"ruleset: {name}\n{PLAY}")
    return run("referee", "final.truco", *options)


@pytest.mark.parametrize("name", ["argentino", "Argentino", "Truco argentino"])
def test_a_name_that_could_be_either_is_refused_with_both_ways_out(club, name):
    for result in (ruled(name), ruled("put", "--ruleset", name), run("new", name)):
        assert result.exit_code == 2 and "argentino.yaml" in result.output and "builtin/argentino" in result.output


@pytest.mark.parametrize(("name", "score"), [("argentino.yaml", [2, 0]), ("builtin/argentino", [1, 0])])
def test_each_way_out_works(club, name, score):
    for result in (ruled(name, "--json"), ruled("argentino", "--json", "--ruleset", name)):
        assert json.loads(result.stdout)["score"] == score


def test_extends_is_in_doubt_only_in_another_file(club):
    Path("other.yaml").write_text("extends: argentino\n")
    with pytest.raises(RulesetError, match="builtin/argentino"):
        load_ruleset("other.yaml")
    assert load_ruleset("argentino-flor", "").name == "argentino-flor"
    assert load_ruleset("argentino").bets[0].base == 1


@pytest.mark.parametrize("content", [b"", (ROOT / "rulesets" / "argentino.yaml").read_bytes()], ids=["empty", "copy"])
def test_an_empty_file_or_a_copy_raises_no_doubt(club, content):
    Path("argentino.yaml").write_bytes(content)
    assert ruled("argentino").exit_code == 0


@pytest.mark.parametrize("command", ["rules diff argentino argentino.yaml", "rules check argentino --games 1"])
def test_other_commands_say_which_they_took(club, command):
    result = run(*command.split())
    assert result.exit_code == 0 and "write argentino.yaml" in result.stderr
    assert run("rules", "list").stderr == ""


@pytest.mark.parametrize(
    "command",
    [
        "new builtin/argentino -o",
        "play argentino -o",
        "simulate argentino --games 1 --record",
        "analyze away/final.truco -o",
    ],
)
def test_a_record_saved_beside_a_namesake_can_be_read(club, command):
    Path("away").mkdir()
    Path("away/final.truco").write_text(f"ruleset: argentino\n{PLAY}")
    run(*command.split(), "saved.truco", stdin="")
    assert "builtin/argentino" in Path("saved.truco").read_text("utf-8")
    assert run("referee", "saved.truco").exit_code < 2


def test_a_ruleset_started_beside_a_namesake_can_be_read(club):
    run("rules", "new", "other", "--extends", "argentino")
    assert load_ruleset("other.yaml").bets[0].base == 1


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Ver regla #4", "Ver regla #4"),
        ("Ver regla # 4, del club", "Ver regla # 4, del club"),
        ("Ver #4 y #cinco   # revisar", "Ver #4 y #cinco"),
        ("#4 del año", "#4 del año"),
        ("Ver regla # revisar", "Ver regla"),
        ("Ver regla    #revisar", "Ver regla"),
        ("Ver regla    # 2026", "Ver regla"),
        ('"Ver regla #4" #revisar', "Ver regla #4"),
    ],
)
def test_a_hash_in_prose_is_kept_and_a_comment_is_not(written, read):
    text = f"extends: put #ñ\nmatch:\n  target: 7 #4\narticles:\n  fouls.out-of-turn:\n    text: {written}\n"
    assert house(text).document.data["articles"]["fouls.out-of-turn"]["text"] == read


@pytest.mark.parametrize("article", ["{text: Ver regla #4}", "\n    text: Ver regla #4\n      del club"])
def test_a_hash_that_cannot_be_kept_is_refused_with_the_fix(article):
    with pytest.raises(RulesetError, match=r"cut this text at the #\. Put the whole text in quotation marks"):
        house(f"extends: put\narticles:\n  fouls: {article}\n")

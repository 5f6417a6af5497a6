"""`truco rules new` and `truco rules schema`."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from support import ROOT, run
from truco_rules import load_ruleset
from truco_rules.ruleset import builtin_names
from truco_rules.ruleset.differences import differences
from truco_rules.ruleset.schema import ruleset_schema
from truco_rules.ruleset.yaml_reader import read_document


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("base", "lang"), [*((name, "en") for name in builtin_names()), ("put", "es"), ("put", "pt")])
def test_the_starting_file_changes_nothing_and_its_suggestions_work(base, lang, tmp_path):
    assert run("rules", "new", "club", "--extends", base, "--lang", lang).exit_code == 0
    assert differences(load_ruleset(base), load_ruleset("club.yaml")) == []
    file = tmp_path / "club.yaml"
    file.write_text(re.sub(r"^# (?!yaml-lang)", "", file.read_text("utf-8"), flags=re.M), "utf-8")
    report = json.loads(run("rules", "check", file, "--games", 1, "--json").stdout)
    assert (report["status"], len(report["examples"])) == ("ok", 1)


def test_the_starting_file_names_the_schema_beside_it(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "our base.yaml").write_text("extends: put\nmatch: {target: 7}")
    run("rules", "new", "rules/club: año 2", "--extends", "our base.yaml")
    file = tmp_path / "rules" / "club: año 2.yaml"
    assert load_ruleset(file).target(2) == 7
    schema = re.match(r"# yaml-language-server: \$schema=(.+)", file.read_text("utf-8"))[1]
    assert (file.parent / schema).read_text("utf-8") == run("rules", "schema").stdout


@pytest.mark.parametrize(("name", "words"), [("club", "already exists"), ("", "a name"), ("no/club", "no such file")])
def test_nothing_is_written_if_the_name_will_not_do(name, words, tmp_path):
    (tmp_path / "club.yaml").write_text("mine")
    result = run("rules", "new", name, "--extends", "put")
    assert result.exit_code == 2
    assert words in result.stderr
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"club.yaml": "mine"}


def test_the_schema_fits_single_files_and_still_finds_mistakes():
    schema = json.loads(run("rules", "schema").stdout)
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    files = [*(ROOT / "rulesets").glob("*.yaml"), *(ROOT / "examples").rglob("*.yaml")]
    assert [
        file.name for file in files if not validator.is_valid(read_document(file.read_text("utf-8"), "").data)
    ] == []
    for wrong in ({"tricks": {"all_tide": "mano"}}, {"tricks": {"all_tied": "me"}}, {"match": {"target": 0}}):
        assert not validator.is_valid({"extends": "put", **wrong})
    assert not validator.is_valid({"match": {"target": 9}})


def test_the_reference_is_current():
    """To update it: truco rules schema --markdown > docs/ruleset-reference.md"""
    assert (ROOT / "docs" / "ruleset-reference.md").read_text("utf-8") == run("rules", "schema", "--markdown").stdout


def test_the_reference_describes_every_key_and_its_links_lead_somewhere():
    def keys(node):
        for name, part in node.items() if isinstance(node, dict) else ():
            yield from part if name == "properties" else ()
            yield from keys(part)

    page = run("rules", "schema", "--markdown").stdout
    sections = re.findall(r"^#+ `(?:.+\.)?([a-z_]+)(?:\.NAME|\[\])?`$", page, re.M)
    first_cells = re.findall(r"^\| (`[^|]+`) \|.*\| [^|]+ \|$", page, re.M)
    assert set(keys(ruleset_schema())) == {*sections, *re.findall(r"[\w-]+", " ".join(first_cells))}
    anchors = {re.sub(r"[^\w-]", "", title.lower()) for title in re.findall(r"^#+ (.+)", page, re.M)}
    assert set(re.findall(r"\]\(#(.+?)\)", page)) <= anchors

"""`truco rules show` and `truco rules diff`."""

import json
import re

import pytest

from support import ROOT, house, rule, run
from truco_rules import load_ruleset
from truco_rules.bots.settings import settings_of
from truco_rules.designer.diff import contrasts
from truco_rules.designer.resolved_yaml import resolved_yaml
from truco_rules.messages import LANGUAGES
from truco_rules.render.rule_sheet.formats import sheet_markdown
from truco_rules.render.rule_sheet.ladder_values import runs_of
from truco_rules.render.rule_sheet.sheet import rule_sheet
from truco_rules.ruleset import builtin_names
from truco_rules.ruleset.differences import differences
from truco_rules.ruleset.schema import resolved, ruleset_schema

CLUB = ROOT / "examples" / "club-rulebook.yaml"
# Sections of the schema, each with a ruleset in which its settings matter.
SECTIONS = {
    "tricks": "tricky-poker",
    "match.chips": "tricky-poker",
    "leaving": "argentino",
    "bets.envido": "argentino",
    "bets.envido.showdown": "argentino",
    "bets.flor.announce": "uruguayo",
    "special_hands.mão-de-onze": "paulista",
}
SINGLE_CARDS_AND_POINTS = ("after_tie", "all_tied", "tie_after_call", "won_by")
NOT_FREE_TO_CHOOSE = ("bets.envido.decided_by", "bets.envido.joint_answer", "special_hands.mão-de-onze.sides")


def show(*args):
    result = run("rules", "show", *args)
    assert result.exit_code == 0
    return result.stdout


def switches():
    for section, base in SECTIONS.items():
        node = ruleset_schema()
        for part in section.split("."):
            node = resolved(node.get("properties", {}).get(part) or node["additionalProperties"])
        for key, part in node["properties"].items():
            values = [True, False] if part.get("type") == "boolean" else part.get("enum")
            if values and f"{section}.{key}" not in NOT_FREE_TO_CHOOSE:
                yield "argentino" if key in SINGLE_CARDS_AND_POINTS else base, f"{section}.{key}", values


@pytest.mark.parametrize(("base", "key", "values"), list(switches()))
def test_each_value_of_a_setting_has_its_own_words_in_every_language(base, key, values):
    sheets = set()
    for value in values:
        for part in reversed(key.split(".")):
            value = {part: value}
        rules = house(json.dumps({"extends": base, **value}))
        sheets |= {sheet_markdown(rule_sheet(rules, lang), lang) for lang in LANGUAGES}
    assert len(sheets) == len(values) * len(LANGUAGES)


@pytest.mark.parametrize("name", [name for name in builtin_names() if not load_ruleset(name).chips])
def test_the_values_on_the_sheet_are_those_that_the_referee_pays(name):
    rules = load_ruleset(name)
    for bet in (bet for bet in rules.bets if not bet.announce):
        for calls, accepted, declined in runs_of(bet):
            caller, other = ("Ana", "Beto") if len(calls) % 2 else ("Beto", "Ana")
            words = [("quiero y " if n and not bet.raise_accepts else "") + c.spoken() for n, c in enumerate(calls)]
            talk = "; ".join(f"{('Ana', 'Beto')[n % 2]}: {said}" for n, said in enumerate(words))
            giving_up = f"{other}: {'son buenas' if bet.index else 'mazo'}"
            for value, answer in ((declined, f"{other}: no quiero"), (accepted, f"{other}: quiero; {giving_up}")):
                verdict = rule(rules, f"{talk}; {answer}")
                assert verdict.status == "clean"
                assert not isinstance(value, int) or verdict.score[caller == "Beto"] == value


def test_the_envido_ladder_is_worked_out():
    sheet = show("argentino", "--markdown")
    assert "| envido → envido → real envido | 7 points | 4 points |" in sheet
    assert "| real envido → falta envido | what the leader lacks to win | 3 points |" in sheet


def test_a_call_added_in_the_middle_is_listed_there():
    assert re.findall(r"^\| (truco|seis|dez|doze) ", show("mineiro", "--markdown"), re.M) == [
        "truco",
        "seis",
        "dez",
        "doze",
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", builtin_names())
def test_a_shipped_sheet_fits_the_terminal(name, lang):
    lines = show(name, "--lang", lang).splitlines()
    assert lines[0] == load_ruleset(name).title
    assert [line for line in lines if len(line) > 100 or "{" in line] == []


def test_our_own_choices_are_marked():
    lines = show("tricky-poker", "--markdown").splitlines()
    assert "- After a tied trick, the same player leads again. *(our choice)*" in lines
    assert "- Each player is dealt 6 cards." in lines


def test_house_rules_and_articles_are_marked():
    sheet = show(CLUB, "--markdown")
    assert "the same dealer deals again. *(house rule, art. 3)* |" in sheet
    assert "- Article 7.2: “El tanto mal cantado pierde el envido.”" in sheet
    assert "- The first side to reach 30 points wins.\n" in sheet


def test_a_designers_text_stays_text(tmp_path):
    file, text = tmp_path / "x.yaml", "<script>a|b *c* \\e[2J"
    file.write_text(f'extends: put\nabout: {{title: "{text}", summary: "{text}", sources: ["{text}"]}}')
    page, markdown = show(file, "--html", "-"), show(file, "--markdown")
    assert "<script" not in page
    assert page.count("&lt;script&gt;") == 4
    assert markdown.count(r"\<script\>a\|b \*c\*") == 3
    assert (
        "\x1b"
        not in page + markdown + show(file) + show(file, "--resolved") + run("rules", "diff", "catalan", file).stdout
    )


def test_the_page_is_written_but_never_over_a_ruleset(tmp_path):
    file, page = tmp_path / "x.yaml", tmp_path / "x.html"
    file.write_text("extends: put")
    show(file, "--html", page, "--lang", "pt")
    assert '<html lang="pt">' in page.read_text("utf-8")
    assert run("rules", "show", "put", "--html", file).exit_code == 2
    assert file.read_text() == "extends: put"


def test_one_format_at_a_time():
    assert run("rules", "show", "put", "--markdown", "--resolved").exit_code == 2


@pytest.mark.parametrize("name", [*builtin_names(), CLUB, *sorted((ROOT / "examples" / "inventions").glob("*.yaml"))])
def test_the_resolved_file_is_the_same_ruleset(name):
    text = show(name, "--resolved")
    assert not re.search("^extends:", text, re.M)
    assert [d.key for d in differences(house(text), load_ruleset(name)) if d.path[0] != "bots"] == []
    assert settings_of(house(text)) == settings_of(load_ruleset(name))


def test_the_resolved_file_leaves_out_what_a_new_deck_made_void():
    rules = house("extends: mano-a-mano\ndeck: {suits: french, ranks: [10, J, Q, K, A]}\nranking: [A, K, Q, J, 10]")
    again = house(resolved_yaml(rules))
    assert rule_sheet(again, "en").sections[1].rules[0].text.text().startswith("French suits, 20 cards")
    assert {contrast.section.key for contrast in contrasts(rules, again)} <= {"sheet.title-other-settings"}


def test_a_diff_tells_a_change_and_what_follows_from_it(tmp_path):
    file = tmp_path / "x.yaml"
    file.write_text("extends: mano-a-mano\nbets: {truco: {calls: {retruco: {worth: 4}, vale-cuatro: {worth: 8}}}}")
    report = json.loads(run("rules", "diff", "mano-a-mano", file, "--json").stdout)
    assert [(setting["a"], setting["b"]) for setting in report["settings"]] == [(3, 4), (4, 8)]
    assert [entry["b"] for entry in report["rules"]] == [
        "retruco (after truco). Accepted: 4 points. Declined: 2 points.",
        "vale cuatro (after retruco). Accepted: 8 points. Declined: 4 points.",
    ]


def test_a_diff_of_rankings_leaves_out_what_is_the_same():
    swapped = house("extends: paulista\nranking: [3, 2, A, K, Q, J, 7, 6, 5, 4]")
    (contrast,) = contrasts(load_ruleset("paulista"), swapped)
    assert contrast.keys == ["ranking"]
    assert contrast.a.text() == "Strongest first: … (4) any K. (5) any J. (6) any Q. (7) any 7. …"
    assert contrast.b.text() == "Strongest first: … (4) any K. (5) any Q. (6) any J. (7) any 7. …"


@pytest.mark.parametrize("name", builtin_names())
def test_a_diff_accounts_for_every_setting(name):
    a, b = load_ruleset("argentino"), load_ruleset(name)
    assert {key for contrast in contrasts(a, b) for key in contrast.keys} == {d.key for d in differences(a, b)}


def test_equal_rules_are_said_to_be_so():
    assert run("rules", "diff", "put", "put", "--lang", "es").stdout == "put y put tienen las mismas reglas.\n"

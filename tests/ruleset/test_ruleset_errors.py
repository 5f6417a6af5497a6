"""A mistake in a ruleset gets its place, its cause and a fix."""

import json

import pytest
from jsonschema import Draft202012Validator

from support import ROOT, house
from truco_rules import RulesetError, load_ruleset
from truco_rules.ruleset import builtin_names

SCHEMA = json.loads((ROOT / "rulesets" / "schema.json").read_text("utf-8"))


def problems(text):
    with pytest.raises(RulesetError) as caught:
        house(text)
    return [(problem.line, problem.column, problem.message.text()) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("change", "column", "advice"),
    [
        ("mach: {target: 9}", 1, '"match"'),
        ("target: 9", 1, "belongs under match"),
        ("match: {target: many}", 17, "whole number"),
        ("match: {target: 0}", 17, "at least 1"),
        ("match: {target:9}", 9, "space after the colon"),
        ("match: {target: 9", 8, "not closed"),
        ("match:", 1, "no value"),
        ("tricks: {all_tied: no}", 20, '"nobody"'),
        ("extends: put", 1, "already set at line 1"),
        ("format: 2", 9, "Upgrade"),
        ("ranking: [1, 2, 3, 3, 4, 5, 6, 7, 10, 11, 12]", 20, "already ranked"),
        ("ranking: [1, 2, 3, 4, 5, 6, 7, 10, 11]", 1, "12e"),
        ("deal: {cards: 7}", 15, "42 cards"),
        ("bets: {truco: {calls: {retruco: {worth: 1}}}}", 41, "less than"),
        ("bets: {truco: {calls: {retruco: {say: [envido]}}}}", 24, "would mean both"),
        ("bets: {truco: {calls: {retruco: {say: [7o]}}}}", 24, "something else"),
        ("bets: {truco: {calls: {retruco: {after: [truko]}}}}", 41, '"truco"'),
        ("bets: {envidos: null}", 8, '"envido"'),
        ("fouls: {false-count: {remedy: strike-out}}", 31, "true-counts"),
        ("articles: {fouls.false-cont: {article: 1}}", 12, '"fouls.false-count"'),
        ("bots: {counts: {envio: 28}}", 17, '"envido"'),
        ("table: {players: 4}", 18, "Write [4]"),
        ("bets: {pares: {}}", 8, "tricks or count"),
        ("bets: {truco: {calls: {retruko: {worth: 5}}}}", 24, '"retruco"'),
        ("bets: {envido: {calls: {vale-6: {free: {}, opens: true}}}}", 25, "something else"),
        ('match: {target: "9"}', 17, "quotation marks"),
        ("```", 1, "copied from"),
        ("match: *other", 8, "&other"),
    ],
)
def test_one_mistake(change, column, advice):
    line, at, text = problems(f"extends: argentino\n{change}\n")[0]
    assert advice in text
    assert (line, at) == (2, column)


def test_every_mistake_is_reported_at_once():
    found = problems("extends: argentino\nmach: 1\ntricks: {all_tied: x}\ndeal: {cards: three}")
    assert [line for line, _, _ in found] == [2, 3, 4]


def test_a_schema_error_hides_no_error_of_sense_and_causes_none():
    ranking = "ranking: [1, 2, 3, 3, 4, 5, 6, 7, 10, 11, 12]"
    found = problems(f"extends: argentino\ntricks: {{all_tide: mano}}\n{ranking}")
    assert [line for line, _, _ in found] == [2, 3]
    assert len(problems("extends: argentino\nbets: {truco: {calls: {nueve: {worth: nine, opens: true}}}}")) == 1
    assert len(problems("extends: argentino\ndeck: {suits: frnch, ranks: [A, K]}\nranking: [A, K]")) == 1


def test_what_is_inherited_is_dropped_or_blamed_on_the_users_own_file():
    french = "deck: {suits: french, ranks: [7, 8, 9, 10, J, Q, K, A]}\nranking: [A, K, Q, J, 10, 9, 8, 7]"
    assert house(f"extends: argentino\n{french}").deck.nicknames == {}
    ((line, _, text),) = problems("extends: argentino\nbets: {truco: {calls: {truco: {worth: 4}}}}")[:1]
    assert line == 1 and 'inherited "bets.truco.calls.retruco.worth"' in text


def test_mappings_merge_lists_replace_and_null_removes():
    rules = house("extends: argentino\ntable: {players: [4]}\nbets: {envido: {calls: {real-envido: {adds: 5}}}}")
    assert (rules.team_tables, rules.calls["real-envido"].amount, rules.calls["envido"].amount) == ((4,), 5, 2)
    assert list(house("extends: mano-a-mano\nbets: {envido: null}").calls) == ["truco", "retruco", "vale-cuatro"]


def test_extends_finds_a_path_from_its_own_folder_and_refuses_a_circle(tmp_path):
    (tmp_path / "town").mkdir()
    (tmp_path / "club.yaml").write_text("extends: town/base.yaml\n")
    (tmp_path / "town" / "base.yaml").write_text("extends: put\nmatch: {target: 9}\n")
    rules = load_ruleset(tmp_path / "club.yaml")
    assert (rules.name, rules.target(2), rules.where("match.target").line) == ("club", 9, 2)
    (tmp_path / "town" / "base.yaml").write_text("extends: ../club.yaml\n")
    with pytest.raises(RulesetError, match="in a circle"):
        load_ruleset(tmp_path / "club.yaml")


@pytest.mark.parametrize("name", builtin_names())
def test_a_shipped_ruleset_fits_the_schema_and_cites_its_sources(name):
    written = load_ruleset(name).written
    Draft202012Validator(SCHEMA).validate(written)
    assert written["about"]["sources"]


def test_the_schema_describes_every_key():
    def undescribed(node, path):
        for key, part in node.get("properties", {}).items():
            yield from [] if "description" in part else [f"{path}.{key}"]
            yield from undescribed(part, f"{path}.{key}")
        if isinstance(node.get("additionalProperties"), dict):
            yield from undescribed(node["additionalProperties"], path)

    Draft202012Validator.check_schema(SCHEMA)
    assert [key for name, node in {"": SCHEMA, **SCHEMA["$defs"]}.items() for key in undescribed(node, name)] == []

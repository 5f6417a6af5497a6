import json
import re

import pytest

from support import NAMES, TABLES, run


@pytest.mark.parametrize("lang", ["en", "es", "pt"])
@pytest.mark.parametrize(("ruleset", "players"), sorted({table[:2] for table in TABLES}))
def test_the_record_is_clean_and_so_is_its_example(ruleset, players, lang):
    blank = run("new", ruleset, "--players", ", ".join(NAMES[:players]), "--lang", lang).stdout
    header, hand, _ = blank.split("\n\n")
    opening, _, *example = hand.splitlines()
    filled = "\n".join([header, opening, *(line.removeprefix("# ") for line in example)])
    verdicts = [json.loads(run("referee", "-", "--json", stdin=text).stdout) for text in (blank, filled)]
    assert [verdict["status"] for verdict in verdicts] == ["clean", "clean"]
    assert [len(verdict["hands"][0]["tricks"]) for verdict in verdicts] == [0, 1]


def test_it_lists_a_house_rulesets_own_calls(save):
    rules = save(
        "extends: mano-a-mano\nbets: {truco: {calls: {vale-nueve: {worth: 9, after: [vale-cuatro]}}}}", "c.yaml"
    )
    blank = run("new", rules, "--lang", "es").stdout
    assert "\nreglas: c.yaml\n" in blank
    assert re.search("Cantos: .*vale nueve", blank)


@pytest.mark.parametrize(
    "args",
    [("argentinho",), ("argentino", "--players", "Ana, Beto, Caro"), ("argentino", "--players", "Ana; hand, Beto")],
)
def test_bad_input_prints_no_record(args):
    result = run("new", *args)
    assert (result.exit_code, result.stdout, bool(result.stderr)) == (2, "", True)

import json

import pytest

from support import ROOT, run

HOUSE_RULES = ROOT / "examples" / "house-rules"
DISPUTE = ROOT / "examples" / "dispute.truco"


def compared(*args):
    return json.loads(run("compare", *args, "--json").stdout)


def keys(settings):
    return [setting["key"] for setting in settings]


def test_the_first_line_and_the_one_setting_among_many(save):
    path = save("""
        players: Ana, Beto
        hand
        Ana: 4e
        Beto: envido; Ana: no quiero
        Beto: truco; Ana: no quiero
    """)
    found = compared(path, "argentino", "mano-a-mano")
    (parting,) = found["partings"]
    assert (found["agree"], found["first_line"], parting["cause"]) == (False, 4, "single")
    assert parting["settings"] == [{"key": "bets.envido.until", "values": ["own-card", "first-card"]}]
    assert [verdict["score"] for verdict in found["verdicts"]] == [[0, 2], [0, 1]]
    assert parting["later_settings"] == []


def test_a_game_that_ends_sooner_parts_where_it_ends():
    found = compared(DISPUTE, "argentino", "mano-a-mano")
    (parting,) = found["partings"]
    assert (parting["line"], found["lines"][0]) == (7, 7)
    assert (keys(parting["settings"]), keys(parting["later_settings"])) == (["match.target"], ["bets.truco.when"])


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("falta-game-in-malas", "bets.envido.calls.falta-envido.worth"),
        ("mazo-takes-the-side", "leaving.takes_out"),
        ("three-ties-dealer", "tricks.all_tied"),
    ],
)
def test_a_house_rule_is_the_cause_in_its_own_example(name, key):
    rules = HOUSE_RULES / f"{name}.yaml"
    base = rules.read_text("utf-8").partition("extends:")[2].split()[0]
    result = run("compare", HOUSE_RULES / f"{name}.examples.truco", base, rules, "--json")
    assert keys(json.loads(result.stdout.splitlines()[0])["partings"][0]["settings"]) == [key]
    assert result.exit_code == 1


def test_settings_that_play_no_part_are_not_blamed():
    (parting,) = compared(ROOT / "examples/club-final.truco", "argentino")["partings"]
    assert (keys(parting["settings"]), parting["later_settings"]) == (["fouls.not-shown.points"], [])
    (parting,) = compared(DISPUTE, "uruguayo")["partings"]
    assert (keys(parting["settings"]), parting["later_settings"]) == (["trumps"], [])


def test_either_of_two_settings_may_be_enough(save):
    rules = save("extends: argentino\nbets: {envido: {until: first-card, opened_by: mano}}", "strict.yaml")
    path = save("ruleset: argentino\nplayers: Ana, Beto\nhand\nAna: 4e\nBeto: envido\n")
    (parting,) = compared(path, rules)["partings"]
    assert parting["cause"] == "any"
    assert sorted(keys(parting["settings"])) == ["bets.envido.opened_by", "bets.envido.until"]


def test_chips(save):
    rules = save("extends: tricky-poker\nmatch: {chips: {ante: 2}}", "cheap.yaml")
    (parting,) = compared(save("ruleset: tricky-poker\nplayers: Ana, Beto\nhand\nAna: fold\n"), rules)["partings"]
    assert parting["settings"] == [{"key": "match.chips.ante", "values": [5, 2]}]


def test_agreement():
    result = run("compare", DISPUTE, "argentino", ROOT / "examples/club-rulebook.yaml")
    assert (result.exit_code, "rule alike" in result.stdout) == (0, True)


def test_text_gives_the_table_each_reason_once_and_the_rule_in_words():
    text = " ".join(run("compare", ROOT / "examples/club-final.truco", "argentino").stdout.split())
    assert "Score Ana & Caro 29, Beto & Dani 25 Ana & Caro 28, Beto & Dani 25" in text
    assert text.count("Beto had to show") == 2
    assert "club-rulebook.yaml:10). " in text


@pytest.mark.parametrize(("lang", "rivals"), [("en", 1), ("es", 3), ("pt", 7)])
def test_any_number_of_rulebooks_stays_within_the_width(save, lang, rivals):
    path = save((ROOT / "examples/disputas/2-falta-envido-en-malas.truco").read_bytes())
    books = [save(f"extends: argentino\nmatch: {{target: {31 + n}}}", f"club{n}.yaml") for n in range(rivals)]
    text = run("compare", path, "argentino", *books, "--lang", lang).stdout
    assert all(f"Pocha +{19 + n} envido" in text for n in range(rivals + 1))
    assert max(map(len, text.splitlines())) <= 100


def test_a_record_that_only_one_ruleset_can_read(save):
    found = compared(save("players: Ana, Beto\nhand\nAna: real envido\n"), "argentino", "mano-a-mano")
    assert (found["first_line"], keys(found["partings"][0]["settings"])) == (3, ["bets.envido.calls.real-envido"])


def test_bad_input(save):
    path = save("players: Ana, Beto\nhand\nAna: turco\n")
    assert compared(path, "argentino", "uruguayo")["agree"] is None
    for args, why in (
        ((path, "argentino", "uruguayo"), '"truco"'),
        ((path, "argentino"), "at least two rulesets"),
        ((path, "argentino", "urugayo"), "uruguayo"),
        (("missing.truco", "argentino"), "missing.truco"),
    ):
        result = run("compare", *args)
        assert (result.exit_code, why in result.output) == (2, True)

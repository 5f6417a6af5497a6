"""What the rule sheet draws and works out, and how it prints."""

import json
import re
import shutil

import pytest

from support import house, run
from truco_rules import load_ruleset
from truco_rules.designer.diff import contrasts
from truco_rules.messages import LANGUAGES
from truco_rules.render.cited_rules import rule_wording
from truco_rules.render.rule_sheet.formats import sheet_html, sheet_markdown
from truco_rules.render.rule_sheet.sheet import rule_sheet
from truco_rules.ruleset import builtin_names


def sheet(name, lang="en"):
    return sheet_markdown(rule_sheet(load_ruleset(name) if isinstance(name, str) else name, lang), lang)


def page(name, lang="en"):
    return sheet_html(rule_sheet(load_ruleset(name), lang), lang)


def drawn(name, kind):
    figures = re.findall(f'<figure class="{kind}">.*?</figure>', page(name), re.S)
    return [" ".join(re.findall('data-card="(.*?)"', figure)) for figure in figures]


def test_a_queen_turned_makes_jacks_trumps():
    assert "- 4 → 5; 5 → 6; 6 → 7; 7 → Q; Q → J; J → K; K → A; A → 2; 2 → 3; 3 → 4\n" in sheet("paulista")
    assert drawn("paulista", "trumps") == ["7♦ Q♣ Q♥ Q♠ Q♦"]


def test_the_piezas_are_drawn_above_the_ranking_with_their_stand_in():
    assert drawn("uruguayo", "trumps") == ["7b 2b 4b 5b 11b 10b", "4b 2b 12b 5b 11b 10b"]
    assert drawn("uruguayo", "ranking")[0].startswith("1e 1b 7e 7o 3e")
    assert page("uruguayo").index("Piezas with") < page("uruguayo").index('class="ranking"')


def test_every_shape_of_a_flor_is_worked_out():
    flor = sheet("uruguayo").partition("Side bet: flor")[2]
    assert re.findall("— (.*?)(?::|$)", flor, re.M) == [
        "3 cards of one suit",
        "1 trump and 2 cards of one suit",
        "2 trumps and any card",
        "3 trumps",
        "no flor",
    ]


@pytest.mark.parametrize("name", builtin_names())
def test_the_worked_sums_add_up(name):
    for terms, total in re.findall(r": ([\d +]+) = (\d+)$", sheet(name), re.M):
        assert sum(map(int, terms.split("+"))) == int(total)


def test_no_envido_is_worked_on_a_hand_that_has_flor():
    envido = sheet("uruguayo").partition("Side bet: flor")[0]
    assert re.findall("— (.*?):", envido) == ["2 cards of one suit", "1 trump and any card", "the best single card"]


def test_the_examples_follow_a_house_rule():
    rules = house("extends: mano-a-mano\nbets: {envido: {count: {bonus: 50}}}")
    assert "one suit: 50 + " in sheet(rules)


@pytest.mark.parametrize(
    ("name", "word", "lang"),
    [
        ("uruguayo", "flower", "en"),
        ("paulista", "twelve", "en"),
        ("argentino", "vale quatro", "pt"),
        ("gaucho", "el macho", "es"),
    ],
)
def test_a_translation_is_listed_only_in_its_own_language(name, word, lang):
    assert [own for own in LANGUAGES if word in sheet(name, own)] == [lang]


def test_what_all_bets_share_is_said_once():
    text = sheet("uruguayo")
    assert text.count("No card may be played while") == text.count("The winner must show") == 1
    assert sheet(house("extends: uruguayo\nbets: {flor: {card_accepts: true}}")).count("No card may be played") == 2


def test_a_simulation_says_which_settings_differ(tmp_path):
    file, out = tmp_path / "x.yaml", tmp_path / "x.html"
    file.write_text("extends: mano-a-mano\nmatch: {target: 5}")
    result = run("simulate", "mano-a-mano", "--vs", file, "--games", 2, "--html", out)
    assert "1 setting differs: match.target" in result.stdout
    assert "<td>The first side to reach 5 points wins.</td>" in out.read_text("utf-8")


def test_the_longest_sheets_print_on_two_pages_and_fit_a_phone():
    api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with api.sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 360, "height": 640})
        for name, lang in [("uruguayo", "es"), ("uruguayo", "pt"), ("gaucho-cbtg", "pt"), ("tricky-poker", "en")]:
            tab.set_content(page(name, lang))
            assert tab.evaluate("document.documentElement.scrollWidth") == 360
            assert len(re.findall(rb"/Type /Page\b", tab.pdf(prefer_css_page_size=True))) <= 2


def test_a_game_without_calls_or_ties_hears_of_neither():
    for name in ("whist", "sueca"):
        assert not re.search(r"\btie|quiero|no need to follow|most tricks|and not played|leaves", sheet(name))
    assert "A is worth 11, 7 is worth 10, K is worth 4, J is worth 3 and Q is worth 2" in sheet("sueca")
    assert "- 8 of clubs, A of spades, 2 of diamonds — clubs led: the 2 of diamonds wins" in sheet("whist")


def test_signals_are_listed_where_there_are_partners():
    assert "winks (1 of clubs)" in sheet("argentino") and "Signals" not in sheet("mano-a-mano")


def test_a_reserved_flor_is_named_and_not_added_up():
    assert re.search("11 of coins, 10 of coins, .* — 2 trumps: “reservada”", sheet("venezolano"))


def test_an_article_on_a_whole_bet_marks_its_title():
    text = sheet("gaucho-cbtg")
    assert "## Side bet: envido (art. 9.XIV, XV)" in text and text.count("9.XIV, XV") == 1


@pytest.mark.parametrize(
    ("base", "key", "value"),
    [
        ("whist", "deal.dealer_keeps", False),
        ("whist", "tricks.must", ["head", "trump"]),
        ("whist", "tricks.won_by", "highest"),
        ("whist", "tricks.pays.each_over", 0),
        ("whist", "leaving.allowed", True),
        ("whist", "fouls.revoke.booked", "in-time"),
        ("whist", "fouls.revoke.cannot_win", False),
        ("sueca", "tricks.pays.card_points.a", 12),
        ("sueca", "tricks.pays.last_trick", 10),
        ("sueca", "tricks.pays.bands.61", 2),
        ("put", "tricks.pays.to", "last-trick"),
        ("put", "tricks.pays.every_trick", 2),
        ("paulista", "tricks.face_down_not", ["leading", "after-tie", "special-hand"]),
        ("paulista", "tricks.face_down_per_side", 1),
        ("paulista", "tricks.tie_after_call", "caller-loses-hand"),
        ("paulista", "bets.truco.needless_raise", "forbidden"),
        ("uruguayo", "bets.envido.cap", 9),
        ("uruguayo", "bets.envido.least_bet", 1),
        ("uruguayo", "bets.envido.lifts_raises", False),
        ("uruguayo", "bets.truco.joint_answer", "both"),
        ("uruguayo", "bets.truco.calls.todo-dicho.makes", ["truco", "envido"]),
        ("uruguayo", "duels.cap", 8),
        ("uruguayo", "duels.worth.contra-flor-el-resto", 8),
        ("argentino", "bets.truco.joins", ["envido"]),
        ("argentino", "bets.envido.calls.falta-envido.never_lowers", True),
        ("gaucho-cbtg", "bets.envido.count.nothing_by_name.sota", None),
        ("gaucho-cbtg", "bets.flor.announce.conceded", 5),
        ("gaucho-cbtg", "bets.flor.announce.challenge.by", "anyone"),
        ("gaucho-cbtg", "bets.flor.announce.after_leaving", False),
        ("gaucho-cbtg", "fouls.misdealt-play.at_least.envido", 2),
        ("argentino", "talk.caught_one_in", 0),
        ("venezolano", "bets.flor.announce.reserved.each", 6),
    ],
)
def test_a_rarer_setting_is_told_by_the_diff_and_can_be_quoted(base, key, value):
    for part in reversed(key.split(".")):
        value = {part: value}
    if "dealer_keeps" in key:
        value["deal"]["cards"] = 12
    before, after = load_ruleset(base), house(json.dumps({"extends": base, **value}))
    told = [text for c in contrasts(before, after) if key in c.keys for text in (c.a, c.b) if text]
    quotes = rule_wording(before, key) + rule_wording(after, key)
    assert told and not any(key in text.text() for text in told) and set(map(str, quotes)) & set(map(str, told))
    assert len({sheet(after, lang) for lang in LANGUAGES}) == len(LANGUAGES)

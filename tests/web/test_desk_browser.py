"""The desk on a phone, in the Chromium found on PATH."""

import json

import pytest
from playwright.sync_api import expect
from web.desk_phone import CHROMIUM, phones
from web.harness import serving, spawned

from support import ROOT, run
from truco_rules import load_ruleset

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")

DISPUTES = {
    "1-tanto-mal-cantado": (
        ("argentino", ["Rubén", "Marta", "el Turco", "Nélida"], (22, 24)),
        "Rubén: play 4c; Marta: play 10b; el Turco: call-envido; Nélida: call-real-envido; el Turco: accept; "
        "Rubén: claim 26; Marta: concede; Nélida: claim 31; el Turco: concede; el Turco: play 3o; Nélida: play 7c; "
        "el Turco: call-truco; Marta: accept; el Turco: play 2e; Nélida: play 3c; Rubén: play 5o; Marta: play 6e; "
        "Nélida: play 1b; Rubén: play 2c; Marta: play 12o; el Turco: play 11b; result 22 31",
    ),
    "2-falta-envido-en-malas": (
        ("argentino", ["Don Julio", "Pocha"], (11, 6)),
        "Pocha: call-envido; Don Julio: call-falta-envido; Pocha: accept; Don Julio: claim 30; Pocha: claim 32; "
        "Pocha: show 7b 5b",
    ),
    "3-parda-y-mazo": (
        ("argentino", ["Lito", "Susana", "Chango", "Mirta"], (27, 28)),
        "Lito: play 3x; Susana: play 5x; Chango: forgotten; Mirta: play 3b; trick Parda; Lito: call-truco; "
        "Mirta: accept-call-retruco; Chango: accept; Lito: play 7o; Susana: leave; Chango: play 4x; Mirta: play 7e",
    ),
    "4-flor-negada": (
        ("uruguayo", ["Washington", "Iñaki"], (33, 35)),
        "turn-up 6c; Washington: call-envido; Iñaki: accept; Washington: claim 28; Iñaki: claim 34; "
        "Washington: play 1o; Iñaki: play 4c; Iñaki: call-truco; Washington: accept; Iñaki: play 5b; "
        "Washington: play 3e; Washington: play 7o; Iñaki: play 1b",
    ),
    "5-envido-tarde": (
        ("argentino", ["Cacho", "Norma"], (28, 28)),
        "Cacho: play 6o; Norma: call-truco; Cacho: call-envido; Cacho: accept; Norma: play 12x; Norma: play 2x; "
        "Cacho: play 3c; Cacho: play 7o; Norma: forgotten",
    ),
}


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    files = ("house-rules/falta-game-in-malas.yaml", "club-night/reglamento.yaml")
    with serving(tmp_path_factory.mktemp("desk"), [load_ruleset(ROOT / "examples" / file) for file in files]) as site:
        yield site.address


@pytest.fixture(scope="module")
def open_phone():
    with phones() as opened:
        yield opened


@pytest.fixture
def phone(desk, open_phone):
    opened = open_phone(desk)
    yield opened
    opened.page.context.close()


def example(name):
    return ROOT / "examples" / "disputas" / f"{name}.truco"


def verdict(path):
    """The command's, but for where each thing stands in the file."""
    found = json.loads(run("referee", path, "--json").stdout)
    awards = [(a["side"], a["points"], a["rule"]) for hand in found["hands"] for a in hand["awards"]]
    findings = [(f["code"], f["player"], f["rule"], f["text"]) for f in found["findings"]]
    return [found[key] for key in ("status", "start", "score", "winner", "possible_scores")], awards, findings


@pytest.mark.parametrize("name", DISPUTES)
def test_a_dispute_tapped_in_gets_the_commands_verdict(phone, name, tmp_path):
    start, steps = DISPUTES[name]
    phone.start(*start)
    phone.play(steps)
    if name == "2-falta-envido-en-malas":
        assert phone.taps <= 20
    assert phone.headline.text_content() == run("referee", example(name), "--lang", "es").stdout.splitlines()[1]
    phone.tap("#tab-ruling")
    phone.page.wait_for_selector(".reason")
    reasons = phone.page.locator(".reason p").all_text_contents()
    saved = phone.download(tmp_path)
    assert verdict(saved) == verdict(example(name))
    printed = " ".join(run("referee", saved, "--lang", "es").stdout.split())
    assert [reason for reason in reasons if reason not in printed.replace("- ", "-")] == []


def test_an_answer_settles_the_hand_and_is_printed_as_testimony(phone, tmp_path):
    phone.paste(example("5-envido-tarde").read_text("utf-8"))
    phone.tap("#tab-hand", '.question button:text-is("Norma")')
    expect(phone.headline).to_have_text("Cacho 28, Norma 30. Partido para Norma.")
    with phone.page.context.expect_page() as printable:
        phone.tap("#print")
    expect(printable.value.locator("body")).to_contain_text("testimonio")
    assert json.loads(run("referee", phone.download(tmp_path), "--json").stdout)["score"] == [28, 30]
    phone.tap("#undo")
    expect(phone.headline).to_have_text("Cacho 28, Norma 28.")


def test_any_card_may_answer_an_open_question(phone):
    phone.paste("regras: paulista\njogadores: Ana, Beto\nmão\nAna: 3♦; Beto: 4♦; Ana: 2♠; Beto: 5♠")
    phone.tap("#tab-hand", ".question button", '[data-pick="Q♥"]')
    expect(phone.headline).to_have_text("Ana 1, Beto 0.")


def test_the_same_hand_under_the_clubs_rulebook(phone):
    phone.paste(example("2-falta-envido-en-malas").read_text("utf-8"))
    phone.tap("#tab-rivals")
    club = '[data-rulebook="falta-game-in-malas.yaml"]'
    expect(phone.page.locator(f"{club} summary")).to_contain_text("Pocha 30")
    phone.tap(f"{club} summary", f"{club} button")
    expect(phone.headline).to_have_text("Don Julio 11, Pocha 30. Partido para Pocha.")


def test_any_earlier_line_can_be_changed_and_the_change_undone(phone):
    phone.start("argentino", ["Ana", "Beto"])
    phone.play("Ana: call-truco; Beto: decline")
    phone.tap('[data-line="7"]', "#insert")
    phone.settle()
    phone.play("Beto: call-retruco")
    phone.tap('[data-line="8"]', "#change")
    phone.settle()
    phone.play("Ana: decline")
    phone.tap('[data-line="3"]', "#change")
    phone.answer("5", "7")
    assert phone.lines[2:] == ["tanteo: 5-7", "mano", "Ana: truco", "Beto: retruco", "Ana: no quiero"]
    expect(phone.headline).to_have_text("Ana 5, Beto 9.")
    phone.tap('[data-line="8"]', "#delete")
    expect(phone.headline).to_have_text("Ana 5, Beto 7.")
    phone.tap(*["#undo"] * 4)
    expect(phone.headline).to_have_text("Ana 1, Beto 0.")


def test_an_award_cites_the_clubs_article_with_a_reason(phone):
    phone.start("reglamento.yaml", ["Ana", "Beto"])
    phone.tap(
        "#more", 'dialog [data-move="award"]', 'dialog :text-is("Beto")', '[data-number="2"]', "dialog :text('11 ·')"
    )
    phone.page.fill("dialog input", "llegar 20 minutos tarde")
    phone.answer()
    assert phone.lines[-1] == "otorga Beto: 2, artículo 11 por llegar 20 minutos tarde"
    phone.tap("#verdict")
    expect(phone.page.locator(".reason.award")).to_contain_text("más de diez minutos tarde")


def test_peoples_text_stays_text(phone):
    markup = "<img src=x onerror=alert(1)>"
    phone.paste(f"reglas: argentino\njugadores: A<b>na, Beto\nmano\nBeto: mazo # {markup}\nBeto: {markup}")
    for tab in ("hand", "ruling", "rivals"):
        phone.tap(f"#tab-{tab}")
        expect(phone.page.locator(".body")).to_contain_text("<img")
        assert phone.page.locator("img").count() == 0


def test_the_first_page_leads_to_the_desk(phone, desk):
    phone.page.goto(desk)
    phone.tap("#desk")
    expect(phone.page.locator("h1")).to_have_text("Nueva discusión")


def test_nothing_is_lost_to_a_reload_or_a_restart_and_nobody_else_sees_it(open_phone, tmp_path):
    with spawned(tmp_path) as site:
        phone = open_phone(site.address)
        phone.page.fill("#name-0", "Ana")
        phone.page.reload()
        expect(phone.page.locator("#name-0")).to_have_value("Ana")
        phone.start("argentino", ["Ana", "Beto"])
        phone.play("Ana: call-truco")
        phone.page.reload()
        phone.settle()
        other = open_phone(site.address)
        other.page.goto(phone.page.url)
        expect(other.page.locator("#start")).to_be_visible()
        assert "Beto" not in other.page.content()
    phone.play("Beto: call-retruco; Ana: decline")
    expect(phone.headline).to_have_text("Por ahora no hay fallo.")
    with spawned(tmp_path, "--port", site.address.rpartition(":")[2]):
        expect(phone.headline).to_have_text("Ana 0, Beto 2.")
        phone.tap("#home", ".drafts a", "#undo")
        expect(phone.headline).to_have_text("Ana 0, Beto 0.")

import re
import shutil

import pytest
from replay.builders import COUNTING, DISPUTE, ELEVEN, POKER, one_hand, random_record, verdict_of

from support import run
from truco_rules import load_ruleset
from truco_rules.notation.writer import write_record
from truco_rules.render.card_art import card_label, card_svg
from truco_rules.replay.page import replay_page


def test_the_page_is_written_whole_and_needs_nothing_from_outside(tmp_path):
    result = run("replay", "-", "--html", tmp_path / "out.html", stdin=COUNTING)
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert result.exit_code == 0 and page.rstrip().endswith("</html>")
    assert re.findall(r'(?:src|href)="(.*?)"', page) == ["data:,"] and "url(" not in page


def test_the_record_is_never_overwritten(tmp_path):
    path = tmp_path / "game.truco"
    path.write_text(DISPUTE, encoding="utf-8")
    assert run("replay", path, "--html", path).exit_code == 2
    assert path.read_text(encoding="utf-8") == DISPUTE


def test_a_page_that_cannot_be_written_is_explained(tmp_path):
    result = run("replay", "-", "--html", tmp_path / "absent" / "out.html", stdin=DISPUTE)
    assert result.exit_code == 2 and "out.html" in result.stderr


@pytest.mark.parametrize("rules", ["argentino", "tricky-poker"])
def test_no_two_cards_look_or_sound_alike_even_without_colour(rules):
    deck = load_ruleset(rules).deck
    shapes = {re.sub(r'(fill|aria-label|data-card)=".*?"', "", card_svg(card, deck.suits)) for card in deck.cards}
    assert len(shapes) == len({card_label(card, deck.suits, "es") for card in deck.cards}) == len(deck.cards)


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, tmp_path):
    problems, pages = [], []

    def open_page(text, width=1100, script=True, **options):
        path = tmp_path / "replay.html"
        path.write_text(replay_page(verdict_of(text), "en", **options), encoding="utf-8")
        page = browser.new_page(viewport={"width": width, "height": 740}, java_script_enabled=script)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not problems


def after(page, keys):
    for key in keys.split():
        page.keyboard.press(key)
    return page.inner_text("#move")


def test_keys_step_through_hands_variations_and_findings(visit):
    page = visit(ELEVEN, hand=2)
    assert after(page, "ArrowRight") == "Ana: corro !"
    assert after(page, "v End") == "Result: 11-11"
    assert after(page, "Escape End") == "Result: 11-9"
    assert after(page, "p ArrowRight") == "Ana: 2♠"
    assert page.get_attribute('[data-seat="0"] .play.last svg', "data-card") == "2♠"
    assert after(page, "f").startswith("Ana: truco ??") and "Call not allowed" in page.inner_text("#notes")


def test_buttons_do_the_same_on_a_phone(visit):
    page = visit(POKER, width=360)
    page.select_option("#hand", "Hand 3")
    page.click("#forward")
    assert "50 to call" in page.inner_text(".ribbon")
    page.click("#moves >> text=Ana: call")
    page.click("#variations button")
    assert page.inner_text("#move") == "Ana: fold ?"
    page.click("#leave")
    page.click("#back")
    assert page.inner_text("#move") == "Beto: all in"


def test_first_and_last_go_to_the_ends_of_a_hand_and_then_on(visit):
    page = visit(COUNTING)
    assert page.is_disabled("#first")
    seen = []
    for button in ("last", "last", "first", "first"):
        page.click(f"#{button}")
        seen.append((page.input_value("#hand"), page.inner_text("#move")[:6]))
    assert seen == [("Hand 1", "Result"), ("Hand 2", "Result"), ("Hand 2", "The de"), ("Hand 1", "The de")]


def test_a_variation_is_listed_apart_and_has_a_link_of_its_own(visit):
    page = visit(POKER, hand=3)
    game = page.eval_on_selector(".cloth", "cloth => getComputedStyle(cloth).backgroundImage")
    page.click("#moves .variation >> text=Ana: fold")
    assert page.eval_on_selector(".cloth", "cloth => getComputedStyle(cloth).backgroundImage") != game
    link = page.eval_on_selector("#link", "link => link.href")
    assert link == page.url
    page.goto("about:blank")
    page.goto(link)
    assert page.inner_text("#move") == "Ana: fold ?" and page.is_visible("#leave")
    page.goto("about:blank")
    page.goto(link + ".99")
    assert page.inner_text("#move") == "The deal"


def test_only_the_last_card_is_highlighted(visit):
    page = visit(one_hand("Ana: 4e; Beto: 5o; Beto: truco; Ana: quiero; Beto: 1e"))
    marked = []
    for _ in range(6):
        marked.append(page.eval_on_selector_all(".last svg", "all => all.map(card => card.dataset.card).join()"))
        after(page, "ArrowRight")
    assert marked == ["", "4e", "5o", "5o", "5o", "1e"]


def test_a_misdeal_shows_the_cards_that_were_dealt(visit):
    text = one_hand("deal Ana: 1e 3c 4b 5b; deal Beto: 3e 7o; Ana: 4b")
    held = visit(text).eval_on_selector_all(".held svg", "all => all.map(card => card.dataset.card).join(' ')")
    assert held == "1e 3c 4b 5b 3e 7o"
    assert "Ana   1e 3c 4b 5b\n  Beto  3e 7o\n" in run("replay", "-", stdin=text).stdout


def test_the_largest_table_fits_a_phone(visit):
    page = visit(write_record(random_record(("tricky-poker", 8, True), seed=5, hands=1)), width=360)
    after(page, "End")
    assert page.eval_on_selector_all("html, #table", "all => all.every(e => e.scrollWidth <= e.clientWidth)")


def test_the_quiz_asks_before_it_shows(visit):
    page = visit(COUNTING, quiz=True)
    assert after(page, "End ArrowRight ArrowRight") == "The deal"
    assert "Ana: envido" not in page.inner_text("body")
    page.click("#question >> text=envido")
    marked = page.inner_text("#marked")
    assert marked.startswith("Nothing proves it wrong. That is what was played. Chances: envido")
    assert marked.endswith("Mistakes: 0. Same as the record: 1 of 1.")


def test_markup_is_shown_as_it_was_typed(visit):
    page = visit(one_hand("<i>A: 4e {</script><img src=x>}", players="<i>A, Beto"))
    assert after(page, "ArrowRight") == "<i>A: 4e"
    assert page.inner_text("#notes") == "</script><img src=x>" and page.locator("img, i").count() == 0


def test_without_scripts_it_reads_as_the_printed_replay(visit):
    assert "Ana: 33" in visit(DISPUTE, script=False).inner_text("body")

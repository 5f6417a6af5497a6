"""The page, in the Chromium found on PATH."""

import re
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as NotInTime
from playwright.sync_api import expect, sync_playwright
from web.harness import PATIENCE, serving, spawned

from support import ROOT, run, verdict_on
from truco_rules.messages import catalogue

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")
PHONE, DESKTOP = {"width": 360, "height": 700}, {"width": 1200, "height": 800}


@pytest.fixture
def browse():
    """Opens an address in a browser of its own. Any script error, or request to another site, fails the test."""
    problems = []

    def opened(address, viewport, locale="en"):
        origin = re.match(r"http://[^/]+/", address)[0]
        context = playwright.chromium.launch(executable_path=CHROMIUM).new_context(viewport=viewport, locale=locale)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("request", lambda request: request.url.startswith(origin) or problems.append(request.url))
        context.on("dialog", lambda dialog: dialog.accept())
        page = context.new_page()
        page.goto(address)
        return page

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield opened
    assert problems == []


def position(page):
    """Read in one go, so that it is all of one step."""
    return page.wait_for_function(
        """() => {
          const all = (selector) => [...document.querySelectorAll(selector)];
          return all(".game").length && {
            step: Number(all(".game")[0].dataset.step),
            cards: all(".hand .card").map((card) => card.dataset.card),
            log: all("#log li").map((entry) => entry.textContent),
            due: all(".own.to-act").length > 0,
            over: all(".own.over").length > 0,
          };
        }"""
    ).json_value()


def take_turn(page):
    """Accepts, else calls, else plays a card. If the clock gets there first, so be it."""
    step = position(page)["step"]
    buttons = (
        page.locator(f"{kind}:enabled").first for kind in ("[data-kind=accept]", "[data-kind=call]", ".hand button")
    )
    with suppress(NotInTime, StopIteration):
        next(button for button in buttons if button.count()).click(timeout=3000)
        page.wait_for_selector(f'.game:not([data-step="{step}"])', timeout=3000)


def fits(page):
    """Nothing to scroll sideways to, and one's own cards and buttons in sight."""
    return page.evaluate(
        """document.documentElement.scrollWidth <= innerWidth
           && document.querySelector(".own").getBoundingClientRect().bottom + scrollY <= innerHeight"""
    )


@needs_chromium
def test_two_browsers_play_a_whole_game_with_a_reload_and_a_time_out(browse, tmp_path):
    with spawned(tmp_path / "data", "--turn-seconds", 5, "--pace", 0.02) as site:
        ana, beto = browse(site.address + "/", DESKTOP), browse(site.address + "/", PHONE, "es-AR")
        ana.fill("#name", "Ana <b>x</b>")
        ana.click("#invite")
        beto.fill("#code", ana.inner_text("h1.code").lower())
        beto.click("#join")
        expect(beto.locator(".seats bdi")).to_have_text("Ana <b>x</b>")
        assert beto.url == ana.input_value("#link")
        beto.fill("#name", "Beto")
        beto.click("#sit-1")

        expect(ana.locator("#seconds")).to_have_text(re.compile(r"[0-5] s"))
        expect(ana.locator("#log .tag").first).to_have_text("out of time")
        expect(beto.locator("#log .tag").first).to_have_text("sin tiempo")

        # The clock runs on, so on a slow machine it may take a few tries to reload within one turn.
        for _ in range(8):
            before = position(beto)
            beto.reload()
            if (after := position(beto))["step"] == before["step"] and before["cards"]:
                break
        assert after == before and after["cards"]
        assert fits(beto) and fits(ana)

        while not position(ana)["over"]:
            for page in (ana, beto):
                if position(page)["due"]:
                    take_turn(page)
        expect(beto.locator(".own.over")).to_be_visible()
        assert not ana.locator("main b").count()

        with beto.expect_download() as download:
            beto.click("#record")
        record = tmp_path / download.value.suggested_filename
        download.value.save_as(record)
        text = record.read_text(encoding="utf-8")
        verdict = verdict_on(text)
        assert verdict.status == "clean" and run("referee", record).exit_code == 0
        assert "{Time ran out, and the table played this.}" in text
        assert list(map(int, ana.locator(".score strong").all_inner_texts())) == list(verdict.score)
        assert (ana.inner_text("#prompt"), beto.inner_text("#prompt")) == [
            ("You won!", "Partida para Ana <b>x</b>"),
            ("Game to Beto", "¡Ganaste!"),
        ][verdict.winner]

        for link in ("#ruling", "#replay", "#rules"):
            with ana.context.expect_page() as tab:
                ana.click(link)
            expect(tab.value.locator("body")).to_contain_text("envido" if link == "#rules" else "Ana <b>x</b>")


@needs_chromium
def test_cards_in_pairs_and_free_amounts_on_a_phone(browse, tmp_path, stack_deck):
    stack_deck("As Ah Kd 9c 5s 2h", "Qs Qh Jd 8c 4s 3h", turn_up="7d 6c")
    with serving(tmp_path) as site:
        page = browse(site.address + "/", PHONE)
        page.fill("#name", "Ana")
        page.select_option("#ruleset", "tricky-poker")
        page.click("#invite")
        site.sit(site.join(page.inner_text("h1.code")).json()["token"])
        for card in ("K♦", "A♠", "A♥"):
            page.click(f'.hand button:has([data-card="{card}"])')
        assert fits(page)
        page.click("#play")
        expect(page.locator("#log li")).to_have_text(["Ana: A♠ A♥"])
        page.fill(".amount:has-text('raise') input", "23")
        page.dblclick("text=raise to 23")
        expect(page.locator("#log li")).to_have_text(["Ana: A♠ A♥", "Ana: raises to 23"])
        page.select_option("#language", "pt")
        expect(page.locator("#prompt")).to_have_text("Esperando Beto")
        page.click("#stop")
        expect(page.locator("#again")).to_have_text("Jogar de novo")


@needs_chromium
def test_an_open_page_finds_its_seat_again_after_a_restart(browse, tmp_path):
    options = "--turn-seconds", 0, "--pace", 0
    with spawned(tmp_path, *options) as site:
        page = browse(site.address + "/", PHONE)
        page.fill("#name", "Ana")
        page.click("#play-bots")
        page.wait_for_selector(".own.to-act")
    expect(page.locator("#notice")).to_contain_text("No connection")
    with spawned(tmp_path, *options, "--port", site.address.rpartition(":")[2]):
        expect(page.locator("#notice")).to_be_empty()
        step = position(page)["step"]
        while position(page)["step"] == step:
            take_turn(page)
        assert position(page)["step"] > step


def test_the_page_has_every_word_that_it_asks_for():
    scripts = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "truco_rules/web/static").glob("*.js"))
    asked = set(re.findall(r'\b(?:word|tag|field)\("([a-z-]+)"', scripts))
    for lang in ("en", "es", "pt"):
        assert len(asked) > 40 and asked <= set(catalogue("table_page", lang))

"""The page, in the Chromium found on PATH."""

import json
import re
import shutil
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import TimeoutError as NotInTime
from playwright.sync_api import expect, sync_playwright
from web.harness import PATIENCE, cards_in, play_on, serving, spawned

from support import ROOT, opening, run, verdict_on
from truco_rules.messages import catalogue
from truco_rules.play.game import LiveGame
from truco_rules.ruleset.loader import ruleset_from_text

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1200, "height": 800}


@pytest.fixture
def browse():
    """Opens an address in a browser of its own. Any script error, or request to another site, fails the test."""
    problems = []

    def opened(address, viewport, locale="en", prepare=lambda page: None):
        origin = re.match(r"http://[^/]+/", address)[0]
        context = browser.new_context(viewport=viewport, locale=locale, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("request", lambda request: request.url.startswith(origin) or problems.append(request.url))
        page = context.new_page()
        page.heard = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: page.heard.append(frame)))
        prepare(page)
        page.goto(address)
        return page

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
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
    """Nothing to scroll to, and every name, open card and button in sight with nothing on top of it."""
    return not page.evaluate(
        """() => {
          const page = document.documentElement;
          document.querySelectorAll(".edge").forEach((edge) => (edge.style.pointerEvents = "auto"));
          const needed = ".plate, :is(.open, .play:not(.empty), .turn-up) .picture, .own button, .score";
          const hidden = [...document.querySelectorAll(needed)].filter((node) => {
            const box = node.getBoundingClientRect();
            const stack = document.elementsFromPoint(box.x + box.width * 0.3, box.y + box.height * 0.25);
            const top = stack.find((other) => other.closest(`${needed}, .bubble`));
            const isOutside = box.bottom > innerHeight || box.right > innerWidth;
            return box.width && !node.inert && (isOutside || !node.contains(top));
          });
          return page.scrollWidth > innerWidth || page.scrollHeight > innerHeight || hidden.length;
        }"""
    )


def seat_in_browser(browse, site, token, **options):
    code = site.lobby.holder(token)[0].room.options.code
    seats = json.dumps(json.dumps([{"code": code, "token": token}]))

    def prepare(page):
        page.add_init_script(f"localStorage.setItem('truco.seats', {seats})")
        options.get("prepare", lambda page: None)(page)

    page = browse(f"{site.address}/t/{code}", PHONE, prepare=prepare)
    page.wait_for_selector(".game")
    return page


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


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
        press(page, "raise to …")
        page.fill("#amount", "23")
        page.dblclick("text=raise to 23")
        expect(page.locator("#log li")).to_have_text(["Ana: A♠ A♥", "Ana: raises to 23"])
        page.click("#menu")
        page.select_option("#language", "pt")
        expect(page.locator("#prompt")).to_have_text("Esperando Beto")
        page.click("#menu")
        page.click("#stop")
        page.click("#sure")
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


POKER = "As Ah Kd 9c 5s 2h", "Qs Qh Jd 8c 4s 3h"


@needs_chromium
def test_a_hand_is_declared_step_by_step_and_a_lie_is_fined(browse, tmp_path, stack_deck):
    stack_deck(*POKER, turn_up="7d 6c")
    with serving(tmp_path, pace=3600) as site:
        ana, beto = (seat_in_browser(browse, site, t) for t in site.tokens(ruleset="tricky-poker", honest=False))
        press(ana, "envido …")
        press(ana, "envido 5")
        press(beto, "call 5")
        press(ana, "a pair")
        press(beto, "a pair")
        expect(beto.locator(".ribbon")).to_have_text("Level at a pair: Ana must say more")
        press(ana, "a pair of aces")
        expect(beto.locator(".actions button")).to_have_text(["concede", "Say something else…"])
        beto.click("#other-claim")
        press(beto, "a straight")
        press(ana, "concede")
        expect(ana.locator("#prompt")).to_contain_text("pick 2 cards")
        assert not any(card in frame for frame in ana.heard for card in ("Q♠", "Q♥", "J♦", "8♣", "4♠", "3♥"))

        press(beto, "fold the hand")
        press(beto, "Keep playing")
        assert len(position(beto)["log"]) == 7
        press(beto, "fold the hand")
        beto.click("#sure")
        expect(ana.locator(".own .foul")).to_contain_text(re.compile("Beto said a straight.*a fine of 25 chips"))
        expect(ana.locator(".score strong")).to_have_text(["135", "65"])


@needs_chromium
@pytest.mark.parametrize("caught_one_in", [0, 1])
def test_a_signal_reaches_the_partner_and_only_an_opponent_who_catches_it(browse, tmp_path, stack_deck, caught_one_in):
    hands = "1e 3b 4c", "5o 6o 4e", "1b 2c 5c", "7e 12o 11b"
    stack_deck(*hands)
    rules = ruleset_from_text(f"extends: argentino\nname: club\ntalk: {{caught_one_in: {caught_one_in}}}")
    with serving(tmp_path, [rules]) as site:
        pages = ana, beto, caro, dani = [seat_in_browser(browse, site, token) for token in site.tokens(4)]
        expect(beto.locator(".tags")).to_have_count(0)
        expect(dani.locator(".tags")).to_have_count(0)
        before = [len(page.heard) for page in pages]
        ana.click("#talk")
        ana.click("#tell-raise-eyebrows.main")
        expect(caro.locator(".bubble.signal")).to_have_text("raises the eyebrows")
        expect(caro.locator(".hinted .card")).to_have_attribute("data-card", "1e")
        ana.click("#talk")
        ana.click("#tell-take-it")
        for page, hand in zip(pages, hands, strict=True):
            expect(page.locator(".bubble")).to_have_text("Take this one")
            assert cards_in(page.heard) == set(hand.split())
        states = [
            [json.loads(f) for f in page.heard[n:] if '"state"' in f] for page, n in zip(pages, before, strict=True)
        ]
        # One who missed it is sent nothing at all until the phrase.
        told = [[remark["name"] for remark in seen[0]["game"]["talk"]] for seen in states]
        assert sorted(told[1::2]) == [["raise-eyebrows" if caught_one_in else "take-it"], ["take-it"]]
        assert {state["step"] for seen in states for state in seen} == {position(ana)["step"]} == {2}


@needs_chromium
def test_another_s_move_disturbs_neither_a_typed_amount_nor_a_finger(browse, tmp_path, stack_deck):
    stack_deck(*POKER, turn_up="7d 6c", mano=1)
    with serving(tmp_path) as site:
        mine, theirs = site.tokens(ruleset="tricky-poker")
        page, beto = seat_in_browser(browse, site, mine), site.sit(theirs)
        press(page, "raise to …")
        page.fill("#amount", "4")
        beto.act("Qs Qh")
        beto.act("raise to 13")
        expect(page.locator("#prompt")).to_have_text("Your answer")
        page.keyboard.type("0")
        expect(page.locator("#bet")).to_have_text("raise to 40")
        page.click("#all-in")
        press(page, "raise to 100")
        beto.until(lambda state: state["game"]["pots"] == {"tricks": 113})

        stack_deck("1e 3b 4c", "5o 6o 4e")
        mine, theirs = site.tokens(ruleset="argentino")
        page, beto = seat_in_browser(browse, site, mine), site.sit(theirs)
        aimed = page.locator("#say-call-truco").bounding_box()
        # The tap lands in the instant that the buttons change.
        page.evaluate(
            """({x, y, width, height}) => new MutationObserver((_, observer) => {
              observer.disconnect();
              window.hit = document.elementFromPoint(x + width / 2, y + height / 2).closest("button")?.id ?? "nothing";
            }).observe(document.querySelector(".actions"), {childList: true})""",
            aimed,
        )
        beto.act("truco")
        assert page.wait_for_function("() => window.hit").json_value() == "nothing"
        press(page, "retruco")
        beto.until(lambda state: state["game"]["log"][-1]["text"] == "retruco")


@needs_chromium
def test_a_hung_connection_is_told_and_replaced(browse, tmp_path):
    sockets = []

    def hang_the_first(socket):
        server, is_first = socket.connect_to_server(), not sockets
        sockets.append(socket)
        socket.on_message(lambda message: None if is_first and "hello" not in message else server.send(message))

    with serving(tmp_path) as site:
        prepare = lambda page: page.route_web_socket("**/api/socket*", hang_the_first)  # noqa: E731
        page = seat_in_browser(browse, site, site.tokens()[0], prepare=prepare)
        page.wait_for_function("() => document.getElementById('notice').textContent.includes('No connection')")
        expect(page.locator("#notice")).to_be_empty()
        assert len(sockets) > 1


@needs_chromium
@pytest.mark.parametrize(
    ("ruleset", "players", "score", "moves"),
    [
        ("paulista", 6, (11, 3), 0),
        ("paulista", 4, (11, 3), 4),
        ("uruguayo", 2, (), 0),
        ("tricky-poker", 6, (), 5),
        ("whist", 4, (), 3),
    ],
)
def test_all_that_a_decision_needs_is_in_sight_on_a_small_phone(
    browse, site, monkeypatch, ruleset, players, score, moves
):
    start = LiveGame(opening(ruleset, players, False))
    start = start._replace(opening=start.opening._replace(score=score or start.opening.score))
    monkeypatch.setattr("truco_rules.web.room.new_game", lambda *_: start)
    monkeypatch.setattr("truco_rules.web.room._RANDOM", Random(1))
    tokens = site.tokens(players, ruleset=ruleset)
    play_on([site.sit(token) for token in tokens], moves=moves)
    page = seat_in_browser(browse, site, tokens[0])
    assert fits(page)
    expect(page.locator(".held.open")).to_have_count((players // 2 - 1) * bool(score))
    page.click("#guide")
    expect(page.locator(".ranking .card")).to_have_count(len(start.opening.rules.deck.cards))
    expect(page.locator("dialog dt")).to_have_count(
        sum(call.role != "blind" for call in start.opening.rules.calls.values())
    )


def test_the_page_has_every_word_that_it_asks_for():
    files = [*(ROOT / "truco_rules/web/static").glob("*.js"), ROOT / "truco_rules/render/felt.js"]
    scripts = "".join(file.read_text(encoding="utf-8") for file in files)
    asked = set(re.findall(r'\b(?:word|tag|field)\("([a-z-]+)"', scripts))
    for lang in ("en", "es", "pt"):
        assert len(asked) > 40 and asked <= set(catalogue("table_page", lang))

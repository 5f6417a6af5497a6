"""A referee's thumb on a 360x640 phone. It counts its taps."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright
from web.harness import PATIENCE

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
SCREEN = {"width": 360, "height": 640}


@contextmanager
def phones():
    """Gives a function that opens the desk on a new phone. A script error, or a request elsewhere, is a failure."""
    problems = []

    def opened(address, locale="es"):
        context = browser.new_context(viewport=SCREEN, locale=locale, has_touch=True, is_mobile=True)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("request", lambda request: request.url.startswith(address) or problems.append(request.url))
        page = context.new_page()
        page.goto(f"{address}/desk")
        return Phone(page)

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield opened
    assert problems == []


class Phone:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, *selectors):
        for selector in selectors:
            self.page.locator(selector).first.tap()
            self.taps += 1

    def settle(self):
        self.page.wait_for_selector('main[aria-busy="false"]')
        assert self.page.evaluate("document.documentElement.scrollWidth") <= SCREEN["width"]

    def start(self, rulebook, names, score=()):
        """Taps are counted from the last name."""
        self.page.select_option("#rulebook", rulebook)
        self.page.select_option("#table", str(len(names)))
        for seat, name in enumerate(names):
            self.page.fill(f"#name-{seat}", name)
        self.taps = 0
        for side, points in enumerate(score):
            self.tap(f"#score-{side}", f'[data-number="{points}"]')
        self.tap("#start")
        self.settle()

    def enter(self, step):
        """`Ana: show 7o 6o` is a player, a move, and what its sheets ask for. Only the taps needed are made."""
        name, _, rest = step.rpartition(": ")
        move, *answers = rest.split()
        player = f'.who button:has(:text-is("{name}"))'
        if name and self.page.get_attribute(player, "aria-pressed") == "false":
            self.tap(player)
        button = f'[data-move="{move}"]'
        self.tap(*([button] if self.page.locator(button).count() else ["#more", f"dialog {button}"]))
        self.answer(*answers)

    def answer(self, *answers):
        for answer in answers:
            is_card = re.fullmatch(r"\?|\w+[eboxc♠♣♦♥]", answer) and self.page.locator("dialog .deck").count()
            self.tap(f'[data-pick="{answer}"]' if is_card else f'dialog button:text-is("{answer}")')
        if self.page.locator("dialog #done").count():
            self.tap("dialog #done")
        self.settle()

    def play(self, steps):
        for step in steps.split("; "):
            self.enter(step)

    def paste(self, text):
        self.tap("#paste")
        self.page.fill("#text", text)
        self.settle()

    def download(self, folder):
        self.tap("#tab-text")
        with self.page.expect_download() as download:
            self.tap("#download")
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    @property
    def headline(self):
        return self.page.locator("#verdict strong")

    @property
    def lines(self):
        return self.page.locator(".record bdi").all_text_contents()

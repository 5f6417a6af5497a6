"""The pages as Chromium prints them."""

import io
import shutil

import pytest

from support import ROOT, run

sync_api = pytest.importorskip("playwright.sync_api")
pypdf = pytest.importorskip("pypdf")
EXAMPLES = ROOT / "examples"


@pytest.fixture(scope="module")
def printed():
    """The text of each sheet that a command's page takes."""
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page()

        def sheets(*args, stdin=None):
            page.set_content(run(*args, "--html", "-", stdin=stdin).stdout)
            pdf = pypdf.PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
            assert round(pdf.pages[0].mediabox.height) in (842, 843)
            return [" ".join(sheet.extract_text().split()) for sheet in pdf.pages]

        yield sheets
        browser.close()


@pytest.mark.parametrize(("lang", "signature"), [("en", "signature"), ("es", "Firma"), ("pt", "Assinatura")])
@pytest.mark.parametrize("path", sorted((EXAMPLES / "disputas").glob("*.truco")), ids=lambda path: path.stem)
def test_a_dispute_fits_one_sheet_with_its_signature(printed, path, lang, signature):
    (sheet,) = printed("referee", path, "--lang", lang)
    assert signature in sheet


def test_every_sheet_of_a_long_ruling_has_its_names_and_number(printed):
    hands = "hand\n" + 'D"Angelo\\: truco; Iñaki: no quiero\n'
    text = 'ruleset: argentino\nplayers: D"Angelo\\, Iñaki\n' + hands * 25 + "ruleset: argentino\nplayers: Eva, Fito\n"
    *first, last = sheets = printed("referee", "-", stdin=text)
    assert len(first) > 1
    assert all('Ruling · D"Angelo\\ v Iñaki' in sheet for sheet in first)
    assert "Ruling · Eva v Fito" in last
    assert all(f"{number} / {len(sheets)}" in sheet for number, sheet in enumerate(sheets, 1))


def test_the_pairs_of_an_evening_fit_one_sheet(printed):
    first, *_ = printed("standings", EXAMPLES / "club-night", "--by", "zona")
    assert all(name in first for name in ("Zona A", "Zona C", "Mario & Olga"))

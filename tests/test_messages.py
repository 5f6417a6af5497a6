"""Every message exists in every language, with the same blanks to fill."""

import re
from string import Formatter

import pytest

from support import ROOT
from truco_rules.messages import LANGUAGES, catalogue, say

FOLDER = ROOT / "truco_rules" / "messages"
# English summaries are in the rulesets themselves.
AREAS = sorted({path.stem for path in FOLDER.glob("*/*.yaml")} - {"summaries"})


def blanks(template, plurals=False):
    """The values that a message shows; with `plurals`, also those that only choose a word's form."""
    return {field for _, field, spec, _ in Formatter().parse(template) if field and (plurals or "|" not in spec)}


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_a_language_has_every_message(area, lang):
    english, translated = catalogue(area, "en"), catalogue(area, lang)
    assert sorted(translated) == sorted(english)
    assert [key for key in english if blanks(translated[key]) != blanks(english[key])] == []
    assert [key for key in english if blanks(translated[key], True) - blanks(english[key], True)] == []


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_every_shipped_ruleset_has_a_summary(lang):
    assert sorted(catalogue("summaries", lang)) == sorted(path.stem for path in (ROOT / "rulesets").glob("*.yaml"))


def test_every_key_in_the_source_is_in_the_catalogue():
    source = "".join(path.read_text("utf-8") for top in ("truco_rules", "cli") for path in (ROOT / top).rglob("*.py"))
    keys = set(re.findall(r'(?:(?<!`)say\(|check_limit\([^"]+)\s*"(\w+)\.([\w-]+)"', source))
    assert len(keys) > 300
    assert [(area, name) for area, name in keys if name not in catalogue(area, "en")] == []


@pytest.mark.parametrize(
    ("lang", "one", "many"),
    [("en", "1 point", "2 points"), ("es", "1 punto", "2 puntos"), ("pt", "1 ponto", "2 pontos")],
)
def test_plurals(lang, one, many):
    assert [say("common.points", n=n).text(lang) for n in (1, 2)] == [one, many]


@pytest.mark.parametrize(
    ("key", "last", "joined"),
    [("or", word, "u") for word in ("oros", "Horacio", "“órdago”", "8", "11e")]
    + [("or", word, "o") for word in ("copas", "18", "110")]
    + [("and", "Inés", "e"), ("and", "Hilda", "e"), ("and", "Hierro", "y"), ("and", "Olga", "y")],
)
def test_spanish_conjunctions_change_before_their_own_sound(key, last, joined):
    message = say(
        {"or": "odds.by-turn-up", "and": "standings.same-player"}[key], names=["Ana", last], counts=["Ana", last]
    )
    assert f"Ana {joined} {last}" in message.text("es")

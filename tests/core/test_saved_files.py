"""Records and rulesets as editors and people save them."""

import json
import re
import unicodedata

import pytest

from support import run

RECORD = """\
reglas: casa.yaml
jogadores: João, Ana María
placar: 3 x 4
mão 1
João: envido; Ana María: não quero
João: ¡truco!; Ana María: ¡más!; João: no quiero
"""
RULESET = """\
# Año 2026
extends: argentino
bets:
  truco:
    calls:
      truco: {worth: 3}
      retruco: {say: [más]}
"""
SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "upper case": lambda text: text.upper().replace("CASA.YAML", "casa.yaml").encode(),
    "stray spaces": lambda text: re.sub(r": ?", " :   ", text).replace("\n", "  \n\n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("changed", ["final.truco", "casa.yaml"])
def test_the_verdict_is_the_same(changed, way, tmp_path):
    for name, text in (("final.truco", RECORD), ("casa.yaml", RULESET)):
        (tmp_path / name).write_bytes(SAVED[way](text) if name == changed else text.encode())
    verdict = json.loads(run("referee", "--json", tmp_path / "final.truco").stdout)
    assert (verdict["status"], verdict["score"]) == ("clean", [4, 7])
    assert [side[0].title() for side in verdict["sides"]] == ["João", "Ana María"]

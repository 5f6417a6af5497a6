"""Records and rulesets as editors and people save them."""

import io
import json
import re
import unicodedata
import zipfile

import pytest

from support import run
from truco_rules.decoding import decode
from truco_rules.errors import NotTextError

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


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
MATCH = "ruleset: put\nplayers: {0}, Beto\nhand\n{0}: put; Beto: decline\n"


def zipped(name, text):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, text)
    return data.getvalue()


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["Ana: K♠; Beto: 5♠; Caro: J♠\n", "deal Dani: 7♠ 3♥ 7♦ J♦ Q♦ J♣ Q♣\n", "Иван 😀\n"])
def test_symbols_are_not_taken_for_noise(text, encoding):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("shift", range(5))
def test_a_character_may_straddle_two_blocks(encoding, shift):
    text = " " * shift + "ñ♠😀 ab\n" * 30_000
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    text = "hand\n" * 100_000 + "João: “IRMÃ”, JOSÉ\xa0\n"
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("gap", [0, 200])
@pytest.mark.parametrize(("first", "second"), [("utf-8", "cp1252"), ("cp1252", "utf-8"), ("utf-8", "utf-16")])
def test_mixed_encodings_are_refused_and_never_garbled(first, second, gap):
    between = ("# " + "x" * 1000 + "\n") * gap + MATCH.format("Ana")
    data = (MATCH.format("João") + between).encode(first) + MATCH.format("Iñaki").encode(second)
    result = run("referee", "--json", "-", stdin=data)
    *ruled, refused = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 2 and "save it as UTF-8" in json.dumps(refused)
    assert [verdict["sides"][0] for verdict in ruled][:1] == [["João"]] or not gap
    assert all(verdict["sides"][0] in (["João"], ["Ana"]) for verdict in ruled)


@pytest.mark.parametrize("data", [b"a\nb\nc\x81\n", "a\nb\nñ".encode() + b"\xe2\x99"])
def test_a_damaged_file_is_refused_at_its_line(data):
    with pytest.raises(NotTextError) as refusal:
        decode(data, "a")
    assert refusal.value.problems[0].line == 3


DOCUMENTS = {
    "an RTF": b"{\\rtf1\\ansi extends: put\\par}",
    "a PDF": b"%PDF-1.7\n" + b"x" * 300_000,
    "a Word": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
    "a Word or": zipped("word/document.xml", "<w/>"),
    "an ODT": zipped("mimetype", "application/vnd.oasis.opendocument.text"),
    "a zipped": zipped("Index/Document.iwa", ""),
}


@pytest.mark.parametrize("kind", DOCUMENTS)
@pytest.mark.parametrize("command", ["referee", "fmt", "replay", "analyze", "rules check", "rules show"])
def test_a_document_is_named_for_what_it_is(kind, command, tmp_path):
    (tmp_path / "saved").write_bytes(DOCUMENTS[kind])
    result = run(*command.split(), tmp_path / "saved")
    said = " ".join(result.output.split())
    assert result.exit_code == 2 and f"is {kind}" in said and said.count("Save it as plain text") == 1

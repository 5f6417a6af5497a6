import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest

from support import ROOT, TABLES, opening, random_game, run
from truco_rules.notation.writer import write_record
from truco_rules.play.recording import record_game

EXAMPLES = sorted(path.relative_to(ROOT / "examples") for path in (ROOT / "examples").rglob("*.truco"))
TYPED = """
Final del club
REGLAS: Argentino
jugadores: José,  Beto   # desde el mano
tanteo: 12 a 13
mesa: 3

# primera
Mano 1
cartas jose: siete de oros, 6O, ?
jose: ¡Envido!; BETO: quiero {sin dudar}
jose: tengo 33; beto: son buenas
Jose: 7 de oro ?! {apurado}
( jose: 6 de oro; beto: algo raro ( beto: ancho de espada ) )
{dos
líneas}
beto: me voy al mazo # enojado
"""
STANDARD = """\
Final del club
ruleset: argentino
players: José, Beto # desde el mano
score: 12-13
mesa: 3
# primera

hand 1
deal José: 7o 6o ?
José: envido
Beto: quiero {sin dudar}
José: 33
Beto: son buenas
José: 7o ?! {apurado}
(
  José: 6o
  beto: algo raro
  (
    Beto: 1e
  )
)
{dos
líneas}
Beto: mazo # enojado
"""


def rulings(path):
    """The verdicts, without what depends on line numbers."""

    def unplaced(fields):
        return {key: value for key, value in fields.items() if key not in ("line", "column", "text")}

    verdicts = [json.loads(line, object_hook=unplaced) for line in run("referee", path, "--json").stdout.splitlines()]
    for verdict in verdicts:
        # Those of one line are listed in no particular order.
        verdict["findings"].sort(key=str)
    return verdicts


def assert_formats_faithfully(path):
    before = rulings(path)
    assert run("fmt", "--in-place", path).exit_code == 0
    assert rulings(path) == before
    assert run("fmt", "--check", path).exit_code == 0


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    return shutil.copytree(ROOT / "examples", tmp_path_factory.mktemp("fmt") / "examples")


@pytest.mark.parametrize("name", EXAMPLES, ids=str)
def test_every_example_keeps_its_verdict_and_is_then_standard(examples, name):
    assert_formats_faithfully(examples / name)


@pytest.mark.parametrize(("ruleset", "players", "solo"), TABLES)
def test_random_games_typed_carelessly_and_with_fouls(save, ruleset, players, solo):
    scoreboard, random = opening(ruleset, players, solo), Random(players)
    clean = write_record(record_game(scoreboard, random_game(scoreboard, players, most_hands=4)))

    def careless(lines):
        return "".join(random.choice((line, line.upper())) + random.choice(("\r\n", " ;  ")) for line in lines)

    header, _, play = clean.partition("\n\n")
    lines = list(filter(None, play.splitlines()))
    assert run("fmt", save(f"{header}\n{careless(lines)}")).stdout == clean
    actions = [n for n, line in enumerate(lines) if line.partition(":")[0] in scoreboard.seating.names]
    for first, second in zip(random.sample(actions, 2), random.sample(actions, 2), strict=True):
        lines[first], lines[second] = lines[second], lines[first]
    assert_formats_faithfully(save(f"{header}\n{careless(lines)}"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_annotation_is_kept(save, encoding):
    path = save(TYPED.replace("\n", "\r\n").encode(encoding))
    assert run("fmt", "-i", path).stdout == "Rewritten: game.truco\n"
    assert Path(path).read_bytes() == STANDARD.encode()


@pytest.mark.parametrize("command", [("fmt", "-i"), ("analyze", "game.truco", "-o")], ids=lambda command: command[0])
@pytest.mark.parametrize(("name", "encoding"), [("Jiří", "cp1250"), ("Иван", "cp1251"), ("João", "cp1252")])
def test_a_one_byte_code_page_keeps_its_letters_when_rewritten(save, command, name, encoding):
    data = f"ruleset: argentino\nplayers: {name}, Beto\nhand\n{name}: truco; Beto: decline\n".encode(encoding)
    assert run(*command, path := save(data)).exit_code == 0
    assert f"\n{name}: truco" in Path(path).read_text(encoding) and Path(path).read_bytes() != data
    assert command[0] != "fmt" or run("fmt", "--check", path).exit_code == 0


def test_it_is_left_alone_if_it_has_no_room_for_the_suits(save):
    data = "ruleset: put\nplayers: João, Beto\nhand\nJoão: Kh\n".encode("cp1252")
    result = run("fmt", "-i", path := save(data))
    assert (result.exit_code, Path(path).read_bytes()) == (2, data)
    assert "Save it as UTF-8 first" in " ".join(result.stderr.split())


def test_windows_1252_is_still_printed_in_the_standard_form(save):
    assert run("fmt", save(TYPED.encode("cp1252"))).stdout == STANDARD


def test_standard_input_and_a_ruleset_that_stands_in():
    result = run("fmt", "-", "--ruleset", "mineiro", stdin="jogadores: Ana, Beto\nmão\nana: zap\n")
    assert result.stdout == "players: Ana, Beto\n\nhand\nAna: 4♣\n"


def test_only_in_place_writes(save):
    path = save(TYPED)
    before = Path(path).read_bytes()
    checked = run("fmt", "--check", path)
    assert (checked.exit_code, checked.stdout) == (1, "Not in the standard form: game.truco\n")
    assert run("fmt", path).stdout == STANDARD
    assert run("fmt", "--check", "-i", path).exit_code == run("fmt", "-i", "-", stdin=TYPED).exit_code == 2
    assert Path(path).read_bytes() == before


@pytest.mark.parametrize(
    "content",
    [
        (TYPED + "reglas: argentino\njugadores: Ana, Beto\nmano\nAna: turco\n").encode(),
        TYPED.replace("Argentino", "nowhere.yaml").encode(),
        TYPED.encode() + b"# \x81\n",
        b"",
    ],
    ids=["second match", "ruleset", "encoding", "empty"],
)
def test_an_unreadable_file_is_left_alone_and_the_rest_are_done(save, content):
    bad, good = save(content, "t/a.truco"), save(TYPED, "t/b.truco")
    result = run("fmt", "-i", "t")
    assert (result.exit_code, "a.truco" in result.stderr) == (2, True)
    assert (Path(bad).read_bytes(), Path(good).read_bytes()) == (content, STANDARD.encode())


def test_a_failed_write_loses_nothing(save, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = save(TYPED)
    before = Path(path).read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert run("fmt", "-i", path).exit_code == 2
    assert (Path(path).read_bytes(), os.listdir()) == (before, [path])

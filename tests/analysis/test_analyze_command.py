import json
import shutil
from random import Random

import pytest
from analysis.positions import WEIGHED_TABLES, record, staying

from support import ROOT, opening, run
from truco_rules import parse_records
from truco_rules.notation.writer import write_record
from truco_rules.play.game import play_game
from truco_rules.play.recording import record_game

NOTES = """\
Club night
ruleset: argentino
players: Ana, Beto
event: final  # kept
{before the game}

hand
deal Ana: 4e 3o 6c
deal Beto: 1e 5b 4o
Ana: envido !? {a bluff}
Beto: no quiero
Ana: 4e
( Ana: 3o {the other lead} ( Ana: 6c ) )
Beto: 4o  # a tie
{on a line
of its own}
Ana: 3o
Beto: 5b
result: 2-0
"""


def analyze(text, *options):
    result = run("analyze", "-", *options, stdin=text)
    assert result.exit_code == 0, result.output
    return result.stdout


def verdicts(text):
    def without_lines(value):
        if isinstance(value, dict):
            return {key: without_lines(inner) for key, inner in value.items() if key != "line"}
        return list(map(without_lines, value)) if isinstance(value, list) else value

    return [without_lines(json.loads(line)) for line in run("referee", "-", "--json", stdin=text).stdout.splitlines()]


def test_the_authors_notes_and_variations_are_all_kept():
    ours = ("[odds]", "[odds ??]")
    (before,), (after,) = parse_records(NOTES), parse_records(analyze(NOTES))
    after.header = [statement for statement in after.header if not statement.text.startswith(ours)]
    for statement in after.hands[0].statements:
        statement.mark = statement.mark.replace("??", "")
        statement.comments = tuple(text for text in statement.comments if not text.startswith(ours))
    assert after == before


def test_the_record_states_the_method_and_marks_the_card():
    text = analyze(NOTES)
    assert "best play with open cards, over all holdings consistent with the player's view" in text
    assert (
        "Beto: 5b ?? {[odds ??] Chances after it: tricks 0%. This threw away a certain hand, leaving 0%: 1e was" in text
    )
    assert "Accepting needs 25% (envido) to break even." in text


def test_a_second_analysis_replaces_the_first():
    text = NOTES + "hand\nBeto: 3x; Ana: truco\n"
    assert analyze(analyze(text, "--lang", "es")) == analyze(text)


def test_a_mark_goes_when_its_card_is_corrected():
    assert "??" not in analyze(analyze(NOTES).replace("Beto: 5b ??", "Beto: 1e ??")).partition("\nhand")[2]


def test_the_authors_own_mark_stands():
    assert "Beto: 5b ? {[odds] " in analyze(analyze(NOTES.replace("Beto: 5b\n", "Beto: 5b ?\n")))


def test_replay_shows_the_analysis_but_not_to_the_other_player():
    text = analyze(NOTES)
    shown = " ".join(run("replay", "-", "--plain", stdin=text).stdout.split())
    assert "Beto: 5b ??" in shown and "1e was sure to win" in shown and "the other lead" in shown
    assert "1e" not in run("replay", "-", "--plain", "--as", "Ana", stdin=text).stdout


@pytest.mark.parametrize(
    ("name", "players", "solo"), [table for table in WEIGHED_TABLES if table[1] < 4 or table[:2] == ("argentino", 6)]
)
def test_an_annotated_game_gets_the_same_verdict(name, players, solo):
    random, scoreboard = Random(players), opening(name, players, solo)
    text = write_record(
        record_game(scoreboard, play_game(scoreboard, random, lambda hand: staying(hand, random), 1).finished)
    )
    noted = analyze(text, "--samples", 1, "--lang", random.choice(["en", "es", "pt"]))
    assert "%" in noted.partition("\nhand")[2]
    assert verdicts(noted) == verdicts(text)


@pytest.mark.parametrize("path", sorted((ROOT / "examples" / "disputas").glob("*.truco")), ids=lambda path: path.stem)
def test_a_record_with_fouls_gets_the_same_findings(path):
    def rulings(text):
        return [(v["score"], [(f["code"], f["player"]) for f in v["findings"]]) for v in verdicts(text)]

    text = path.read_text(encoding="utf-8")
    assert rulings(analyze(text, "--samples", 2)) == rulings(text)


def test_what_is_left_out_is_said_once():
    text = analyze(
        record("argentino", "Ana: 4e; Beto: 5e; Beto: truco; Ana: no quiero", header="score: 0-29") + "hand\n"
    )
    assert text.count("Not analysed for Ana and Beto") == text.count("the match was already over") == 1
    assert "No decision in this match could be analysed." in text


def test_each_match_of_a_file_is_analysed():
    assert len(list(parse_records(analyze(NOTES + NOTES)))) == len(analyze(NOTES + NOTES, "--json").splitlines()) == 2


def test_json_has_each_decision():
    _, answer, *_, last = json.loads(analyze(NOTES, "--json"))["decisions"]
    assert (answer["line"], answer["player"], answer["action"]) == (11, "Beto", "no quiero")
    chance = pytest.approx(0.25, abs=0.005)
    assert answer["break_even"] == {"bet": "envido", "chance": chance, "if_won": 2, "if_lost": -2, "if_declined": -1}
    assert (last["mark"], last["better"], last["tricks"]["chance"]) == ("??", ["1e"], 1)


def test_saved_elsewhere_the_record_still_finds_its_ruleset(tmp_path):
    for name in ("club-final.truco", "club-rulebook.yaml"):
        shutil.copy(ROOT / "examples" / name, tmp_path)
    (tmp_path / "notes").mkdir()
    source, saved = tmp_path / "club-final.truco", tmp_path / "notes" / "final.truco"
    assert "Wrote" in run("analyze", source, "-o", saved).stdout
    before, after = (json.loads(run("referee", path, "--json").stdout) for path in (source, saved))
    assert after["score"] == before["score"] is not None


def test_an_unreadable_record_is_left_as_it_is(tmp_path):
    path = tmp_path / "game.truco"
    path.write_text(text := NOTES.replace("no quiero", "returco"))
    result = run("analyze", path, "-o", path)
    assert (result.exit_code, path.read_text()) == (2, text)
    assert "game.truco:11" in result.stderr

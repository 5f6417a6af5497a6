import csv
import io
import json
import os
import subprocess
import sys

import pytest

from support import ROOT, run

TOURNAMENT = ROOT / "examples" / "tournament"


def game(players, score, play="", ruleset="argentino"):
    return f"ruleset: {ruleset}\nplayers: {players}\nscore: {score}\n{play}\n"


def table(*args):
    return json.loads(run("standings", *args, "--json").stdout)


def rows(entries, *keys):
    return [tuple(entry[key] for key in keys) for entry in entries]


def test_the_example_tournament():
    found = table(TOURNAMENT)
    assert rows(found["partnerships"], "rank", "name", "won", "lost", "points_for", "points_against") == [
        (1, "Ana & Caro", 2, 1, 30 + 30 + 24, 21 + 28 + 30),
        (2, "Beto & Dani", 1, 1, 21 + 30, 30 + 17),
        (3, "Fito & Hugo", 1, 1, 31 + 28, 26 + 30),
        (4, "Eva & Gabi", 1, 2, 26 + 17 + 30, 31 + 30 + 24),
    ]
    fouls = {player["name"]: player["fouls_by_code"] for player in found["players"] if player["fouls"]}
    assert fouls == {"Dani": {"out-of-turn": 1}, "Fito": {"false-count": 1}}
    assert [player["rank"] for player in found["players"]] == [1, 1, 3, 3, 5, 5, 7, 7]
    assert rows(found["not_counted"], "reason", "line", "score") == [("unfinished", 7, [19, 20])]


def test_no_match_is_dropped_in_any_format(save):
    save(game("Ana, Beto", "30-3"), "t/won.truco")
    save(game("Ana, Beto", "3-3"), "t/open.truco")
    save(game("Ana, Beto", "29-29", "hand\nAna: envido; Beto: quiero"), "t/doubt.truco")
    save(game("Ana, Beto", "3-3", "hand\nAna: turco"), "t/typo.truco")
    save(b"\x00\xff\x01", "t/junk.truco")
    found = table("t", "gone.truco")
    assert found["counted"] == 1
    assert {os.path.basename(match["file"]): match["reason"] for match in found["not_counted"]} == {
        "open.truco": "unfinished",
        "doubt.truco": "undetermined",
        "typo.truco": "unreadable",
        "junk.truco": "unreadable",
        "gone.truco": "unreadable",
    }
    for options in ((), ("--csv",), ("--lang", "es"), ("--lang", "pt")):
        result = run("standings", "t", "gone.truco", *options)
        assert result.exit_code == 2
        assert all(match["file"] in result.stdout for match in found["not_counted"])
    assert [run("standings", f"t/{name}.truco").exit_code for name in ("won", "open", "doubt")] == [0, 1, 1]


def test_the_rules_score_is_counted_and_the_tables_is_noted(save):
    found = table(save(game("Ana, Beto", "29-20", "hand\nAna: truco; Beto: no quiero\nresult: 31-20")))
    assert found["players"][0]["points_for"] == 30
    assert found["notes"] == ["The match at game.truco:1 is counted as 30-20, by the rules. The table wrote 31-20."]


def test_spellings_of_a_name_are_one_player_unless_they_met(save):
    found = table(save(game("José, Beto", "30-1") + game("JOSE, Beto", "30-2") + game("beto, José", "30-3")))
    assert rows(found["players"], "name", "won") == [("José", 2), ("Beto", 1)]
    assert len(found["notes"]) == 2
    found = table(save(game("Peña, Pena", "30-1") + game("PEÑA, Beto", "30-2")))
    assert rows(found["players"], "name", "won") == [("Peña", 2), ("Beto", 0), ("Pena", 0)]


def test_a_file_is_read_once_and_a_copy_is_pointed_out(save):
    path = save(game("Ana, Beto", "30-1"), "t/a.truco")
    assert table("t", path)["counted"] == 1
    found = table("t", save(game("Ana, Beto", "30-1"), "copy.truco"))
    assert (found["counted"], rows(found["not_counted"], "file", "reason")) == (1, [("copy.truco", "copy")])


@pytest.mark.parametrize("form", [(), ("--by", "zona"), ("--json",), ("--csv",), ("--html", "-"), ("--excel", "t.csv")])
def test_a_rematch_taken_for_a_copy_is_named_in_every_form(save, tmp_path, form):
    paths = [save(game("Ana, Beto", "30-1", "zona: A"), name) for name in ("first.truco", "second.truco")]
    result = run("standings", *paths, *form)
    shown = (tmp_path / "t.csv").read_text("utf-16") if "--excel" in form else " ".join(result.stdout.split())
    assert result.exit_code == 1 and "second.truco" in shown and "If it is another game" in shown


def test_three_sides_for_chips(save):
    found = table(save(game("Ana, Beto, Caro", "0-300-0", "sides: solo", "tricky-poker") + game("Eva, Fito", "30-0")))
    assert rows(found["players"], "name", "won", "points_against")[::4] == [("Beto", 1, 0), ("Caro", 0, 300)]
    assert "chips" in found["notes"][0]


@pytest.mark.parametrize("name", ["=1+1", "+cmd|calc", "-2+3", "@SUM", '"=1+1', "＝1+1"])
def test_no_name_becomes_a_formula(save, name):
    text = game(f"{name}, Beto, {name}x, Dani", "30-1") + game(f"{name}, Beto", "1-1")
    printed = run("standings", save(text, "=a;=b.truco"), "--csv").stdout
    assert [row["won"] for row in csv.DictReader(io.StringIO(printed)) if name in row["name"]][:2] == ["1", "1"]
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(printed), delimiter=delimiter) for cell in row]
        assert [c for c in cells if c.strip().startswith(tuple("=+-@＝")) and not c[1:].isdigit()] == []


def test_columns_line_up_with_wide_names(save):
    lines = run("standings", save(game("李雷, Beto", "30-10"))).stdout.splitlines()
    assert len(lines[-2]) + 2 == len(lines[-1]) == len(lines[-3])


def test_one_format_at_a_time():
    assert run("standings", TOURNAMENT, "--json", "--csv").exit_code == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_run_shows_progress_only_at_a_terminal(save):
    path = save(f"# {'x' * 500}\n" * 250 + game("Ana, Beto", "30-1"))
    assert run("standings", path, "--json").stderr == ""
    screen, terminal = os.openpty()
    command = [sys.executable, "-P", "-c", "from truco_rules.cli.main import main; main()", "standings", path, "--json"]
    done = subprocess.run([*command, "--lang", "en"], stdout=subprocess.PIPE, stderr=terminal, check=True)
    os.close(terminal)
    assert b"Judging" in os.read(screen, 4096)
    os.close(screen)
    assert json.loads(done.stdout)["counted"] == 1


@pytest.mark.parametrize("command", ["referee", "standings"])
def test_a_folder_shared_among_workers_gives_the_same_output(command, monkeypatch):
    folder = str(ROOT / "examples" / "club-night")
    alone = run(command, folder)
    monkeypatch.setattr("truco_rules.cli.many_files._LEAST_SHARED", 0)
    monkeypatch.setattr("truco_rules.cli.many_files._SHARE", 500)
    monkeypatch.setattr("truco_rules.workers.usable_cores", lambda: 2)
    shared = run(command, folder)
    assert (shared.stdout, shared.exit_code) == (alone.stdout, alone.exit_code)
    assert len(alone.stdout.splitlines()) > 20

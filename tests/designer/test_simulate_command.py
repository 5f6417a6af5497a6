"""`truco simulate` as it is typed."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import run
from truco_rules.designer.simulation.tally import METRICS
from truco_rules.messages import LANGUAGES, catalogue

TRUCO = [sys.executable, "-P", "-c", "from truco_rules.cli.main import main; main()", "simulate"]
needs_proc = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds the workers in /proc")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("short.yaml").write_text("extends: mano-a-mano\nmatch: {target: 6}\n")


def figures(*args):
    report = json.loads(run("simulate", *args, "--json", "--workers", 1).stdout)
    return {(figure["metric"], figure["subject"]): figure for figure in report["figures"]}


def test_the_report_names_the_bots_and_gives_every_figure_an_interval():
    output = run("simulate", "mano-a-mano", "--games", 20, "--seed", 4, "--bots", "House, steady").stdout
    assert "20 games, seed 4. Two players. Bots: house against steady." in output
    rows = [line for line in output.splitlines() if line.startswith("  ")]
    assert len(rows) > 20 and all(re.search(r"\d%? \([\d.]+–[\d.]+\)$", row) for row in rows)


def test_a_seed_gives_the_same_bytes_for_any_number_of_workers():
    def outputs(workers, seed):
        options = f"--vs short.yaml --games 23 --json --record g.truco --workers {workers} --seed {seed}"
        env = os.environ | {"PYTHONHASHSEED": str(workers)}
        done = subprocess.run([*TRUCO, "argentino-flor", *options.split()], capture_output=True, env=env, check=True)
        return done.stdout, Path("g.truco").read_bytes()

    alone = outputs(1, 7)
    assert alone == outputs(3, 7)
    assert alone[1] != outputs(2, -7)[1].replace(b"seed -7", b"seed 7")


def test_a_ruleset_does_not_differ_from_itself():
    differences = [figure["difference"] for figure in figures("put", "--vs", "put", "--games", 40).values()]
    assert len(differences) > 10 and all(d["value"] == 0 and not d["real"] for d in differences if d)


def test_a_shorter_game_is_found_to_be_shorter():
    report = figures("mano-a-mano", "--vs", "short.yaml", "--games", 30)
    length = report["hands_per_game", None]
    assert length["difference"]["real"] and length["difference"]["interval"][1] < -5
    assert length["difference"]["value"] == pytest.approx(length["results"][1]["value"] - length["results"][0]["value"])
    assert not report["tied_tricks", None]["difference"]["real"]
    assert "* Hands in a game: " in run("simulate", "mano-a-mano", "--vs", "short.yaml", "--games", 12).stdout


def test_what_only_one_ruleset_has_is_not_compared():
    envido = figures("put", "--vs", "short.yaml", "--games", 12)["called", "envido"]
    assert envido["results"][0] is None and envido["results"][1]["count"] and envido["difference"] is None


def test_saved_games_find_their_ruleset_from_another_folder():
    os.mkdir("out")
    for _ in range(2):
        assert run("simulate", "put", "--vs", "short.yaml", "--games", 2, "--record", "out/g.truco").exit_code == 0
    verdicts = [json.loads(line) for line in run("referee", "out/g.truco", "--json").stdout.splitlines()]
    assert [(verdict["ruleset"], verdict["status"]) for verdict in verdicts] == [
        ("put", "clean"),
        ("short", "clean"),
    ] * 2


def test_a_record_can_be_piped_to_the_referee():
    assert run("referee", "-", stdin=run("simulate", "short.yaml", "--games", 2, "--record", "-").stdout).exit_code == 0


def test_the_page_has_charts_and_keeps_a_name_as_text():
    Path("<b>&.yaml").write_text("extends: put\n")
    page = run("simulate", "<b>&.yaml", "--vs", "short.yaml", "--games", 10, "--html", "-").stdout
    assert page.startswith("<!DOCTYPE html>") and "&lt;b&gt;&amp;" in page and "<b>&" not in page
    assert page.count('class="whisker"') > 20 and page.count('class="bin"') > 2
    assert all(0 <= float(place) <= 100 for place in re.findall(r'[";](?:left|width|height):(-?[\d.]+)%', page))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_every_figure(lang):
    words = catalogue("simulate", lang)
    assert words.keys() == catalogue("simulate", "en").keys() >= {metric.replace("_", "-") for metric in METRICS}
    options = ["--vs", "tricky-poker", "--games", 1, "--bots", "house,random", "--html", "p.html", "--lang", lang]
    output = run("simulate", "paulista", *options).stdout
    assert words["section-comebacks"] in output and words["section-comebacks"] in Path("p.html").read_text("utf-8")
    assert max(map(len, output.splitlines())) <= 100


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("put --bots shark", "Choose house, steady, random or expert"),
        ("put --bots house,house,house", "this table has 2 sides"),
        ("put --players 4", "put is for 2 players, not 4"),
        ("argentino --vs put --players 4", "put is for 2 players, not 4"),
        ("paulista --solo --players 4", "Leave out --solo"),
        ("put --vs four.yaml", "no table in common"),
        ("put --games 0", "--games"),
        ("put --games 1000000 --record g.truco", "at most 100000 games"),
        ("put --json --html -", "cannot share"),
        ("put --html a --record ./a", "the same file"),
        ("put --html --json", "needs the name of a file"),
        ("put --html .", "needs the name of a file"),
        ("put --record nowhere/g.truco", "no such file or folder"),
        ("put --html short.yaml", "short.yaml already exists"),
        ("put --record final.truco", "final.truco already exists"),
        ("put --html ruling.html", "ruling.html already exists"),
    ],
)
def test_bad_input_is_refused_before_any_game_and_no_file_changes(arguments, advice):
    Path("four.yaml").write_text("extends: argentino\ntable: {players: [4, 6]}\n")
    Path("final.truco").write_text("ruleset: put\nplayers: Ana, Beto\n")
    Path("ruling.html").write_text("<!DOCTYPE html>\n<title>The final</title>")
    before = {path: path.read_text() for path in Path().iterdir()}
    result = run("simulate", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "") and advice in result.stderr
    assert before == {path: path.read_text() for path in Path().iterdir()}


def running(group):
    """The live processes of a group."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, own_group = stat.read_text().rpartition(")")[2].split()[:3]
        except OSError:
            continue
        if int(own_group) == group and state != "Z":
            found.append(int(stat.parent.name))
    return found


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


@pytest.fixture
def long_run():
    process = subprocess.Popen(
        [*TRUCO, "uruguayo", "--games", "100000", "--workers", "2", "--record", "g.truco", "--lang", "en"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until(lambda: len(running(process.pid)) >= 3)
    yield process
    if running(process.pid):
        os.killpg(process.pid, signal.SIGKILL)


@needs_proc
def test_ctrl_c_stops_every_worker_and_leaves_no_file(long_run):
    os.killpg(long_run.pid, signal.SIGINT)
    assert long_run.communicate(timeout=60) == ("", "\nInterrupted.\n")
    assert long_run.returncode == 130 and os.listdir() == ["short.yaml"]
    wait_until(lambda: not running(long_run.pid))


@needs_proc
def test_workers_do_not_outlive_a_killed_command(long_run):
    long_run.kill()
    assert long_run.communicate(timeout=60)[0] == ""
    wait_until(lambda: not running(long_run.pid))


@needs_proc
def test_a_lost_worker_is_reported(long_run):
    os.kill(max(set(running(long_run.pid)) - {long_run.pid}), signal.SIGKILL)
    _, errors = long_run.communicate(timeout=60)
    assert long_run.returncode == 2 and "fewer --workers" in errors and "Traceback" not in errors

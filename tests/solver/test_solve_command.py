"""`truco solve`, and the files that it keeps."""

import io
import json
import pickle

import numpy as np
import pytest
from small_games import SHORT, TRICKS, solved, stored

from support import house, run
from truco_rules.solver import cache

QUICK = ("--deals", 10_000, "--workers", 2)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRUCO_CACHE", str(tmp_path / "cache"))
    (tmp_path / "tiny.yaml").write_text(TRICKS)
    return tmp_path / "cache"


def test_it_solves_once_and_says_what_it_found(folder):
    first, second = (run("solve", "tiny.yaml", *QUICK).stdout for _ in range(2))
    for words in ("The first mano wins", "A best response gains", "truco: bluffs", "What was abstracted"):
        assert words in first
    assert "Solved two-cards from 10000 deals" in first and "was solved before" in second
    assert "Solved two-cards" in run("solve", "tiny.yaml", *QUICK, "--again").stdout
    assert "Solved two-cards from 12000" in run("solve", "tiny.yaml", "--deals", 12_000).stdout
    assert [file.suffix for file in folder.iterdir()] == [".npz"]


def test_a_dearer_call_is_accepted_less(folder):
    (folder.parent / "dear.yaml").write_text(TRICKS.replace("worth: 2", "worth: 9").replace("target: 3", "target: 9"))
    (folder.parent / "cheap.yaml").write_text(TRICKS.replace("target: 3", "target: 9"))
    shown = run("solve", "cheap.yaml", "--vs", "dear.yaml", "--deals", 40_000, "--workers", 1, "--json").stdout
    cheap, dear = (solution["calls"][0] for solution in json.loads(shown)["solutions"])
    assert dear["accepted"] / dear["answered"] < cheap["accepted"] / cheap["answered"] - 0.1
    assert "difference" in run("solve", "cheap.yaml", "--vs", "dear.yaml", *QUICK).stdout


@pytest.mark.parametrize("lang", ["en", "es", "pt"])
def test_the_page_charts_counts_and_strengths(folder, monkeypatch, lang):
    stored(SHORT, folder, monkeypatch)
    (folder.parent / "short.yaml").write_text(SHORT + "about: {title: <i>Club</i>}")
    for _ in range(2):
        assert run("solve", "short.yaml", *QUICK, "--html", "out.html", "--lang", lang).exit_code == 0
    page = (folder.parent / "out.html").read_text()
    assert "<b>33</b>" in page and "<b>90–100%</b>" in page and "<i>Club" not in page


def test_the_pie_is_charted_as_accepting_with_the_highest_count_and_declining_with_the_lowest():
    (chart,) = (chart for chart in solved(SHORT)[1].findings.charts if (chart.facing, chart.when) == ("envido", 1))
    assert [list(chart.rows[end][1]) for end in (0, -1)] == [["(decline)"], ["(accept)"]]


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("extends: whist", "suits or card points"),
        ("extends: put\nbets: {truco: {needless_raise: forbidden}}", "the score decides"),
        ("extends: tricky-poker", "played for chips"),
        ("extends: paulista\ntable: {players: [4]}", "no table for two"),
        ("extends: put\ndeal: {cards: 5}", "too many possible holdings"),
        ("extends: put\nmatch: {target: 100}", "more than 60 points"),
        ("extends: put\ndeal: {cards: 2}\ntricks: {cards_per_play: 2}", "more than one card"),
        ("extends: paulista\nspecial_hands: {mão-de-ferro: {calls: true}}", "played blind"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_the_reason(folder, rules, reason):
    (folder.parent / "other.yaml").write_text(rules, encoding="utf-8")
    result = run("solve", "tiny.yaml", "--vs", "other.yaml")
    assert (result.exit_code, reason in result.stderr, folder.exists()) == (2, True, False)


def test_without_the_extra_it_says_what_to_install(folder, monkeypatch):
    monkeypatch.setattr(cache, "find_spec", lambda name: None)
    assert "truco-rules[solve]" in run("solve", "tiny.yaml").stderr


def test_an_interrupt_leaves_the_earlier_solution(folder, monkeypatch):
    run("solve", "tiny.yaml", *QUICK)
    before = {file: file.read_bytes() for file in folder.iterdir()}

    def interrupt(*args):
        raise KeyboardInterrupt

    monkeypatch.setattr("truco_rules.solver.kernel.train", interrupt)
    assert run("solve", "tiny.yaml", *QUICK, "--again").exit_code == 130
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_a_folder_that_cannot_be_made_is_refused_before_any_work(folder):
    folder.write_text("a file")
    assert run("solve", "tiny.yaml").exit_code == 2


class Trap:
    def __reduce__(self):
        return pytest.fail, ("a pickle was loaded",)


def test_a_damaged_or_planted_file_is_not_used(folder, monkeypatch):
    rules = stored(TRICKS, folder, monkeypatch)
    (file,) = folder.iterdir()
    np.savez(planted := io.BytesIO(), rest=np.array([Trap()]))
    for data in (b"", file.read_bytes()[:-200], pickle.dumps(Trap()), planted.getvalue()):
        file.write_bytes(data)
        assert cache.stored(rules) is None
    assert "Solved two-cards" in run("solve", "tiny.yaml", *QUICK).stdout


def test_only_the_rules_of_play_name_the_file():
    changes = ("", "about: {title: Ours}\nbots: {bluff_one_in: 3}", "match: {target: 16}")
    plain, retitled, longer = (cache.solution_path(house(f"extends: mano-a-mano\n{more}")) for more in changes)
    assert plain == retitled != longer

"""No command destroys a user's file."""

import os
import re
from pathlib import Path

import pytest

from support import run
from truco_rules.errors import TrucoError
from truco_rules.saving import save

RECORD = (
    "ruleset: mano-a-mano\nplayers: Ana, Beto\nhand\ndeal Ana: 3c 4e 2o\ndeal Beto: 7o 6o 12b\nAna: 3c\nBeto: 12b\n"
)
PAGES = ["referee a.truco --html", "replay a.truco --html", "rules show put --html", "simulate put --games 1 --html"]
REPEATABLE = [*PAGES, "simulate put --games 1 --record", "analyze a.truco -o"]
WRITERS = [*REPEATABLE, "new put -o", "play put -o", "rules new --extends put"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.truco").write_text(RECORD)


def write(command, *args):
    return run(*command.split(), *args, stdin="")


def out_for(command):
    return Path("out.yaml" if "rules new" in command else "out.txt")


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("work", [RECORD, "extends: put\n", "<!DOCTYPE html>\n<p>Our club</p>"], ids=range(3))
def test_a_users_file_is_replaced_only_by_force(command, work):
    out = out_for(command)
    out.write_text(work)
    result = write(command, out)
    assert (result.exit_code, result.stdout, out.read_text()) == (2, "", work) and "--force" in result.stderr
    assert write(command, out, "--force").exit_code < 2 and out.read_text("utf-8") != work
    assert not list(Path().glob(".*"))


@pytest.mark.parametrize("first", REPEATABLE)
def test_only_the_same_kind_is_replaced(first):
    Path("out.txt").touch()
    assert write(first, "out.txt").exit_code < 2
    assert [command for command in REPEATABLE if write(command, "out.txt").exit_code < 2] == [first]


@pytest.mark.parametrize("command", PAGES[:2])
def test_a_page_that_names_no_generator_is_known(command):
    write(command, "out.html")
    page = Path("out.html")
    page.write_text(re.sub('<meta name="generator".*\n', "", page.read_text("utf-8")), "utf-8")
    assert write(command, page).exit_code < 2


@pytest.mark.parametrize("command", PAGES)
def test_a_page_is_not_given_a_records_name(command):
    assert write(command, "b.truco").exit_code == 2 and not Path("b.truco").exists()


def test_an_analysis_is_replaced_only_if_nothing_is_lost():
    notes = Path("notes.truco")
    write("analyze a.truco -o", notes)
    assert "??" in notes.read_text("utf-8")
    Path("a.truco").write_text(RECORD + "Ana: 2o {added later}\n")
    assert write("analyze a.truco --lang es -o", notes).exit_code == 0
    Path("b.truco").write_text(RECORD.replace("Ana", "Eva"))
    assert write("analyze b.truco -o", notes).exit_code == 2
    notes.write_text(notes.read_text("utf-8") + "{my own thought}\n", "utf-8")
    assert write("analyze a.truco -o", notes).exit_code == 2
    assert write("analyze notes.truco -o", notes).exit_code == 0 and "my own thought" in notes.read_text("utf-8")


def test_a_new_record_finds_its_ruleset_from_its_own_folder():
    Path("club.yaml").write_text("extends: put\n")
    Path("round").mkdir()
    assert write("new club.yaml -o round/1.truco").exit_code == 0
    assert "ruleset: ../club.yaml" in Path("round/1.truco").read_text("utf-8")


def test_a_failed_write_leaves_the_old_file_and_no_draft(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(TrucoError, match="No space"):
        save("a.truco", "new", force=True)
    assert os.listdir() == ["a.truco"] and Path("a.truco").read_text() == RECORD


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_link_is_followed_and_permissions_are_kept():
    os.chmod("a.truco", 0o600)
    os.symlink("a.truco", "link.html")
    assert write(PAGES[0], "link.html").exit_code == 2
    save("link.html", "new", force=True)
    assert (Path("a.truco").read_text(), os.stat("a.truco").st_mode & 0o777) == ("new", 0o600)

"""The manual's commands and examples run, and show what they really print.

On each page, in order: a block with `title="NAME"` is saved under that name; a `python` block is executed; in a
`console` block each `$ truco` line is run, and the lines under it must be in its output. `...` stands for anything.
"""

import re
import shlex
import shutil

import pytest

from support import ROOT, commands, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)(?: title=\"([^\"]+)\")?\n(.*?)^```$", re.M | re.S)
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def squeezed(text):
    return " ".join(text.split())


def run_console(block, folder):
    for entry in re.split(r"^\$ ", block, flags=re.M)[1:]:
        command, _, shown = entry.partition("\n")
        program, *args = shlex.split(command, comments=True)
        assert program == "truco", f"only truco commands run in a console block: {command}"
        args, saved_as = (args[:-2], args[-1]) if args[-2:-1] == [">"] else (args, None)
        result = run(*args)
        assert result.exit_code in ((2,) if command.endswith("# fails") else (0, 1)), command + "\n" + result.output
        if saved_as:
            (folder / saved_as).write_text(result.stdout, encoding="utf-8")
        for piece in re.split(r"\.\.\.|\n", shown):
            assert squeezed(piece) in squeezed(result.output), command + "\n" + result.output


@every_page
def test_examples_run_and_show_what_they_print(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, title, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title and (tmp_path / title).exists() and title.startswith("examples/"):
            assert block in (tmp_path / title).read_text(encoding="utf-8")
        elif title:
            (tmp_path / title).write_text(block, encoding="utf-8")
        elif language == "python":
            exec(compile(block, page.name, "exec"), names)
        elif language == "console":
            run_console(block, tmp_path)


@every_page
def test_links_lead_somewhere(page):
    text = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = [target.partition("#")[0] for target in re.findall(r"\]\(([^)\s]+)\)", text) if "://" not in target]
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize("path", [path for path, _ in commands()], ids=" ".join)
def test_every_command_has_an_example_in_its_help(path):
    assert re.search(r"Examples?:\s+truco " + " ".join(path), run(*path, "--help").output)

"""Past each limit, input is refused with a message that names it. benchmarks/refusals.py measures how fast."""

import os

import pytest
from oversized import RECORDS, RULESETS, write_chain

from support import ROOT, run
from truco_rules import limits


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_past_a_limit(name):
    text, limit = RECORDS[name]
    result = run("referee", "-", stdin=text())
    assert result.exit_code in (1, 2)
    assert str(limit) in result.output and len(result.output) < 200_000


@pytest.mark.parametrize("name", RULESETS)
def test_a_ruleset_past_a_limit(name, tmp_path):
    text, limit = RULESETS[name]
    (tmp_path / "big.yaml").write_text(text())
    result = run("referee", "--ruleset", tmp_path / "big.yaml", "-", stdin="")
    assert result.exit_code == 2
    assert f"limit of {limit}" in " ".join(result.output.split()) and len(result.output) < 5_000


def test_a_chain_of_extends_past_the_limit(tmp_path):
    result = run("referee", "--ruleset", write_chain(tmp_path), "-", stdin="")
    assert result.exit_code == 2 and f"limit of {limits.EXTENDS_DEPTH}" in result.output


def naming(path):
    return run("referee", "-", stdin=f"ruleset: {path}\nplayers: Ana, Beto\nhand\n")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_ruleset_path_that_is_a_pipe_or_a_device_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path / "pipe", os.devnull, tmp_path):
        assert "not an ordinary file" in " ".join(naming(path).output.split())


@pytest.mark.parametrize("content", ["password: hunter2\n", "hunter2: [\n", "- hunter2\n", "hunter2"])
def test_a_file_that_is_no_ruleset_is_not_quoted(content, tmp_path):
    (tmp_path / "private.yaml").write_text(content)
    (tmp_path / "child.yaml").write_text("extends: private.yaml\n")
    for name in ("private.yaml", "child.yaml"):
        result = naming(tmp_path / name)
        assert result.exit_code == 2 and "hunter2" not in result.output


def test_the_manual_states_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    assert [name for name, value in vars(limits).items() if name.isupper() and f" {value:,}" not in page] == []

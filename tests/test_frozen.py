"""What was released still works: saved records and rulesets, JSON keys, commands and flags."""

import json

import click
import pytest

from support import ROOT, commands, run

FROZEN = ROOT / "tests" / "frozen"


def assert_kept(old, new):
    """Keys may be added, but none may go or change."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert_kept(value, new[key])
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_kept(*pair)
    else:
        assert new == old


@pytest.mark.parametrize("sample", ["records-v1", "rulesets-v1", "records-v1.1", "rulesets-v1.1"])
def test_saved_files_get_the_same_verdicts(sample, monkeypatch):
    monkeypatch.chdir(FROZEN / sample)
    verdicts = [json.loads(line) for line in run("referee", "--json", "matches.truco").stdout.splitlines()]
    assert_kept(json.loads((FROZEN / sample / "verdicts.json").read_text("utf-8")), verdicts)


def test_no_command_or_flag_has_gone():
    today = {
        " ".join(("truco", *path, flag)).strip()
        for path, command in commands()
        for flag in ("", *(flag for param in command.params if isinstance(param, click.Option) for flag in param.opts))
    }
    assert set((FROZEN / "commands.txt").read_text("utf-8").splitlines()) <= today

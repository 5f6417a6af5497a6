"""Rulings as data: every case in tests/cases/*.truco. CONTRIBUTING.md says how to write one."""

import json
import re

import pytest

from support import ROOT
from truco_rules import parse_records, referee, verdict_to_dict

FOLDER = ROOT / "tests" / "cases"
EXPECTATION = re.compile(r"[ \t]*#! .*|^#= .*", re.M)


def cases():
    for path in sorted(FOLDER.glob("*.truco")):
        for block in re.split(r"^## ", path.read_text("utf-8"), flags=re.M)[1:]:
            title, _, text = block.partition("\n")
            yield pytest.param(path, text, id=f"{path.stem}: {title}")


def expected_of(text):
    marked = [
        (number, code.strip()) for number, line in enumerate(text.split("\n"), 1) for code in line.split("#! ")[1:]
    ]
    stated = re.search(r"^#= (.*)", text, re.M)
    assert stated or marked, "a case must expect something"
    return {"findings": sorted(marked)} | (json.loads(stated[1]) if stated else {})


@pytest.mark.parametrize(("path", "text"), list(cases()))
def test_a_case_is_ruled_as_labelled(path, text):
    expected = expected_of(text)
    (record,) = parse_records(EXPECTATION.sub("", text), str(path))
    verdict = verdict_to_dict(referee(record))
    ruled = {
        "findings": sorted((finding["line"], finding["code"]) for finding in verdict["findings"]),
        "score": verdict["score"],
        "winner": verdict["winner"],
        **{key: [hand[key] for hand in verdict["hands"]] for key in ("points", "tricks", "complete")},
    }
    if expected["findings"] is None:
        del expected["findings"]
        assert verdict["status"] != "unreadable" or "status" in expected
    if "status" in expected:
        assert verdict["status"] in expected.pop("status")
    assert {key: ruled[key] for key in expected} == expected

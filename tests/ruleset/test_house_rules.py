"""Each shipped house rule comes with a hand whose ruling it changes."""

import re

import pytest
import yaml

from support import ROOT, codes, house, opening, random_game
from truco_rules import load_ruleset, parse_records, referee
from truco_rules.ruleset.differences import differences


@pytest.mark.parametrize("path", sorted((ROOT / "examples" / "house-rules").glob("*.yaml")), ids=lambda p: p.stem)
def test_its_example_is_ruled_as_written_and_otherwise_under_its_base(path):
    base = load_ruleset(yaml.safe_load(path.read_text("utf-8"))["extends"], path.parent)
    examples = path.with_suffix(".examples.truco")
    for record in parse_records(examples.read_text("utf-8"), str(examples)):
        own, other = referee(record), referee(record, base)
        assert own.ruleset == path.stem and own.hands[-1].written == own.score
        assert (own.score, codes(own)) != (other.score, codes(other))


ONE_LINERS = re.findall(
    r"^\| `([\w-]+)` \| [^|]+ \| `(.*: .*)` \|$", (ROOT / "docs" / "variants.md").read_text("utf-8"), re.M
)


@pytest.mark.parametrize(("base", "line"), ONE_LINERS)
def test_a_custom_in_the_manual_is_valid_changes_something_and_plays(base, line):
    rules = house(f"extends: {base}\n{line}")
    assert differences(load_ruleset(base), rules)
    assert random_game(opening(rules), seed=1)[-1].after.winner is not None

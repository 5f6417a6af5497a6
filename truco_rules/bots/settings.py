"""The `bots` section of a ruleset."""

import os
from functools import lru_cache
from typing import NamedTuple

from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.model import Bet, Ruleset
from truco_rules.ruleset.source import Path


class Thresholds(NamedTuple):
    """Chances are from 0 to 1."""

    call_at: float
    raise_at: float
    bluff_rate: float
    bluff_below: float
    count_call_at: float
    counts: dict[int, int]  # by bet, the least count that opens it


@lru_cache(maxsize=64)
def settings_of(rules: Ruleset) -> Thresholds:
    data = rules.document.data["bots"]
    counted = [bet for bet in rules.bets if bet.name in data["counts"] and isinstance(bet.count, PointCount)]
    return Thresholds(
        data["call_at"] / 100,
        data["raise_at"] / 100,
        1 / data["bluff_one_in"] if data["bluff_one_in"] else 0,
        data["bluff_below"] / 100,
        data["count_call_at"] / 100,
        {bet.index: data["counts"][bet.name] for bet in counted if not _outdated(rules, bet)},
    )


def _outdated(rules: Ruleset, bet: Bet) -> bool:
    """Whether the threshold was written for counts that a later file has changed."""
    keys, files = rules.document.keys, [os.path.basename(path) for path in rules.document.paths]

    def depth(key: Path) -> int:
        name = os.path.basename(keys[key].file) if key in keys else ""
        return files.index(name) if name in files else len(files)

    shaping = (("bets", bet.name, "count"), ("deck", "ranks"), ("deck", "add"), ("deal", "cards"), ("trumps",))
    return min(map(depth, shaping)) < depth(("bots", "counts", bet.name))

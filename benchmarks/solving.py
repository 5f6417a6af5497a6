"""Solving four rulesets from nothing, the expert's results, and analysis with a solution."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

from bot_strength import DEARER, EXPLOITERS, match
from figures import TRUCO, Figure, medians, run_command
from odds import GAME_SECONDS, played

from truco_rules import load_ruleset
from truco_rules.solver.cache import FOLDER_VARIABLE

RULESETS = ("mano-a-mano", "argentino", "paulista", "uruguayo")
SECONDS, MEGABYTES, POINTS = 300, 2048, 0.05


def truco(*arguments: object) -> Any:
    return json.loads(subprocess.run([TRUCO, *map(str, arguments), "--json"], capture_output=True, check=True).stdout)


def solving(name: str) -> Iterator[Figure]:
    usage = run_command(TRUCO, "solve", name)
    (found,) = truco("solve", name)["solutions"]
    gain = found["exploitability"]["gain"]
    took = f"{usage.seconds:.0f} s ({found['cpu_seconds']:.0f} s of processor time), {usage.megabytes:.0f} MB"
    gains = "{value:.3f} ±{margin:.3f} points a hand".format(**gain)
    if name == RULESETS[0]:
        in_bounds = usage.seconds < SECONDS and usage.megabytes < MEGABYTES
        yield Figure(f"Solving {name}", took, f"under {SECONDS} s and {MEGABYTES} MB", in_bounds)
        yield Figure(f"A best response in {name}", gains, f"under {POINTS}", gain["value"] < POINTS)
    else:
        yield Figure(f"Solving {name}", took)
        yield Figure(f"A best response in {name}", gains)


def dearer_truco(folder: Path) -> Figure:
    (path := folder / "dearer.yaml").write_text(DEARER)
    solutions = truco("solve", RULESETS[0], "--vs", path, "--deals", 4_000_000)["solutions"]
    uses = [(each["hands"], each["calls"][0]) for each in solutions]
    said = [f"called in {use['made'] / n:.0%} and accepted {use['accepted'] / use['answered']:.0%}" for n, use in uses]
    return Figure("The expert's truco, worth 2 and worth 5", "; ".join(said))


def analysis(folder: Path) -> Figure:
    (path := folder / "game.truco").write_text(longest := max(map(played, range(10)), key=len))
    (seconds,) = medians(lambda: run_command(TRUCO, "analyze", str(path)).seconds)
    hands = longest.count("\nhand ")
    measured = f"{seconds:.2f} s for {hands} hands, start-up included"
    return Figure("truco analyze with a solution", measured, f"under {GAME_SECONDS} s", seconds < GAME_SECONDS)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, {FOLDER_VARIABLE: folder}):
        for name in RULESETS:
            yield from solving(name)
        for pair in (("expert", "house"), *((bot, "expert") for bot in EXPLOITERS)):
            yield match(load_ruleset(RULESETS[0]), *pair)
        yield from (dearer_truco(Path(folder)), analysis(Path(folder)))

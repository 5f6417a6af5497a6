"""`referee` and `standings` on a large folder, on two cores against one, start-up included."""

import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from figures import TRUCO, Figure, medians, seconds
from text_to_verdict import write_matches

ACTIONS = 100_000
TARGET = 1.7


def measure() -> list[Figure]:
    cores, figures = sorted(os.sched_getaffinity(0)), []
    if len(cores) < 2:
        return [Figure("A folder, two cores against one", "not measured: this machine has one core")]
    with tempfile.TemporaryDirectory() as scratch:
        write_matches(whole := Path(scratch, "matches.truco"), ACTIONS)
        (folder := Path(scratch, "club")).mkdir()
        matches = whole.read_text("utf-8").split("ruleset:")[1:]
        for number, match in enumerate(matches):
            (folder / f"{number:05}.truco").write_text("ruleset:" + match, "utf-8")
        for command in ("referee", "standings"):
            outputs: set[bytes] = set()
            runs = [partial(_run, [TRUCO, command, str(folder)], cores[:count], outputs) for count in (1, 2)]
            one, two = medians(*(partial(seconds, run) for run in runs))
            measured = f"{one / two:.2f} times; {'the same' if len(outputs) == 1 else 'different'} output"
            what = f"`{command}` on {len(matches):,} files, two cores against one"
            figures.append(Figure(what, measured, f"{TARGET} times", one / two >= TARGET and len(outputs) == 1))
    return figures


def _run(command: list[str], cores: list[int], outputs: set[bytes]) -> None:
    done = subprocess.run(command, capture_output=True, preexec_fn=lambda: os.sched_setaffinity(0, cores), check=False)
    outputs.add(done.stdout)

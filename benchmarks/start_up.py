"""One hand, from starting the command to its verdict, beside starting Python and doing nothing."""

import sys
from functools import partial
from pathlib import Path

from figures import TRUCO, Figure, medians, run_command

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
RECORDS = {"One hand, start to verdict": "dispute.truco", "The same with comments": "tricky-poker.truco"}


def _seconds(*command: str) -> float:
    return run_command(*command).seconds


def measure() -> list[Figure]:
    rulings = [partial(_seconds, TRUCO, "referee", str(EXAMPLES / name)) for name in RECORDS.values()]
    bare, *times = medians(partial(_seconds, sys.executable, "-c", "pass"), *rulings, runs=21)
    return [
        Figure(
            what,
            f"{time * 1000:.0f} ms; `python -c pass` {bare * 1000:.0f} ms: {time / bare:.1f} times",
            "at most 15 times",
            time <= 15 * bare,
        )
        for what, time in zip(RECORDS, times, strict=True)
    ]

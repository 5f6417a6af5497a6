"""A million lines through `truco referee --json`, and a quarter of that, to see that time is linear."""

import re
import tempfile
from pathlib import Path

from figures import TRUCO, Figure, run_command
from text_to_verdict import write_matches

LINES = 1_000_000


def write_lines(path: Path, sample: str, lines: int) -> int:
    """The sample over and over, under new names. Returns the number of lines."""
    copies = -(-lines // sample.count("\n"))
    with path.open("w", encoding="utf-8") as file:
        for copy in range(copies):
            file.write(re.sub(r"Player (\d+)", rf"Player \1-{copy}", sample))
    return copies * sample.count("\n")


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "matches.truco")
        write_matches(path, 30_000)
        sample, runs = path.read_text("utf-8"), []
        for size in (LINES // 4, LINES):
            lines = write_lines(path, sample, size)
            runs.append((lines, run_command(TRUCO, "referee", "--json", str(path))))
    (few, short), (many, long) = runs
    assert short.status == long.status == 0
    growth = (long.seconds / many) / (short.seconds / few)
    return [
        Figure(f"{many:,} lines, memory", f"{long.megabytes:.0f} MB", "under 100 MB", long.megabytes < 100),
        Figure(
            f"{many:,} lines, time",
            f"{long.seconds:.1f} s; per line, {growth:.2f} times that of {few:,}",
            "linear: at most 1.2 times",
            growth <= 1.2,
        ),
    ]

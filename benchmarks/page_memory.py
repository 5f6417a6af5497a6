"""The memory of `referee --html` and `fmt`: on a long file, a tenth of it, and the longest match allowed."""

import tempfile
from pathlib import Path

from figures import TRUCO, Figure, run_command
from large_file import write_lines
from text_to_verdict import write_matches

from truco_rules import limits

LINES = 100_000
TARGET = 200
_HAND = "hand\ndeal {0}: 1e 1b 4c\ndeal {1}: 5o 6o 7c\n{0}: envido; {1}: quiero; {0}: 4; {1}: 31\n{0}: 1e; {1}: 5o\n"
_END = "{0}: truco; {1}: quiero\n{0}: 1b; {1}: 6o\n"


def _longest_match() -> str:
    hands = [(_HAND + _END).format(*names) for names in (("Ana", "Beto"), ("Beto", "Ana"))]
    return "ruleset: argentino\nplayers: Ana, Beto\ntarget: 999999\n" + "".join(hands) * (limits.HANDS_PER_MATCH // 2)


def measure() -> list[Figure]:
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{name}.truco") for name in ("short", "long", "match")]
        write_matches(paths[0], 5_000)
        sample = paths[0].read_text("utf-8")
        write_lines(paths[0], sample, LINES // 10)
        write_lines(paths[1], sample, LINES)
        paths[2].write_text(_longest_match(), "utf-8")
        for words in (["referee", "--html", "-"], ["fmt"]):
            runs = [run_command(TRUCO, *words, str(path)) for path in paths]
            assert not any(run.status for run in runs)
            short, long, match = (
                f"{run.megabytes:.0f} MB for {path.stat().st_size / 1e6:.1f} MB"
                for run, path in zip(runs, paths, strict=True)
            )
            measured, most = f"{short}; {long}; {match} in one match", max(run.megabytes for run in runs)
            figures.append(Figure(f"Memory of `{' '.join(words[:2])}`", measured, f"under {TARGET} MB", most < TARGET))
    return figures

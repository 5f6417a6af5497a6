"""How long input past each limit takes to be refused, start-up included, and in how much memory."""

import sys
import tempfile
from pathlib import Path

from figures import TRUCO, Figure, run_command

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))


def measure() -> list[Figure]:
    from oversized import RECORDS, RULESETS, write_chain

    runs = {}
    with tempfile.TemporaryDirectory() as folder:
        record, ruleset = Path(folder, "big.truco"), Path(folder, "big.yaml")
        for name, (text, _) in RECORDS.items():
            record.write_text(text(), "utf-8")
            runs[name] = run_command(TRUCO, "referee", str(record))
        for name, (text, _) in RULESETS.items():
            ruleset.write_text(text(), "utf-8")
            runs[f"ruleset {name}"] = run_command(TRUCO, "rules", "check", str(ruleset))
        runs["extends"] = run_command(TRUCO, "rules", "check", str(write_chain(Path(folder))))
    assert all(run.status in (1, 2) for run in runs.values())
    slowest = max(runs, key=lambda name: runs[name].seconds)
    seconds, megabytes = runs[slowest].seconds, max(run.megabytes for run in runs.values())
    return [
        Figure(
            f"Refusing input past a limit, worst of {len(runs)}",
            f"{seconds:.2f} s ({slowest}); {megabytes:.0f} MB",
            "2 s and 200 MB",
            seconds < 2 and megabytes < 200,
        )
    ]

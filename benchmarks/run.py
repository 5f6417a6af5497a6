"""Every benchmark, or those named: `python benchmarks/run.py [NAME...]`. Prints a Markdown table."""

import importlib
import os
import platform
import sys
from pathlib import Path

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("*.py") if path.stem not in ("run", "figures"))


def main(names: list[str]) -> None:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark is called {', '.join(sorted(unknown))}. Choose from: {', '.join(NAMES)}.")
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Measured | Target | Met |\n|---|---|---|---|")
    for name in names or NAMES:
        for figure in importlib.import_module(name).measure():
            met = {True: "yes", False: "**no**", None: ""}[figure.met]
            print(f"| {figure.what} | {figure.measured} | {figure.target} | {met} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

"""How much faster `truco simulate` is on two cores than on one, start-up included."""

import subprocess
import sys
from functools import partial

from figures import Figure, medians, seconds

from truco_rules.workers import usable_cores

GAMES = 1_500
TARGET = 1.7


def _simulate(workers: int) -> None:
    truco = [sys.executable, "-P", "-c", "from truco_rules.cli.main import main; main()"]
    options = ["--games", str(GAMES), "--workers", str(workers)]
    subprocess.run([*truco, "simulate", "mano-a-mano", *options], check=True, stdout=subprocess.DEVNULL)


def measure() -> list[Figure]:
    what, target = "`truco simulate`, two cores against one", f"{TARGET} times"
    if usable_cores() < 2:
        return [Figure(what, "not measured: this machine has one core", target)]
    one, two = medians(*(partial(seconds, partial(_simulate, workers)) for workers in (1, 2)))
    return [
        Figure("`truco simulate mano-a-mano`, one core", f"{GAMES / one:.0f} games a second"),
        Figure(what, f"{one / two:.2f} times", target, one / two >= TARGET),
    ]

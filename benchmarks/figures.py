"""What a benchmark reports, and how it is timed."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

TRUCO = os.path.join(os.path.dirname(sys.executable), "truco")
_MEASURE = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - began, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None  # None where there is no target


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def in_fresh_process(work: Callable[..., float], *args: object) -> float:
    """So that every cache starts cold."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(work, *args).result()


def medians(*works: Callable[[], float], runs: int = 3) -> list[float]:
    """The works take turns, so that a busy moment slows them alike."""
    results = [[work() for work in works] for _ in range(runs)]
    return [median(column) for column in zip(*results, strict=True)]


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    status: int


def run_command(*command: str) -> Usage:
    """The time and peak memory of one process, with its output thrown away."""
    # A process starts with its parent's peak, so a small one in between does the measuring.
    measured = subprocess.run([sys.executable, "-S", "-c", _MEASURE, *command], capture_output=True, check=True)
    elapsed, kilobytes, status = measured.stdout.split()
    return Usage(float(elapsed), int(kilobytes) / 1024, int(status))

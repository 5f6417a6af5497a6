"""What a benchmark reports, and how it is timed."""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple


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

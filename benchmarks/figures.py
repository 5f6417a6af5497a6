"""What a benchmark reports, and how it is timed."""

import time
from collections.abc import Callable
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

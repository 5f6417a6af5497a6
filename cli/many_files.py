"""Ruling on a folder of records with every core."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate, chain, groupby
from typing import TypeVar

# In bytes of records: what repays starting workers, what one is handed at a time, and what it may have to hold.
_LEAST_SHARED, _SHARE, _LARGEST_SHARED = 200_000, 30_000, 2_000_000

_Result = TypeVar("_Result")


def for_each_file(job: Callable[[list[str]], Iterable[_Result]], paths: list[str]) -> Iterable[_Result]:
    """What `job(paths)` yields, in the same order. Many small files are shared among the cores."""
    sizes = [os.path.getsize(path) if path != "-" and os.path.isfile(path) else _LARGEST_SHARED + 1 for path in paths]
    if len(paths) == 1 or sum(sizes) < _LEAST_SHARED or max(sizes) > _LARGEST_SHARED:
        return job(paths)
    from truco_rules.workers import share_out, usable_cores

    if usable_cores() == 1:
        return job(paths)
    shares = groupby(zip(paths, accumulate(sizes), strict=True), lambda pair: pair[1] // _SHARE)
    parts = [[path for path, _ in share] for _, share in shares]
    return chain.from_iterable(share_out(partial(_listed, job), parts, usable_cores()))


def _listed(job: Callable[[list[str]], Iterable[_Result]], paths: list[str]) -> list[_Result]:
    return list(job(paths))

"""Sharing a job among processes that never outlive it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, Final, TypeVar

from truco_rules.errors import TrucoError
from truco_rules.messages import say

MOST_WORKERS: Final = 61  # all that Windows can wait for

_Part = TypeVar("_Part")
_Result = TypeVar("_Result")

_job: Callable[[Any], Any]


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_WORKERS)


def share_out(job: Callable[[_Part], _Result], parts: Sequence[_Part], workers: int) -> Generator[_Result, None, None]:
    """The result for each part, in order. Closing the generator stops the workers at once."""
    workers = min(workers, len(parts))
    if workers <= 1:
        yield from map(job, parts)
        return
    others = set(multiprocessing.active_children())
    # The job is sent once, so that each worker keeps its caches from part to part.
    with ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(job,)) as pool:
        try:
            with _interrupts_held():
                waiting = [pool.submit(_do_part, part) for part in parts][::-1]
            while waiting:
                yield waiting.pop().result()
        except BrokenProcessPool:
            raise TrucoError(say("simulate.worker-lost")) from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that met Ctrl-C while starting would print a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(job: Callable[[Any], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do_part(part: object) -> Any:
    return _job(part)

"""Sharing a job among processes that never outlive it."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from ctypes import c_bool
from typing import Any, Final, TypeVar

from truco_rules.errors import TrucoError
from truco_rules.messages import say

MOST_WORKERS: Final = 61  # all that Windows can wait for
_SECONDS_TO_STOP: Final = 3
_PARTS_AHEAD: Final = 8

_Part = TypeVar("_Part")
_Result = TypeVar("_Result")

_job: Callable[[Any], Any]
_stop = c_bool(False)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_WORKERS)


def share_out(job: Callable[[_Part], _Result], parts: Sequence[_Part], workers: int) -> Generator[_Result, None, None]:
    """The result for each part, in order. Closing the generator stops the workers."""
    workers = min(workers, len(parts))
    if workers <= 1:
        yield from map(job, parts)
        return
    stop = multiprocessing.RawValue(c_bool)
    # The job is sent once, so that each worker keeps its caches from part to part.
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(job, stop))
    try:
        waiting: deque[Future[_Result]] = deque()
        for part in parts:
            with _interrupts_held():
                waiting.append(pool.submit(_do_part, part))
            # A slow reader must not make results pile up.
            if len(waiting) > _PARTS_AHEAD * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool:
        raise TrucoError(say("simulate.worker-lost")) from None
    finally:
        # Workers are asked, since killing one in the middle of sending a result would leave the pool waiting for ever.
        stop.value = True
        pool.shutdown(cancel_futures=True)


def is_abandoned() -> bool:
    """Whether nobody waits for this worker's result any longer. A job should ask often."""
    return _stop.value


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


def _start_worker(job: Callable[[Any], Any], stop: c_bool) -> None:
    global _job, _stop
    _job, _stop = job, stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Or soon after being asked to stop, since a user's bot may never return."""
    if parent := multiprocessing.parent_process():
        while parent.is_alive() and not is_abandoned():
            parent.join(1)
        parent.join(_SECONDS_TO_STOP)
        os._exit(1)


def _do_part(part: object) -> Any:
    return _job(part)

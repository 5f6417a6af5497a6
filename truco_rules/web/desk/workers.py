"""Refereeing in other processes, which are killed at the time limit, so that no record can stall the server."""

import faulthandler
import os
import pickle
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Final, NamedTuple

import anyio
from anyio import to_process

from truco_rules.errors import TrucoError
from truco_rules.messages import say, sentences
from truco_rules.play.errors import RefusedError
from truco_rules.web.desk.jobs import JOBS, Order
from truco_rules.web.desk.shelf import ClubRulebook, Shelf

SECONDS: Final = 15
WORKERS: Final = 2
WAITING_PER_CLIENT: Final = 6
WAITING: Final = 60
_NICENESS = 5


class Done(NamedTuple):
    text: str
    is_refusal: bool = False


class Workers:
    """A client's jobs run one at a time, so that its slow records leave a worker for everyone else."""

    def __init__(self, club: Mapping[str, ClubRulebook]) -> None:
        self._club = pickle.dumps(club)
        self._free = anyio.Semaphore(WORKERS)
        self._turns: defaultdict[str, anyio.Lock] = defaultdict(anyio.Lock)
        self._waiting: Counter[str] = Counter()

    async def run(self, client: str, job: str, fields: dict[str, str], lang: str) -> str:
        """Raises `RefusedError`."""
        if self._waiting[client] >= WAITING_PER_CLIENT or self._waiting.total() >= WAITING:
            raise RefusedError("too-fast")
        self._waiting[client] += 1
        try:
            async with self._turns[client], self._free:
                with anyio.fail_after(SECONDS):
                    alone = anyio.CapacityLimiter(1)  # the default would make a one-core machine share one worker
                    done = await to_process.run_sync(
                        _work, job, fields, self._club, lang, cancellable=True, limiter=alone
                    )
        except (TimeoutError, anyio.BrokenWorkerProcess):
            raise RefusedError("too-large", say("phone.too-slow", seconds=SECONDS)) from None
        finally:
            self._waiting[client] -= 1
            if not self._waiting[client]:
                del self._waiting[client], self._turns[client]
        if done.is_refusal:
            raise RefusedError("unreadable", say("doubt.as-is", text=done.text))
        return done.text


@cache
def _settle_in(club: bytes) -> Shelf:
    """Once in each worker. Ctrl-C is for the server, which ends its workers itself."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    return Shelf(pickle.loads(club))


def _work(job: str, fields: dict[str, str], club: bytes, lang: str) -> Done:
    # If the server has been killed, nobody else will end this.
    faulthandler.dump_traceback_later(2 * SECONDS, exit=True)
    try:
        return Done(JOBS[job](Order(fields, _settle_in(club), lang)))
    except TrucoError as error:
        # A message may hold a function, so it crosses as words.
        return Done(sentences(*(problem.message for problem in error.problems[:3])).text(lang), True)
    finally:
        faulthandler.cancel_dump_traceback_later()

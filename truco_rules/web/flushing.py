"""Waiting for the disk. Tables share each flush, so that a slow disk does not make them queue."""

import asyncio
import logging

from truco_rules.web.settings import RETRY_SECONDS
from truco_rules.web.store import Store


class Flusher:
    def __init__(self, store: Store) -> None:
        self._store, self._flushed = store, 0
        self._running: asyncio.Task[None] | None = None

    async def reach(self, writes: int) -> None:
        """Returns once this many of the store's writes would outlast a power cut."""
        while self._flushed < writes:
            if self._running is None or self._running.done():
                self._running = asyncio.create_task(self._flush())
            await asyncio.shield(self._running)

    async def _flush(self) -> None:
        writes = self._store.writes
        try:
            await asyncio.to_thread(self._store.flush)
        except OSError as error:
            logging.getLogger(__name__).error("%s", error)
            await asyncio.sleep(RETRY_SECONDS)
        else:
            self._flushed = writes

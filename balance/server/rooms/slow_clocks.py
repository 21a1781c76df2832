"""Finds the slow games whose deadline has come. Until then, each is only a row."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Scheduler
from balance.server.store import deadlines
from balance.server.store.log import Store

POLL_EVERY_MS = 5000
READ_AT_ONCE = 500
WOKEN_AT_ONCE = 4
"""Enough to share commits, and few enough that live games do not wait behind them."""


class SlowClocks:
    """Calls `wake` with the code of each room that is due, except those in `damaged`."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        wake: Callable[[str], Awaitable[None]],
        damaged: Collection[str],
    ) -> None:
        self.any_running = False
        self._store, self._clock, self._wake, self._damaged = store, clock, wake, damaged
        self._polls = Scheduler(clock, self._poll)

    def start(self) -> None:
        self._polls.set("slow clocks", self._clock.now())

    async def stop(self) -> None:
        await self._polls.stop()

    async def _poll(self, job: str) -> None:
        now, damaged = self._clock.now(), list(self._damaged)
        first = await self._store.read(partial(deadlines.first_slow, READ_AT_ONCE, now, damaged))
        self.any_running = first.any_running
        for start in range(0, len(first.due), WOKEN_AT_ONCE):
            await asyncio.gather(*map(self._wake, first.due[start : start + WOKEN_AT_ONCE]))
        self._polls.set(job, now if len(first.due) == READ_AT_ONCE else now + POLL_EVERY_MS)

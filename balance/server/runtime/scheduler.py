"""Runs a job at a set time, for each key: a room at its deadline, say, in memory or not."""

import asyncio
from collections.abc import Awaitable, Callable

from balance.server.errors import Unavailable
from balance.server.runtime.clock import Cancellable, Clock

RETRY_MS = 1000


class Scheduler:
    def __init__(self, clock: Clock, job: Callable[[str], Awaitable[None]]) -> None:
        self._clock = clock
        self._job = job
        self._pending: dict[str, tuple[int, Cancellable]] = {}
        self._running: set[asyncio.Task[None]] = set()

    def set(self, key: str, when: int | None) -> None:
        """Runs it by then. Running early is harmless, so an earlier time stays."""
        pending = self._pending.get(key)
        if pending and when is not None and pending[0] <= when:
            return
        if pending:
            self._pending.pop(key)[1].cancel()
        if when is not None:
            self._pending[key] = when, self._clock.call_at(when, lambda: self._start(key))

    def rearm(self) -> None:
        """The event loop's timers stand still while the machine sleeps, and deadlines do not."""
        for key, (when, _) in list(self._pending.items()):
            self.set(key, None)
            self.set(key, when)

    async def stop(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        for key in list(self._pending):
            self.set(key, None)

    def _start(self, key: str) -> None:
        del self._pending[key]
        task = asyncio.create_task(self._run_or_retry(key))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _run_or_retry(self, key: str) -> None:
        try:
            await self._job(key)
        except Unavailable:
            self.set(key, self._clock.now() + RETRY_MS)

"""Runs a job at a set time, for each key: a room at its deadline, say, in memory or not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from balance.server.errors import Unavailable
from balance.server.runtime.clock import Cancellable, Clock

log = logging.getLogger(__name__)

RETRY_MS = 1000
MISSED_MS = 5000
"""An alarm that is this late stood still while the machine slept, and is no longer relied on."""


class Scheduler:
    """A job that fails, for whatever reason, is tried again every second."""

    def __init__(self, clock: Clock, job: Callable[[str], Awaitable[None]]) -> None:
        self._clock = clock
        self._job = job
        self._pending: dict[str, tuple[int, Cancellable]] = {}
        self._running: set[asyncio.Task[None]] = set()
        self._failing: set[str] = set()

    @property
    def is_empty(self) -> bool:
        return not self._pending

    def set(self, key: str, when: int | None) -> None:
        """Runs it by then. Running early is harmless, so an earlier time stays."""
        pending = self._pending.get(key)
        if pending and when is not None and self._clock.now() - MISSED_MS < pending[0] <= when:
            return
        if pending:
            self._pending.pop(key)[1].cancel()
        if when is not None:
            self._pending[key] = when, self._clock.call_at(when, lambda: self._start(key))

    def run_all(self) -> None:
        """For when the time of day has jumped, which the event loop's timers do not notice."""
        for key in list(self._pending):
            self.set(key, None)
            self.set(key, self._clock.now())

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
        except Exception as error:
            self.set(key, self._clock.now() + RETRY_MS)
            # Whoever raises `Unavailable` has logged its cause.
            if not isinstance(error, Unavailable) and key not in self._failing:
                self._failing.add(key)
                log.exception("The background job %s failed, and will be tried again.", key)
        else:
            self._failing.discard(key)

"""Wakes a room at its deadline, whether or not it is in memory."""

import asyncio
from collections.abc import Awaitable, Callable

from balance.server.errors import Unavailable
from balance.server.runtime.clock import Alarm, Clock

RETRY_MS = 1000


class Alarms:
    def __init__(self, clock: Clock, wake: Callable[[str], Awaitable[None]]) -> None:
        self._clock = clock
        self._wake = wake
        self._pending: dict[str, tuple[int, Alarm]] = {}
        self._ringing: set[asyncio.Task[None]] = set()

    def set(self, code: str, when: int | None) -> None:
        """Wakes the room by then. Waking early is harmless, so an earlier alarm stays."""
        pending = self._pending.get(code)
        if pending and when is not None and pending[0] <= when:
            return
        if pending:
            self._pending.pop(code)[1].cancel()
        if when is not None:
            self._pending[code] = when, self._clock.call_at(when, lambda: self._ring(code))

    def rearm(self) -> None:
        """The event loop's timers stand still while the machine sleeps, and deadlines do not."""
        for code, (when, _) in list(self._pending.items()):
            self.set(code, None)
            self.set(code, when)

    async def stop(self) -> None:
        for task in self._ringing:
            task.cancel()
        await asyncio.gather(*self._ringing, return_exceptions=True)
        for code in list(self._pending):
            self.set(code, None)

    def _ring(self, code: str) -> None:
        del self._pending[code]
        task = asyncio.create_task(self._wake_or_retry(code))
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    async def _wake_or_retry(self, code: str) -> None:
        try:
            await self._wake(code)
        except Unavailable:
            self.set(code, self._clock.now() + RETRY_MS)

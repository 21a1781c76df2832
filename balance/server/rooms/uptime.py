"""Knows since when players have been able to move, so that an outage costs nobody a turn."""

import logging
from collections.abc import Callable

from balance.server.runtime.clock import Clock

log = logging.getLogger(__name__)

TICK_MS = 1000
LONGEST_SILENCE_MS = 5000


class Uptime:
    def __init__(self, clock: Clock, on_jump: Callable[[], None]) -> None:
        self._on_jump = on_jump
        self._clock = clock
        self._since = self._last_seen = clock.now()
        self.can_write = True
        self._tick()

    def since(self, now: int) -> int:
        # Missed ticks mean that the machine slept, or that its clock was set forward or back.
        jumped = abs(now - self._last_seen) > LONGEST_SILENCE_MS
        if jumped or not self.can_write:
            self._since = now
        if jumped:
            self._on_jump()
        self._since = min(self._since, now)
        self._last_seen = now
        return self._since

    def record_failure(self, cause: str) -> None:
        if self.can_write:
            log.error("Cannot write to the database: %s", cause)
        self.can_write = False

    def record_success(self, at: int) -> None:
        if not self.can_write:
            log.info("The database can be written again.")
            self.can_write, self._since = True, at

    def stop(self) -> None:
        self._timer.cancel()

    def _tick(self) -> None:
        now = self._clock.now()
        self.since(now)
        self._timer = self._clock.call_at(now + TICK_MS, self._tick)

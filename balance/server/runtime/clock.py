"""Time, passed in so that tests can move it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970. Wall time, because deadlines outlive the process."""

    def call_at(self, when: int, callback: Callable[[], object]) -> Alarm:
        """Calls back on the event loop at about that time."""


class SystemClock:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def call_at(self, when: int, callback: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(when - self.now(), 1) / 1000, callback)

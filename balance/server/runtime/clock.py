"""Time, passed in so that tests can move it."""

import asyncio
import time
from collections.abc import Callable
from datetime import datetime
from typing import Protocol
from zoneinfo import ZoneInfo


class Cancellable(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970. Wall time, because deadlines outlive the process."""

    def call_at(self, when: int, callback: Callable[[], object]) -> Cancellable:
        """Calls back on the event loop at about that time."""


class SystemClock:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def call_at(self, when: int, callback: Callable[[], object]) -> Cancellable:
        return asyncio.get_running_loop().call_later(max(when - self.now(), 1) / 1000, callback)


def local_time(ms: int, zone: str | None) -> datetime:
    """With no zone, in this computer's."""
    return datetime.fromtimestamp(ms / 1000, ZoneInfo(zone) if zone else None)

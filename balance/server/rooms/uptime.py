"""Notices when this server was away, and learns from the store whether all the others were too."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from balance.server.errors import Unavailable
from balance.server.rooms.outages import Outage, Outages, gaps_between
from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Scheduler
from balance.server.store import heartbeats
from balance.server.store.heartbeats import Heartbeat
from balance.server.store.log import Store

log = logging.getLogger(__name__)

TICK_MS = 1000
LONGEST_SILENCE_MS = 5000
BEAT_MS = 2000
"""After a kill, a clock has up to this much more than it had."""
STALL_SECONDS = 5
"""A heartbeat that takes longer to store is an outage, though nothing failed."""


class Uptime:
    """Stores this server's heartbeats, and knows the outages between them.

    No heartbeat is stored while `is_idle` says so. `on_return` is called after each absence.
    """

    def __init__(
        self,
        store: Store,
        clock: Clock,
        is_idle: Callable[[], bool],
        on_return: Callable[[], None],
    ) -> None:
        self.can_write = True
        self._store, self._clock = store, clock
        self._is_idle, self._on_return = is_idle, on_return
        self._beats = Scheduler(clock, self._keep_beating)
        self._returning: asyncio.Task[None] | None = None
        self._interruptions = 0
        self._heartbeat: Heartbeat | None = None
        self._last_seen = self._last_written = clock.now()
        self._outages = Outages((), self._last_seen)
        self._absence: Outage | None = None
        """This server's latest absence, until it is stored."""

    async def start(self) -> None:
        """Starts the heartbeats. All the time since the last stored one counts as an outage."""
        now = self._last_seen = self._clock.now()
        self._absence = Outage(now, now)
        self._tick()
        with suppress(Unavailable):  # A full disk must not stop a start.
            await self.settle()
        self._beats.set("heartbeat", now + BEAT_MS)

    async def stop(self) -> None:
        self._timer.cancel()
        await self._beats.stop()
        if self._returning:
            await asyncio.wait([self._returning])
        self._heartbeat = None

    def outages(self) -> Outages:
        """Returns the stored outages, and any absence that is not stored yet."""
        self._look_at_clock()
        if self._absence is None:
            return self._outages
        return Outages([*self._outages.past, self._absence], self._absence.ended_at)

    def is_settled(self) -> bool:
        """Tells whether `outages` holds only what is stored, and so may go into a room's log."""
        self._look_at_clock()
        return self._absence is None

    async def settle(self) -> None:
        """Stores this server's absence, if it had one. Callers share one try, and its refusal."""
        while not self.is_settled():
            if self._returning is None or self._returning.done():
                self._returning = asyncio.create_task(self._come_back())
            await asyncio.shield(self._returning)

    async def beat(self) -> None:
        """Stores that this server has served until now, or else until it was last away."""
        now = self._look_at_clock()
        if self._heartbeat is None or not self.can_write:
            return
        heartbeat = self._heartbeat._replace(
            last_at=self._absence.began_at if self._absence else now
        )
        stall = asyncio.get_running_loop().call_later(
            STALL_SECONDS, self.record_failure, "it does not answer"
        )
        try:
            await self._store.write(partial(heartbeats.save, heartbeat))
        except Unavailable as refusal:
            self.record_failure(str(refusal))
        else:
            self.record_success(now)
        finally:
            stall.cancel()

    def record_failure(self, cause: str) -> None:
        if self.can_write:
            log.error("Cannot write to the database: %s", cause)
        self.can_write = False
        self._note_absence(self._last_written, self._clock.now())

    def record_success(self, at: int) -> None:
        self._last_written = at
        if not self.can_write:
            self._beats.set("heartbeat", self._clock.now())

    def _look_at_clock(self) -> int:
        """Returns the time, and notes an absence if it has jumped."""
        now = self._clock.now()
        # Missed ticks mean that the machine slept, or that its clock was set forward or back.
        if abs(now - self._last_seen) > LONGEST_SILENCE_MS or now < self._outages.back_at:
            self._note_absence(self._last_seen, now)
            self._beats.set("heartbeat", now)
        elif self._absence and not self.can_write:
            self._absence = self._absence._replace(ended_at=now)
        self._last_seen = now
        return now

    def _note_absence(self, began_at: int, now: int) -> None:
        """Notes an absence, or lengthens the one that is not yet stored."""
        began_at = self._absence.began_at if self._absence else began_at
        self._absence = Outage(min(began_at, now), now)
        self._outages = self._outages._replace(back_at=now)
        self._interruptions += 1

    async def _come_back(self) -> None:
        try:
            if not self.can_write:
                await self._store.check_moves()
            await self._store_absence()
        except Unavailable as refusal:
            self.record_failure(str(refusal))
            raise

    async def _store_absence(self) -> None:
        """Ends the old heartbeat, begins a new one, and reads back the gaps between all."""
        self._look_at_clock()
        assert self._absence
        (left_at, back_at), interruptions = self._absence, self._interruptions
        ended = self._heartbeat._replace(last_at=left_at) if self._heartbeat else None
        begun = Heartbeat(secrets.randbits(63), back_at, back_at)
        stored = await self._store.write(partial(heartbeats.resume, ended, begun))
        # Another server's row lags behind it, even while it serves.
        gaps = gaps_between(stored, longer_than=2 * BEAT_MS if self._store.peers else 0)
        self._heartbeat, self._outages, self._last_written = begun, Outages(gaps, back_at), back_at
        if interruptions != self._interruptions:  # It has been away again meanwhile.
            self._absence = Outage(min(back_at, self._absence.ended_at), self._absence.ended_at)
            return
        if not self.can_write:
            log.info("The database can be written again.")
        self.can_write, self._absence = True, None
        self._on_return()

    async def _keep_beating(self, job: str) -> None:
        if self.is_settled() and not self._is_idle():
            await self.beat()
        await self.settle()
        self._beats.set(job, self._clock.now() + BEAT_MS)

    def _tick(self) -> None:
        self._timer = self._clock.call_at(self._look_at_clock() + TICK_MS, self._tick)

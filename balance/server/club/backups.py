"""A club's automatic backups, on SQLite: when they are made, and the erasure of names from them."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from balance.errors import CannotRun
from balance.server.errors import Unavailable
from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Scheduler
from balance.server.store import erasures
from balance.server.store.club_schema import club
from balance.server.store.schema import rooms
from balance.server.store.sqlite import scrubbing
from balance.server.store.sqlite.backups import (
    Backup,
    discard_uploads,
    folder_of,
    has_gone_back,
    keep_backup,
    kept_backups,
    new_series,
)
from balance.server.store.sqlite.faults import Damaged, cause_of, is_damage
from balance.server.store.sqlite.scratch import clear_scratch
from balance.server.store.sqlite.store import SqliteStore

log = logging.getLogger(__name__)

SETTLE_MS = 10_000
"""A backup is made once the club has not changed for this long."""
SETTLE_AT_A_NIGHT_MS = 120_000
"""Longer, or one night's check-ins and results would push out every earlier backup."""
LONGEST_WAIT_MS = 900_000
"""For a club that never stops changing."""
RETRY_MS = 60_000
SCRUB_WAIT_SECONDS = 2
"""How long an organiser is kept waiting. Very large backups are finished in the background."""
BETWEEN_SCRUBS_MS = 600_000
"""Any visitor can ask for one, by erasing their name, and moves wait for its last step."""


class BackupStatus(NamedTuple):
    folder: str
    kept: list[Backup]
    """The newest first."""
    failure: str | None
    """The system's cause, while backups cannot be made or scrubbed."""
    damaged: bool
    last_good: Backup | None
    """Of a damaged database."""
    restored: bool
    """No organiser has yet looked at who can get in since a restore."""


class Backups:
    def __init__(self, store: SqliteStore, clock: Clock) -> None:
        self.store = store
        self.lock = asyncio.Lock()
        """Held while the database's copies are made, read or changed."""
        self._clock = clock
        self._jobs = Scheduler(clock, self._do_job)
        self._failures: dict[str, str] = {}
        """By job."""
        self._scrubbed_at = 0
        self._scrubbing: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Finishes what a kill may have interrupted."""
        database = self.store.path
        await asyncio.to_thread(clear_scratch, database.parent, folder_of(database))
        await asyncio.to_thread(discard_uploads, database)
        self.scrub_soon()
        with suppress(Unavailable):  # A full disk must not stop a start.
            if await self.store.read(self._has_gone_back):
                begin_series = club.update().values(backup_series=new_series())
                await self.store.write(lambda connection: connection.execute(begin_series))

    async def stop(self) -> None:
        """Makes a last backup, if there is anything to lose."""
        async with self.lock:
            await self._jobs.stop()
            # This leaves one whole file. It comes first, since a closing system may not wait.
            with suppress(Unavailable):
                await self.store.forget_erased()
            with suppress(Unavailable):
                await self._scrub()
            with suppress(Unavailable):
                if await self.store.read(_holds_anything):
                    await self.make()

    async def before_big_change(self) -> str | None:
        """Makes a backup now, and returns its name. A failure is shown, and stops no change."""
        async with self.lock:
            with suppress(Unavailable):
                await self.make()
                return (await asyncio.to_thread(kept_backups, self.store.path))[0].path.name
        return None

    def note_new_round(self) -> None:
        """Has a backup made soon, since a hall may not be quiet again until the night is over."""
        self._jobs.set("overdue backup", self._clock.now() + SETTLE_MS)

    def note_change(self, *, night_is_open: bool) -> None:
        self._jobs.set("backup", None)
        wait_ms = SETTLE_AT_A_NIGHT_MS if night_is_open else SETTLE_MS
        self._jobs.set("backup", self._clock.now() + wait_ms)
        self._jobs.set("overdue backup", self._clock.now() + LONGEST_WAIT_MS)

    async def status(self) -> BackupStatus:
        def read(connection: Connection) -> BackupStatus:
            return BackupStatus(
                folder=str(folder_of(self.store.path)),
                kept=kept_backups(self.store.path),
                failure=next(iter(self._failures.values()), None),
                damaged=self.store.damaged,
                last_good=self.store.last_good_backup,
                restored=bool(connection.scalar(select(club.c.restored))),
            )

        return await self.store.read(read)

    async def make(self) -> None:
        """Makes a backup now. The caller holds the lock. Raises `Unavailable`."""
        self._jobs.set("overdue backup", None)
        series = await self.store.read(lambda c: c.scalars(select(club.c.backup_series)).one())
        await self._on_files(
            "backup", partial(keep_backup, self.store.path, series, self._clock.now())
        )

    async def namesakes(self, name: str) -> set[str]:
        """The uids of the members who have this name in any backup."""
        async with self.lock:
            return await asyncio.to_thread(scrubbing.namesakes, self.store.path, name)

    async def scrub(self) -> None:
        """Takes the newly erased names out of every backup. A failure is shown, and tried again."""
        self._scrubbing = asyncio.create_task(self._do_job("scrub"))
        await asyncio.wait([self._scrubbing], timeout=SCRUB_WAIT_SECONDS)

    def scrub_soon(self) -> None:
        self._jobs.set("scrub", max(self._clock.now(), self._scrubbed_at + BETWEEN_SCRUBS_MS))

    def _has_gone_back(self, connection: Connection) -> bool:
        series, version = connection.execute(select(club.c.backup_series, club.c.version)).one()
        return has_gone_back(self.store.path, series, version)

    async def _do_job(self, job: str) -> None:
        async with self.lock:
            try:
                await (self._scrub() if job == "scrub" else self.make())
            except Unavailable:
                self._jobs.set(job, self._clock.now() + RETRY_MS)

    async def _scrub(self) -> None:
        erased = await self.store.read(erasures.pending)
        if erased.members or erased.players:
            await self._on_files("scrub", partial(scrubbing.scrub_all, self.store.path, erased))
            await self.store.write(lambda connection: erasures.mark_scrubbed(connection, erased))
            self._scrubbed_at = self._clock.now()
            with suppress(Unavailable):  # The old pages then go at the next checkpoint.
                await self.store.forget_erased()

    async def _on_files(self, job: str, work: Callable[[], None]) -> None:
        """Does the work off the event loop, and remembers a failure for the console."""
        try:
            await asyncio.to_thread(work)
        except (CannotRun, OSError, sqlite3.Error) as error:
            if isinstance(error, Damaged) or is_damage(error):
                raise self.store.note_damage() from None
            cause = str(error) if isinstance(error, CannotRun) else cause_of(error, self.store.path)
            if job not in self._failures:
                log.error("The backups cannot be brought up to date. %s", cause)
            self._failures[job] = cause
            raise Unavailable(
                "The backups cannot be brought up to date. The system said: %(cause)s", cause=cause
            ) from None
        self._failures.pop(job, None)


def _holds_anything(connection: Connection) -> bool:
    has_club = exists().where(club.c.name.is_not(None))
    return bool(connection.scalar(select(has_club | exists(select(rooms)))))

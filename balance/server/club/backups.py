"""The club's backups, on SQLite: one after each night, one to download, and one to start from."""

import asyncio
import logging
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from balance.engine import Illegal, Malformed
from balance.errors import CannotRun
from balance.server.club.storage.night_rows import open_night_id
from balance.server.club.storage.transactions import Transactions
from balance.server.errors import Forbidden, NotFound, Unavailable
from balance.server.rooms.summaries import fill_in_batch
from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Scheduler
from balance.server.store.backup import read_upload
from balance.server.store.club_schema import club, members, nights, organiser_keys
from balance.server.store.copying import copy_rows
from balance.server.store.migrating import NotOurs, TooNew
from balance.server.store.schema import deals, device_links
from balance.server.store.season_schema import seasons
from balance.server.store.sqlite.backups import folder_of, keep_backup, kept_backups

log = logging.getLogger(__name__)

RETRY_MS = 60_000


class BackupStatus(NamedTuple):
    folder: Path
    last_at: int | None
    failing: bool
    night_is_open: bool
    may_restore: bool


class Backups:
    def __init__(self, database: Path | None, transactions: Transactions, clock: Clock) -> None:
        self._database, self._transactions, self._clock = database, transactions, clock
        self._jobs = Scheduler(clock, self._after_night)
        self._lock = asyncio.Lock()
        self._failing = False

    def wake(self) -> None:
        if self._database:
            self._jobs.set("backup", self._clock.now())

    async def stop(self) -> None:
        async with self._lock:  # A night's last result may be just before the laptop is closed.
            await self._jobs.stop()

    async def status(self) -> BackupStatus | None:
        """None on PostgreSQL."""
        if not (database := self._database):
            return None

        def read(connection: Connection) -> BackupStatus:
            last_at = next((each.at for each in kept_backups(database)), None)
            is_open, is_new = bool(open_night_id(connection)), _is_new(connection)
            return BackupStatus(folder_of(database), last_at, self._failing, is_open, is_new)

        async with self._lock:
            return await self._transactions.read(read)

    async def download(self) -> BinaryIO:
        async with self._lock:
            await self._transactions.read(_check_no_night)
            path = await self._keep("download")
            await self._transactions.read(_check_no_night)  # One may have begun meanwhile.
            return await asyncio.to_thread(lambda: path.open("rb"))

    async def restore(self, upload: BinaryIO, name: str) -> None:
        self._file()
        try:
            await self._transactions.change(partial(_restore, upload, name))
        except CannotRun as error:
            raise _refusal(error, name) from None

    def _file(self) -> Path:
        if self._database is None:
            raise NotFound("This club is on PostgreSQL. Whoever runs the server makes its backups.")
        return self._database

    async def _keep(self, occasion: str) -> Path:
        try:
            path = await asyncio.to_thread(keep_backup, self._file(), occasion, self._clock.now())
        except CannotRun as error:
            if not self._failing:
                log.error("No backup was made. %s", error)
            self._failing = True
            raise Unavailable(
                "No backup was made. The disk may be full or read-only. The system said: %(cause)s",
                cause=str(error),
            ) from None
        self._failing = False
        return path

    async def _after_night(self, job: str) -> None:
        """It looks at what is on disk, so a kill only delays a backup."""

        def night_due(connection: Connection) -> str | None:
            final = select(nights).where(nights.c.status == "final").order_by(nights.c.id.desc())
            if night := connection.execute(final.limit(1)).first():
                occasion = f"night-{night.id}-{night.code}"
                if all(each.occasion != occasion for each in kept_backups(self._file())):
                    return occasion
            return None

        async with self._lock:
            try:
                if occasion := await self._transactions.read(night_due):
                    await self._keep(occasion)
            except Unavailable:
                self._jobs.set(job, self._clock.now() + RETRY_MS)


def _refusal(cause: CannotRun, name: str) -> Malformed:
    """The store words its causes for the command line, which is always in English."""
    if isinstance(cause, TooNew):
        return Malformed(
            "%(file)s was written by a newer Balance: upgrade Balance to open it.", file=name
        )
    if isinstance(cause, NotOurs):
        return Malformed(
            "%(file)s is damaged or cut short, or is no backup. Nothing was restored.", file=name
        )
    return Malformed("Nothing was restored. The system said: %(cause)s", cause=str(cause))


def _check_no_night(connection: Connection) -> None:
    if open_night_id(connection):
        raise Forbidden("A backup holds the players' secrets. Download it when the night is over.")


def _is_new(connection: Connection) -> bool:
    """Whoever was erased after a trial does not count."""
    named = select(members).where(members.c.name.is_not(None))
    return not any(connection.execute(each.limit(1)).first() for each in (named, select(nights)))


def _restore(upload: BinaryIO, name: str, connection: Connection) -> None:
    """This server keeps its own addresses, organisers and casual games."""
    if not _is_new(connection):
        raise Illegal("This club already has members or a night, so nothing was restored.")
    for table in (members, seasons, deals, device_links):
        connection.execute(table.delete())
    with read_upload(upload, name) as backup:
        try:
            copy_rows(backup, connection, but=(club, organiser_keys))
        except IntegrityError:
            raise Illegal(
                "Games in that backup are here already, so nothing was restored."
            ) from None
        last: int | None = -1
        while last is not None:
            last = fill_in_batch(connection, last)
        here = set(connection.scalars(select(organiser_keys.c.key_hash)))
        for key in backup.execute(select(organiser_keys)):
            if key.key_hash not in here:
                connection.execute(organiser_keys.insert().values(key._asdict()))
        old = backup.execute(select(*club.c["name", "time_zone", "members_only", "language"])).one()
        if chosen := {name: value for name, value in old._asdict().items() if value}:
            connection.execute(club.update().values(chosen))

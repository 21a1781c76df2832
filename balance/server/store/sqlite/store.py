"""The store on an SQLite file."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from balance.engine.messages import gettext
from balance.server.errors import Unavailable
from balance.server.store.batches import Batches
from balance.server.store.log import Store
from balance.server.store.records import Append
from balance.server.store.sqlite.backups import Backup, last_good_backup
from balance.server.store.sqlite.faults import (
    cause_of,
    connect_to_existing,
    is_damage,
    is_disk_full,
    passes,
)
from balance.server.store.sqlite.file import checkpoint, empty_log, path_of
from balance.server.store.sqlite.locks import turn_to_write

log = logging.getLogger(__name__)

T = TypeVar("T")

COMMITS_PER_CHECKPOINT = 50
"""Moves wait while a checkpoint runs, so many short ones are better than a few long ones."""
ERASURE_WAIT_SECONDS = 0.1
"""For readers to finish. Moves wait too."""
CHECK_WAIT_SECONDS = 0.1
"""How long a health check waits for the search for damage. That is enough for a club's file."""

_DISK_FULL = gettext("The server's disk is full, or very nearly.")


class _FileGone(OSError):
    pass


class SqliteStore(Store):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.path = path_of(engine).resolve()
        self.damaged = False
        """Some of the file cannot be read. Games in the rest of it go on."""
        self.last_good_backup: Backup | None = None
        """Looked for once the file is found to be damaged."""
        files = self.path, Path(f"{self.path}-wal")
        self._inodes = {path: path.stat().st_ino for path in files if path.exists()}
        self._snapshots = engine.execution_options()  # An engine of their own tells reads apart.
        self._commits = count(1)
        self._writer = Batches[Append, None](engine, self._commit, self._after_commit)
        self._closing = threading.Event()
        self._damage_search = asyncio.create_task(asyncio.to_thread(self._search_for_damage))

    def append(self, append: Append) -> Awaitable[None]:
        return self._writer.add(append)

    async def check(self, *, writing: bool) -> None:
        await super().check(writing=writing)
        await asyncio.wait([self._damage_search], timeout=CHECK_WAIT_SECONDS)
        if self.damaged:
            raise self.note_damage()
        if is_disk_full(self.path):
            raise Unavailable(_DISK_FULL)

    async def forget_erased(self) -> None:
        await self.read(lambda connection: None)  # It checks that the files are there.
        if not await asyncio.to_thread(empty_log, self._engine, ERASURE_WAIT_SECONDS):
            raise Unavailable("Another program is reading the database.")

    async def close(self) -> None:
        self._closing.set()
        await self._damage_search
        await self._writer.close()

    def note_damage(self) -> Unavailable:
        """Marks the file as damaged, and returns the refusal that says so."""
        is_news = not self.damaged
        if is_news:
            self.last_good_backup = last_good_backup(self.path)
            self.damaged = True
        refusal = Unavailable("The server's database is damaged, and it has no backup.")
        if self.last_good_backup:
            refusal = Unavailable(
                "The server's database is damaged. Its last good backup is %(file)s.",
                file=self.last_good_backup.path.name,
            )
        if is_news:
            log.error("%s Restore a backup in the console, or with `balance restore`.", refusal)
        return refusal

    def _search_for_damage(self) -> None:
        """Reads the whole file, while the server already serves."""
        with suppress(sqlite3.Error), closing(connect_to_existing(self.path)) as connection:
            connection.set_progress_handler(self._closing.is_set, 100_000)
            if not passes(connection, "quick_check") and not self._closing.is_set():
                self.note_damage()

    def _refusal(self, error: Exception) -> Unavailable:
        if isinstance(error, _FileGone):
            return Unavailable(
                "The server's database file has been deleted or moved, so nothing can be stored. "
                "Whoever runs the server must put it back, and start the server again."
            )
        if is_damage(error):
            return self.note_damage()
        if is_disk_full(self.path):
            return Unavailable(_DISK_FULL)
        is_sqlites = isinstance(error, DBAPIError | TimeoutError)  # Any other may quote a secret.
        return Unavailable(
            "The server cannot use its database right now (%(cause)s). Nothing changed: try again.",
            cause=cause_of(error, self.path) if is_sqlites else type(error).__name__,
        )

    def _run(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        self._check_files()  # First, or a new connection would make an empty database.
        if engine is self._snapshots:
            return super()._run(engine, work)
        with turn_to_write(self.path):
            return super()._run(engine, work)

    def _write_batch(self, connection: Connection, batch: Sequence[Append]) -> None:
        self._check_files()
        with turn_to_write(self.path):
            super()._write_batch(connection, batch)

    def _check_files(self) -> None:
        """An open file can still be written after it is deleted, and all of that would be lost."""
        try:
            if any(path.stat().st_ino != inode for path, inode in self._inodes.items()):
                raise _FileGone
        except FileNotFoundError:
            raise _FileGone from None

    def _after_commit(self, connection: Connection) -> None:
        if next(self._commits) % COMMITS_PER_CHECKPOINT == 0:
            checkpoint(connection, "PASSIVE")

"""The store on an SQLite file."""

import asyncio
import shutil
from collections.abc import Awaitable, Callable, Sequence
from itertools import count
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from balance.server.errors import Unavailable
from balance.server.store.batches import Batches
from balance.server.store.log import Store
from balance.server.store.records import Append
from balance.server.store.sqlite.file import checkpoint, empty_log

T = TypeVar("T")

LEAST_FREE_BYTES = 1024 * 1024
COMMITS_PER_CHECKPOINT = 50
"""Moves wait while a checkpoint runs, so many short ones are better than a few long ones."""
ERASURE_WAIT_SECONDS = 0.1
"""For readers to finish. Moves wait too."""


class _FileGone(OSError):
    pass


class SqliteStore(Store):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.file = self._path = Path(engine.url.database or "").resolve()
        files = self._path, Path(f"{self._path}-wal")
        self._inodes = {path: path.stat().st_ino for path in files if path.exists()}
        self._commits = count(1)
        self._writer = Batches[Append, None](engine, self._commit, self._after_commit)

    def append(self, append: Append) -> Awaitable[None]:
        return self._writer.add(append)

    async def check(self, *, writing: bool) -> None:
        await super().check(writing=writing)
        if shutil.disk_usage(self._path).free < LEAST_FREE_BYTES:
            raise Unavailable("The server's disk is full, or very nearly.")

    async def forget_erased(self) -> None:
        await self.read(lambda connection: None)  # It checks that the files are there.
        if not await asyncio.to_thread(empty_log, self._engine, ERASURE_WAIT_SECONDS):
            raise Unavailable("Another program is reading the database.")

    async def close(self) -> None:
        await self._writer.close()

    def _refusal(self, error: Exception) -> Unavailable:
        if isinstance(error, _FileGone):
            return Unavailable(
                "The server's database file has been deleted or moved, so nothing can be stored. "
                "Whoever runs the server must put it back, and start the server again."
            )
        cause = error.orig if isinstance(error, DBAPIError) else type(error).__name__
        return Unavailable(
            "The server cannot use its database right now (%(cause)s). Nothing changed: try again.",
            cause=str(cause),
        )

    def _run(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        self._check_files()  # First, or a new connection would make an empty database.
        return super()._run(engine, work)

    def _write_batch(self, connection: Connection, batch: Sequence[Append]) -> None:
        self._check_files()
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

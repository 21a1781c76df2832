"""The store on an SQLite file."""

import asyncio
import shutil
import sqlite3
from collections.abc import Awaitable
from contextlib import suppress
from itertools import count

from sqlalchemy import Connection, Engine, select, text
from sqlalchemy.exc import DBAPIError

from balance.server.errors import Unavailable
from balance.server.store.batches import Batches
from balance.server.store.log import Store
from balance.server.store.records import Append
from balance.server.store.schema import rooms

LEAST_FREE_BYTES = 1024 * 1024
COMMITS_PER_CHECKPOINT = 50
"""Moves wait while a checkpoint runs, so many short ones are better than a few long ones."""


class SqliteStore(Store):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._commits = count(1)
        self._writer = Batches[Append, None](engine, self._commit, self._after_commit)

    def append(self, append: Append) -> Awaitable[None]:
        return self._writer.add(append)

    async def check(self, *, writing: bool) -> None:
        if shutil.disk_usage(self._engine.url.database or ".").free < LEAST_FREE_BYTES:
            raise Unavailable("The server's disk is full, or very nearly.")
        # Setting this pragma changes nothing, but has to reach the disk.
        probe = text("PRAGMA user_version = 0") if writing else select(rooms.c.id).limit(1)
        await self.write(lambda connection: connection.execute(probe).close())

    async def forget_erased(self) -> None:
        def empty_the_write_ahead_log() -> None:
            with suppress(DBAPIError), self._engine.connect() as connection:
                _checkpoint(connection, "TRUNCATE")

        await asyncio.to_thread(empty_the_write_ahead_log)

    async def close(self) -> None:
        await self._writer.close()

    def _refusal(self, error: Exception) -> Unavailable:
        cause = error.orig if isinstance(error, DBAPIError) else type(error).__name__
        return Unavailable(
            f"The server cannot use its database right now ({cause}). Nothing changed: try again."
        )

    def _after_commit(self, connection: Connection) -> None:
        if next(self._commits) % COMMITS_PER_CHECKPOINT == 0:
            _checkpoint(connection, "PASSIVE")


def _checkpoint(connection: Connection, mode: str) -> None:
    # A failure loses nothing: the moves stay in the write-ahead log until the next one.
    with suppress(sqlite3.Error):
        connection.connection.cursor().execute(f"PRAGMA wal_checkpoint({mode})")

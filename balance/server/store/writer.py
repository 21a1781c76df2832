"""Commits appends on a thread, as many at once as are waiting."""

import asyncio
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from queue import SimpleQueue

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from balance.server.errors import Unavailable
from balance.server.store.records import Append, Conflict
from balance.server.store.statements import write_appends

LARGEST_BATCH = 512
COMMITS_PER_CHECKPOINT = 50
"""Moves wait while a checkpoint runs, so many short ones are better than a few long ones."""

_Job = tuple[Append, asyncio.Future[None]]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._connection = engine.connect()
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="store-writer", daemon=True)
        self._thread.start()

    def append(self, append: Append) -> asyncio.Future[None]:
        """Done once the append is on disk. Fails with `Conflict` or `Unavailable`."""
        done = self._loop.create_future()
        self._jobs.put((append, done))
        return done

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)
        self._connection.close()

    def _run(self) -> None:
        for commits in count(1):
            taken = [self._jobs.get()]
            while len(taken) < LARGEST_BATCH and not self._jobs.empty():
                taken.append(self._jobs.get())
            if batch := [job for job in taken if job]:
                errors = self._commit([append for append, _ in batch])
                self._loop.call_soon_threadsafe(_report, batch, errors)
            if len(batch) < len(taken):
                return
            if commits % COMMITS_PER_CHECKPOINT == 0:
                self._checkpoint()

    def _checkpoint(self) -> None:
        # A failure loses nothing: the moves stay in the write-ahead log until the next one.
        with suppress(sqlite3.Error):
            self._connection.connection.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _commit(self, batch: Sequence[Append]) -> list[Exception | None]:
        try:
            with self._connection.begin():
                write_appends(self._connection, batch)
        except IntegrityError:
            if len(batch) == 1:
                return [Conflict()]
            return [self._commit([append])[0] for append in batch]
        except Exception as error:  # Whatever it was, this thread must outlive it.
            cause = error.orig if isinstance(error, DBAPIError) else type(error).__name__
            message = f"The server cannot save right now ({cause}). Nothing changed: try again."
            return [Unavailable(message) for _ in batch]
        return [None] * len(batch)


def _report(batch: list[_Job], errors: list[Exception | None]) -> None:
    for (_, done), error in zip(batch, errors, strict=True):
        if done.cancelled():
            continue
        if error:
            done.set_exception(error)
        else:
            done.set_result(None)

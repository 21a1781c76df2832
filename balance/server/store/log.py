"""The store as rooms use it. No call here blocks the event loop."""

import asyncio
import logging
import shutil
import sqlite3
from collections.abc import Callable, Container
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection, Engine, exists, select, text
from sqlalchemy.exc import DBAPIError

from balance.server.errors import Unavailable, Unreadable
from balance.server.store.club_schema import boards
from balance.server.store.records import Occupant, StoredRoom
from balance.server.store.schema import events, rooms, seats
from balance.server.store.writer import Writer

log = logging.getLogger(__name__)

T = TypeVar("T")

DELETED_AT_ONCE = 500
LEAST_FREE_BYTES = 1024 * 1024


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._last_fault = ""
        writer = Writer(engine)
        self.append = writer.append
        self.close = writer.close

    async def load(self, code: str) -> StoredRoom | None:
        def read(connection: Connection) -> StoredRoom | None:
            room_id = connection.scalar(select(rooms.c.id).where(rooms.c.code == code))
            if room_id is None:
                return None
            logged = select(events.c.seq, events.c.body).where(events.c.room_id == room_id)
            rows = connection.execute(logged.order_by(events.c.seq)).all()
            taken = select(seats.c.seat, *seats.c[Occupant._fields]).where(
                seats.c.room_id == room_id
            )
            occupants = {seat: Occupant(*fields) for seat, *fields in connection.execute(taken)}
            if not rows or rows[-1].seq != len(rows) - 1:
                raise Unreadable.logged(code, "events are missing")
            return StoredRoom(room_id, [row.body for row in rows], occupants)

        return await self.transact(read)

    async def codes_for(self, token_hash: str, limit: int) -> list[str]:
        """The rooms where a token holds a seat: unfinished ones first, then the latest."""
        query = (
            select(rooms.c.code)
            .where(rooms.c.id.in_(select(seats.c.room_id).where(seats.c.token_hash == token_hash)))
            .order_by(rooms.c.status == "over", rooms.c.updated_at.desc(), rooms.c.id.desc())
            .limit(limit)
        )
        return await self.transact(lambda connection: list(connection.scalars(query)))

    async def deadlines(self) -> dict[str, int]:
        """When each running clock runs out, by room code."""
        query = select(rooms.c.code, rooms.c.deadline).where(
            rooms.c.status.in_(["lobby", "playing"]), rooms.c.deadline.is_not(None)
        )
        return await self.transact(
            lambda connection: {row.code: row.deadline for row in connection.execute(query)}
        )

    async def delete_lobbies(self, unchanged_since: int, keep: Container[str]) -> list[str]:
        """Deletes some rooms in which no game ever started, and returns their codes."""
        booked = exists().where(boards.c.room_code == rooms.c.code)
        unused = (rooms.c.status == "lobby") & (rooms.c.updated_at < unchanged_since) & ~booked
        query = select(rooms.c.code).where(unused).limit(DELETED_AT_ONCE)
        found = await self.transact(lambda connection: list(connection.scalars(query)))
        if codes := [code for code in found if code not in keep]:
            delete = rooms.delete().where(unused, rooms.c.code.in_(codes))
            await self.transact(lambda connection: connection.execute(delete))
        return codes

    async def check(self, *, writing: bool) -> None:
        """Raises `Unavailable` unless the database can be read, or written, right now."""
        if shutil.disk_usage(self._engine.url.database or ".").free < LEAST_FREE_BYTES:
            raise Unavailable("The server's disk is full, or very nearly.")
        # Setting this pragma changes nothing, but has to reach the disk.
        probe = text("PRAGMA user_version = 0") if writing else select(rooms.c.id).limit(1)
        await self.transact(lambda connection: connection.execute(probe).close())

    async def forget_old_pages(self) -> None:
        """Empties the write-ahead log, where erased text would linger."""

        def truncate() -> None:
            with suppress(DBAPIError, sqlite3.Error), self._engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

        await asyncio.to_thread(truncate)

    async def transact(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.to_thread(run)
        except DBAPIError as error:
            if self._last_fault != str(error.orig):  # Once, and not for every retry.
                self._last_fault = str(error.orig)
                log.error("Cannot use the database: %s", error.orig)
            message = f"The server cannot use its database right now ({error.orig}). Try again."
            raise Unavailable(message) from None

"""The store as rooms use it. No call here blocks the event loop."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DBAPIError

from balance.server.errors import Unavailable
from balance.server.store.records import Occupant, StoredRoom
from balance.server.store.schema import events, rooms, seats
from balance.server.store.writer import Writer

log = logging.getLogger(__name__)

T = TypeVar("T")


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        writer = Writer(engine)
        self.append = writer.append
        self.close = writer.close

    async def load(self, code: str) -> StoredRoom | None:
        def read(connection: Connection) -> StoredRoom | None:
            room_id = connection.scalar(select(rooms.c.id).where(rooms.c.code == code))
            if room_id is None:
                return None
            bodies = select(events.c.body).where(events.c.room_id == room_id).order_by(events.c.seq)
            taken = connection.execute(select(seats).where(seats.c.room_id == room_id))
            occupants = {row.seat: Occupant(row.name, row.token_hash) for row in taken}
            return StoredRoom(room_id, connection.scalars(bodies).all(), occupants)

        return await self._transact(read)

    async def codes_for(self, token_hash: str, limit: int) -> list[str]:
        """The rooms where a token holds a seat: unfinished ones first, then the latest."""
        query = (
            select(rooms.c.code)
            .where(rooms.c.id.in_(select(seats.c.room_id).where(seats.c.token_hash == token_hash)))
            .order_by(rooms.c.status == "over", rooms.c.updated_at.desc(), rooms.c.id.desc())
            .limit(limit)
        )
        return await self._transact(lambda connection: list(connection.scalars(query)))

    async def deadlines(self) -> dict[str, int]:
        """When each running clock runs out, by room code."""
        query = select(rooms.c.code, rooms.c.deadline).where(
            rooms.c.status == "playing", rooms.c.deadline.is_not(None)
        )
        return await self._transact(
            lambda connection: {row.code: row.deadline for row in connection.execute(query)}
        )

    async def _transact(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.to_thread(run)
        except DBAPIError as error:
            log.error("Cannot use the database: %s", error.orig)
            raise Unavailable("The server cannot reach its data right now. Try again.") from None

"""The store as rooms use it. No call here blocks the event loop."""

import asyncio
import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Container, Sequence
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, Engine, exists, select
from sqlalchemy.exc import SQLAlchemyError

from balance.server.errors import Unavailable, Unreadable
from balance.server.store.club_schema import boards, club
from balance.server.store.given_names import board_title
from balance.server.store.peers import Peers
from balance.server.store.records import Append, Conflict, Occupant, StoredRoom, Tail
from balance.server.store.schema import events, metadata, rooms, seats
from balance.server.store.statements import write_appends

log = logging.getLogger(__name__)

T = TypeVar("T")

DELETED_AT_ONCE = 500
_KEY_ERRORS = {f"SQLITE_CONSTRAINT_{key}" for key in ("PRIMARYKEY", "UNIQUE", "FOREIGNKEY")}
_KEY_ERRORS |= {"23505", "23503"}  # PostgreSQL's.


class Store(ABC):
    """Every call may raise `Unavailable`."""

    peers: Peers | None = None
    """Where other servers may be using the same database."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._snapshots = engine
        self._last_fault = ""
        self._write_failed = False

    @abstractmethod
    def append(self, append: Append) -> Awaitable[None]:
        """Done once the append is on disk. It may fail with `Conflict`."""

    @abstractmethod
    async def forget_erased(self) -> None:
        """Removes from the database's files what has been deleted from its tables."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    def _refusal(self, error: Exception) -> Unavailable:
        """What a player is told of a fault."""

    async def check(self, *, writing: bool) -> None:
        """Returns if every table can be read right now, and perhaps a room stored."""

        def probe(connection: Connection) -> None:
            if writing or self._write_failed:
                connection.execute(club.update().values(version=club.c.version))
                self._try_a_room(connection)
            connection.execute(select(*map(exists, map(select, metadata.sorted_tables)))).close()

        await self.write(probe)
        self._write_failed = False

    async def check_moves(self) -> None:
        """Returns if a move could be stored right now, whatever else is wrong."""
        await self.write(self._try_a_room)

    async def load(self, code: str) -> StoredRoom | None:
        def read(connection: Connection) -> StoredRoom | None:
            room_id = connection.scalar(select(rooms.c.id).where(rooms.c.code == code))
            if room_id is None:
                return None
            logged = select(events.c.seq, events.c.body).where(events.c.room_id == room_id)
            rows = connection.execute(logged.order_by(events.c.seq)).all()
            if not rows or rows[-1].seq != len(rows) - 1:
                raise Unreadable.logged(code, "events are missing")
            bodies, occupants = [row.body for row in rows], _occupants(connection, room_id)
            return StoredRoom(room_id, bodies, occupants, _title(connection, code))

        return await self.read(read)

    async def tail(self, room_id: int, first_seq: int) -> Tail | None:
        """None if the room is gone."""

        def read(connection: Connection) -> Tail | None:
            later = select(events.c.body).where(
                events.c.room_id == room_id, events.c.seq >= first_seq
            )
            bodies = connection.scalars(later.order_by(events.c.seq)).all()
            occupants = _occupants(connection, room_id)
            return Tail(bodies, occupants) if occupants else None

        return await self.read(read)

    async def delete_lobbies(
        self, is_slow: bool, unchanged_since: int, keep: Container[str]
    ) -> list[str]:
        """Deletes some rooms in which no game ever started, and returns their codes."""
        unused = rooms.c.status.in_(["lobby", "closed"]) & (rooms.c.updated_at < unchanged_since)
        unused &= (rooms.c.is_slow == is_slow) & ~self._is_wanted()
        query = select(rooms.c.code).where(unused).limit(DELETED_AT_ONCE)
        found = await self.read(lambda connection: list(connection.scalars(query)))
        if codes := [code for code in found if code not in keep]:
            delete = rooms.delete().where(unused, rooms.c.code.in_(codes))
            await self.write(lambda connection: connection.execute(delete))
        return codes

    async def read(self, work: Callable[[Connection], T]) -> T:
        """All that `work` reads is of one moment."""
        return await self._transact(self._snapshots, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        try:
            return await self._transact(self._engine, work)
        except Unavailable:
            self._write_failed = True
            raise

    def _try_a_room(self, connection: Connection) -> None:
        room_id = 2**63 - 1 - secrets.randbits(32)  # At the end, like a new room's.
        room = Append(room_id, str(room_id), 0, [""], "", None, 0, {0: Occupant("", None)})
        write_appends(connection, [room])
        connection.execute(rooms.delete().where(rooms.c.id == room_id))

    def _is_wanted(self) -> ColumnElement[bool]:
        return exists().where(boards.c.room_code == rooms.c.code)

    async def _transact(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        try:
            return await asyncio.to_thread(self._run, engine, work)
        except (SQLAlchemyError, OSError) as error:
            refusal = self._refusal(error)
            if self._last_fault != str(refusal):  # Once, and not for every retry.
                self._last_fault = str(refusal)
                log.error("Cannot use the database. Players are told: %s", refusal)
            raise refusal from None

    def _run(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        with engine.begin() as connection:
            return work(connection)

    def _commit(self, connection: Connection, batch: Sequence[Append]) -> list[Exception | None]:
        try:
            self._write_batch(connection, batch)
        except Exception as error:  # Whatever it was, the writing thread must outlive it.
            if not _broke_a_key(error):
                return [self._refusal(error) for _ in batch]
            if len(batch) == 1:
                return [Conflict()]
            return [self._commit(connection, [append])[0] for append in batch]
        return [None] * len(batch)

    def _write_batch(self, connection: Connection, batch: Sequence[Append]) -> None:
        with connection.begin():
            write_appends(connection, batch)


def _broke_a_key(error: Exception) -> bool:
    """Any other constraint that fails is a fault, and no race to run again."""
    cause = getattr(error, "orig", None)
    return getattr(cause, "sqlstate", getattr(cause, "sqlite_errorname", None)) in _KEY_ERRORS


def _title(connection: Connection, code: str) -> str | None:
    query = select(boards.c.round, boards.c.number).where(boards.c.room_code == code)
    board = connection.execute(query).first()
    return board_title(board.round, board.number) if board else None


def _occupants(connection: Connection, room_id: int) -> dict[int, Occupant]:
    rows = connection.execute(select(seats).where(seats.c.room_id == room_id))
    return {row.seat: Occupant.of(row._mapping) for row in rows}

"""The store on PostgreSQL, which other servers may be using too."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, Engine, column, exists, select, table
from sqlalchemy.exc import DBAPIError

from balance.engine.messages import gettext
from balance.server.errors import Unavailable
from balance.server.store.batches import Batches
from balance.server.store.log import Store
from balance.server.store.peers import Peer
from balance.server.store.postgres import statements
from balance.server.store.postgres.connections import cause_of, tuned_for_moves
from balance.server.store.postgres.listener import Listener
from balance.server.store.records import Append, Presence, Tail
from balance.server.store.schema import rooms
from balance.server.store.statements import write_appends

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 4
"""A database that has frozen keeps its connections open, and answers nothing."""
OVERDUE_AT_ONCE = 1000

_DOWN = gettext("The server cannot reach its database right now. No clock runs out meanwhile.")
_PRESENCE = table("presence", column("room_id"))


class PostgresStore(Store):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.peers = self
        self._snapshots = engine.execution_options(isolation_level="REPEATABLE READ")
        self._writer = Batches[Append, None](engine, self._commit)
        self._reader = Batches[tuple[int, int], Tail | None](engine, self._read_tails)
        self._listener: Listener | None = None
        self._writer_pid = 0
        self._last_cause = ""

    def append(self, append: Append) -> Awaitable[None]:
        return _promptly(self._writer.add(append))

    async def tail(self, room_id: int, first_seq: int) -> Tail | None:
        return await _promptly(self._reader.add((room_id, first_seq)))

    async def forget_erased(self) -> None:
        """PostgreSQL does that in its own time, as it vacuums."""

    async def close(self) -> None:
        closing = [each.close() for each in (self._listener, self._writer, self._reader) if each]
        with suppress(Unavailable):
            await _promptly(asyncio.gather(*closing))

    async def join(self, peer: Peer) -> None:
        self._listener = Listener(self._engine, peer, lambda pid: pid == self._writer_pid)
        await self._listener.tried.wait()

    async def show_presence(self, rooms: Mapping[int, Presence], codes: Sequence[str]) -> None:
        def show(connection: Connection) -> None:
            statements.set_presence(connection, self._server_id, rooms)
            statements.notify(connection, codes)

        await self.write(show)

    async def presence_elsewhere(self, room_id: int) -> Presence:
        tail = await self.tail(room_id, first_seq=2**31 - 1)  # Past the end, so with no events.
        return tail.elsewhere if tail else Presence()

    async def announce(self, word: str) -> None:
        await self.write(lambda connection: statements.notify(connection, [word]))

    async def abandoned_rooms(self, overdue_at: int, but: Collection[str]) -> list[str]:
        overdue = select(rooms.c.code).where(
            ~rooms.c.is_slow, rooms.c.deadline <= overdue_at, rooms.c.code.not_in(but)
        )

        def look(connection: Connection) -> list[str]:
            statements.prove_writable(connection)
            orphaned = statements.remove_dead_servers(connection)
            return [*orphaned, *connection.scalars(overdue.limit(OVERDUE_AT_ONCE))]

        found = await self.write(look)
        self._last_cause = ""
        return found

    @property
    def _server_id(self) -> int:
        return self._listener.server_id if self._listener else 0

    def _try_a_room(self, connection: Connection) -> None:
        statements.prove_writable(connection)  # It does not wait long for a lock.
        super()._try_a_room(connection)

    def _is_wanted(self) -> ColumnElement[bool]:
        return super()._is_wanted() | exists().where(_PRESENCE.c.room_id == rooms.c.id)

    def _refusal(self, error: Exception) -> Unavailable:
        """The cause names hosts and users, so it goes to the log alone."""
        if (cause := cause_of(error)) != self._last_cause:
            self._last_cause = cause
            log.error("PostgreSQL: %s", cause)
        return Unavailable(_DOWN)

    async def _transact(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        return await _promptly(super()._transact(engine, work))

    def _write_batch(self, connection: Connection, batch: Sequence[Append]) -> None:
        """If the first try was stored after all, the second meets the log's key."""

        def write() -> None:
            with connection.begin():
                driver = tuned_for_moves(connection)
                self._writer_pid = driver.info.backend_pid
                connection.exec_driver_sql("BEGIN")  # Leaving the block ends the transaction.
                write_appends(connection, batch)

        _reconnecting(write)

    def _read_tails(
        self, connection: Connection, wanted: Sequence[tuple[int, int]]
    ) -> Sequence[Tail | Exception | None]:
        def read() -> list[Tail | None]:
            with connection.begin():
                tuned_for_moves(connection)
                return statements.read_tails(connection, self._server_id, wanted)

        try:
            return _reconnecting(read)
        except Exception as error:  # Whatever it was, the reading thread must outlive it.
            return [self._refusal(error) for _ in wanted]


def _reconnecting(work: Callable[[], T]) -> T:
    """A connection may have died while it was idle, with the database long since back."""
    try:
        return work()
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
        return work()


async def _promptly(work: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await work
    except TimeoutError:
        raise Unavailable(_DOWN) from None

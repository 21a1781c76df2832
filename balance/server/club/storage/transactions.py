"""The club's one row, and the turn-taking of all changes to the club."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, select

from balance.server.store.club_schema import club
from balance.server.store.log import Store
from balance.server.store.statements import announce_club_change

T = TypeVar("T")


class ClubHeader(NamedTuple):
    name: str | None
    """None on a server that hosts no club."""
    address: str | None = None
    local_address: str | None = None
    chosen_address: str | None = None
    time_zone: str | None = None
    members_only: bool = True
    language: str | None = None
    version: int = -1
    seats_version: int = -1
    """Grows when a member's name or player changes, and with it their seats in rooms."""


def read_header(connection: Connection) -> ClubHeader:
    return ClubHeader(**connection.execute(select(*club.c[ClubHeader._fields])).one()._mapping)


def begin_change(connection: Connection) -> None:
    """Call it first in a transaction. It waits for any other change, in any process."""
    connection.execute(club.update().values(version=club.c.version + 1))
    announce_club_change(connection)


class Transactions:
    """Runs functions of a connection, each in one transaction, off the event loop."""

    def __init__(self, store: Store) -> None:
        self.read = store.read
        self._write = store.write
        self._turn = asyncio.Lock()

    async def change(self, work: Callable[[Connection], T]) -> T:
        def run(connection: Connection) -> T:
            begin_change(connection)
            return work(connection)

        async with self._turn:  # So that waiting changes hold neither threads nor connections.
            return await self._write(run)

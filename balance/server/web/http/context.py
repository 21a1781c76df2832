"""What every handler shares."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from balance.engine.game import Seat
from balance.server.club.club import Club
from balance.server.errors import NotFound
from balance.server.identity.codes import read_code
from balance.server.rooms.opening import RoomPlan
from balance.server.rooms.registry import Rooms
from balance.server.rooms.room import Room
from balance.server.runtime.clock import Clock
from balance.server.web.http import limits
from balance.server.web.http.analyses import Analyses
from balance.server.web.http.metrics import Metrics
from balance.server.web.http.site import Site
from balance.server.web.http.throttle import Client, Throttle

DEVICE_COOKIE = "balance_device"


@dataclass
class Context:
    rooms: Rooms
    club: Club
    analyses: Analyses
    clock: Clock
    throttle: Throttle
    metrics: Metrics | None
    public_site: Site | None
    network_url: str | None

    def site(self, connection: HTTPConnection) -> Site:
        return self.public_site or Site.seen_by(connection, self.network_url)

    def client(self, connection: HTTPConnection) -> Client:
        # A newcomer has no cookie yet, but their browser seldom has a script's name.
        device = connection.cookies.get(DEVICE_COOKIE) or connection.headers.get("user-agent", "")
        return Client(self.throttle, connection.client.host if connection.client else "", device)

    async def create_room(
        self, connection: HTTPConnection, plan: RoomPlan, token_hash: str, once: str = ""
    ) -> Room:
        self.client(connection).spend(limits.ROOMS)
        return await self.rooms.create(plan, token_hash, once)

    async def join(
        self, connection: HTTPConnection, room: Room, name: str, token_hash: str
    ) -> Seat:
        self.client(connection).spend(limits.JOINS)
        return await room.join(name, token_hash)

    async def find_room(
        self, connection: HTTPConnection, typed: str, token_hash: str | None = None
    ) -> Room:
        """Past the limit of wrong codes, a device finds only the rooms where it has a seat."""
        try:
            room = await self.rooms.find(typed)
        except NotFound:
            if code := read_code(typed):
                self.client(connection).try_code(code, right=False)
            raise
        if not room.seating.holder(token_hash):
            self.client(connection).try_code(room.code, right=True)
        return room


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _context(connection: HTTPConnection) -> Context:
    return context_of(connection)  # Async, or FastAPI would run it on a thread.


Shared = Annotated[Context, Depends(_context)]

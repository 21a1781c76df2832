"""What every handler shares."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from balance.server.club.club import Club
from balance.server.errors import NotFound
from balance.server.identity.codes import read_code
from balance.server.rooms.opening import RoomPlan
from balance.server.rooms.registry import Rooms
from balance.server.rooms.room import Room
from balance.server.runtime.clock import Clock
from balance.server.web.http.analyses import Analyses
from balance.server.web.http.metrics import Metrics
from balance.server.web.http.site import Site
from balance.server.web.http.throttle import Throttle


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

    async def create_room(
        self, connection: HTTPConnection, plan: RoomPlan, token_hash: str, once: str = ""
    ) -> Room:
        address = self.throttle.address_of(connection)
        address.spend(address.rooms, "new rooms")
        return await self.rooms.create(plan, token_hash, once)

    async def find_room(
        self, connection: HTTPConnection, code: str, token_hash: str | None = None
    ) -> Room:
        """Past the limit of wrong codes, an address finds only the rooms where it has a seat.

        So it learns nothing from more tries, and a prankster stops no game that has begun.
        """
        address = self.throttle.address_of(connection)
        try:
            room = await self.rooms.find(code)
        except NotFound:
            if read_code(code) is None or address.wrong_codes.take():
                raise
        else:
            if room.seating.seat_of(token_hash) is not None or address.wrong_codes.has_any():
                return room
        raise address.too_many("wrong room codes")


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _context(connection: HTTPConnection) -> Context:
    return context_of(connection)  # Async, or FastAPI would run it on a thread.


Shared = Annotated[Context, Depends(_context)]

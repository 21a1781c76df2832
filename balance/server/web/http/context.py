"""What every handler shares."""

import asyncio
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from balance.engine.game import Seat
from balance.server.club.club import Club
from balance.server.players.changes import PlayerChanges
from balance.server.players.directory import Directory
from balance.server.players.judge import Judge
from balance.server.push.sender import Sender
from balance.server.rooms.opening import RoomPlan
from balance.server.rooms.registry import Rooms
from balance.server.rooms.room import Room
from balance.server.runtime.clock import Clock
from balance.server.runtime.trickle import Trickle
from balance.server.sharing.tunnel import Tunnel
from balance.server.store.log import Store
from balance.server.store.own_games import OwnRoom
from balance.server.web.http import limits
from balance.server.web.http.addresses import Addresses
from balance.server.web.http.analyses import Analyses
from balance.server.web.http.metrics import Metrics
from balance.server.web.http.site import Site, is_for_tunnel
from balance.server.web.http.throttle import Client, Throttle

DEVICE_COOKIE = "balance_device"


@dataclass
class Context:
    store: Store
    rooms: Rooms
    club: Club
    directory: Directory
    players: PlayerChanges
    analyses: Analyses
    judge: Judge
    clock: Clock
    throttle: Throttle
    metrics: Metrics | None
    public_site: Site | None
    tunnel: Tunnel | None
    """None for a server that has a public site."""
    addresses: Addresses
    push: Sender | None
    """None without the extra `push`."""
    rendering: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Large pages take turns at it, so that the event loop does one slice between other work."""
    news_for_watchers: Trickle = field(default_factory=Trickle)
    """A room may have hundreds, and making all their frames at once would hold up other games."""

    def site(self, connection: HTTPConnection) -> Site:
        network = self.addresses.best(self.club.cache.header.chosen_address)
        # While the tunnel is trying to reconnect, nobody else is given its address.
        is_up = self.tunnel is not None and self.tunnel.status.stage == "up"
        tunnel = self.tunnel_host if is_up or is_for_tunnel(connection, self.tunnel_host) else None
        return Site.seen_by(connection, self.public_site, tunnel, network)

    @property
    def tunnel_host(self) -> str | None:
        return self.tunnel.status.host if self.tunnel else None

    def left_ms(self, room: OwnRoom) -> int:
        """Returns the time left in a listed slow room whose clock is running."""
        assert room.deadline
        return self.rooms.outages().left_ms(room.deadline, room.updated_at, self.clock.now())

    def client(self, connection: HTTPConnection) -> Client:
        # A newcomer has no cookie yet, but their browser seldom has a script's name.
        device = connection.cookies.get(DEVICE_COOKIE) or connection.headers.get("user-agent", "")
        return Client(self.throttle, connection.client.host if connection.client else "", device)

    async def create_room(
        self, connection: HTTPConnection, plan: RoomPlan, player_id: str, once: str = ""
    ) -> Room:
        self.client(connection).spend(limits.ROOMS)
        return await self.rooms.create(plan, player_id, once)

    async def join(self, connection: HTTPConnection, room: Room, name: str, player_id: str) -> Seat:
        self.client(connection).spend(limits.JOINS)
        return await room.join(name, player_id)


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _context(connection: HTTPConnection) -> Context:
    return context_of(connection)  # Async, or FastAPI would run it on a thread.


Shared = Annotated[Context, Depends(_context)]

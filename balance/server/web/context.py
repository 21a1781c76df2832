"""What every handler shares, and where a visitor believes the site to be."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from fastapi import Depends
from starlette.requests import HTTPConnection

from balance.server.clock import Clock
from balance.server.network import is_loopback
from balance.server.rooms.registry import Rooms


class Site(NamedTuple):
    base: str
    """The path before every link: empty, or like /club."""
    share_url: str
    """The home page as another device would reach it, with no final slash."""
    shareable: bool
    secure: bool

    def invite(self, code: str) -> str:
        return f"{self.share_url}/r/{code}"


@dataclass
class Context:
    rooms: Rooms
    clock: Clock
    network_url: str | None

    def site(self, connection: HTTPConnection) -> Site:
        secure = connection.scope["scheme"] in ("https", "wss")
        local = is_loopback(connection.url.hostname or "")
        if local and self.network_url:
            return Site("", self.network_url, True, secure)
        url = f"{'https' if secure else 'http'}://{connection.url.netloc}"
        return Site("", url, not local, secure)


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _context(connection: HTTPConnection) -> Context:
    return context_of(connection)  # Async, or FastAPI would run it on a thread.


Shared = Annotated[Context, Depends(_context)]

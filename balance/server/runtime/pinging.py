"""Lets the app ask whether a socket's client is still there, which ASGI has no message for."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

PATIENCE_SECONDS = 2

Ping = Callable[[], Awaitable[bool]]
"""Returns whether the client answered in time."""

_EXTENSION = "balance.ping"


def ping_of(scope: Scope) -> Ping:
    ping: Ping = scope["extensions"][_EXTENSION]["ping"]
    return ping


class PingingProtocol(WebSocketsSansIOProtocol):
    """Every WebSocket client answers the protocol's own ping, without its script's help."""

    _answered: asyncio.Event | None = None

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"ping": self._ping}
        try:
            await super().run_asgi()
        finally:
            del self.scope["extensions"][_EXTENSION]  # Or it stays in a cycle: see garbage.py.

    def handle_pong(self, event: Frame) -> None:
        super().handle_pong(event)
        if self._answered:
            self._answered.set()
            self._answered = None

    async def _ping(self) -> bool:
        answered = self._answered = self._answered or asyncio.Event()
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_ping(b"")
            self.transport.write(b"".join(self.conn.data_to_send()))
        with suppress(TimeoutError):
            await asyncio.wait_for(answered.wait(), PATIENCE_SECONDS)
        return answered.is_set()

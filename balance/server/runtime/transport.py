"""Changes to uvicorn's server and WebSocket protocol. They are why its version has a bound."""

import asyncio
import logging
import socket
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from balance.errors import CannotRun
from balance.server.runtime.network import listen
from balance.server.runtime.stopping import StopRequest

log = logging.getLogger(__name__)


class WebServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, listener: socket.socket, stop: StopRequest) -> None:
        super().__init__(config)
        self.listener, self._stop = listener, stop
        self._host, self._port = listener.getsockname()[:2]

    async def on_tick(self, counter: int) -> bool:
        if self.listener.fileno() == -1:
            with suppress(CannotRun):  # The next tick tries again.
                await self._listen_again()
        return await super().on_tick(counter) or self._stop.made

    async def _listen_again(self) -> None:
        """On Windows, asyncio closes the socket at any error in accept: CPython issue 93821."""
        self.listener = listen(self._host, self._port)
        state: dict[str, Any] = {"server_state": self.server_state}
        state |= {"config": self.config, "app_state": self.lifespan.state}
        protocol = partial(self.config.http_protocol_class, **state)
        self.servers = [
            await asyncio.get_running_loop().create_server(
                protocol, sock=self.listener, backlog=self.config.backlog
            )
        ]
        log.warning("The system closed port %d, and it has been opened again.", self._port)


class SocketProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        # Every frame is JSON in UTF-8. To pass as ASGI's text, it would be decoded and encoded.
        vars(self.conn)["send_binary"] = self.conn.send_text
        super().connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Or each stays in a cycle: see garbage.py.
        self.conn.parser.close()
        vars(self.conn).pop("send_binary", None)

    def shutdown(self) -> None:
        super().shutdown()
        self._drop_if_stalled()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        self._drop_if_stalled()

    def _drop_if_stalled(self) -> None:
        # Closing waits until the peer has read everything, which a stalled one never does.
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.transport.abort()

"""Changes to uvicorn's server and WebSocket protocol. They are why its version has a bound."""

import asyncio
import logging
import socket
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from websockets.frames import Frame

from balance.errors import CannotRun
from balance.server.runtime.clock import Clock
from balance.server.runtime.connections import OpenConnections
from balance.server.runtime.network import listen
from balance.server.runtime.pinging import PingingProtocol
from balance.server.runtime.stopping import StopRequest

log = logging.getLogger(__name__)

SPARE_FRAMES_PER_SECOND = 200
"""Pings, pongs and fragments, which the app never sees and so cannot limit."""
PIECE_BYTES = 8192


class WebServer(uvicorn.Server):
    server_state: OpenConnections

    def __init__(
        self, config: uvicorn.Config, listener: socket.socket, stop: StopRequest, clock: Clock
    ) -> None:
        super().__init__(config)
        self.server_state = OpenConnections(clock)
        self.listener, self._stop = listener, stop
        self._host, self._port = listener.getsockname()[:2]

    async def main_loop(self) -> None:
        self.server_state.keep_time()
        await super().main_loop()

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


class SocketProtocol(PingingProtocol):
    _has_spoken = False
    _spare_frames = 0

    @property
    def waits_for_client(self) -> bool:
        """Whether it has yet to send its first message, or to answer our closing one."""
        return self.close_sent or not self._has_spoken

    def pass_a_second(self) -> None:
        self._spare_frames = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.last_active = self.loop.time()
        super().connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # Or it stays in a cycle: see garbage.py.

    def data_received(self, data: bytes) -> None:
        # One read can hold 40,000 frames, which need not all be parsed to see that it is a flood.
        while data and not self.transport.is_closing():
            super().data_received(data[:PIECE_BYTES])
            data = data[PIECE_BYTES:]

    def handle_text(self, event: Frame) -> None:
        self._has_spoken = True
        super().handle_text(event)

    def handle_ping(self) -> None:
        if self._admit_spare_frame():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._admit_spare_frame():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._admit_spare_frame():
            super().handle_cont(event)

    def _admit_spare_frame(self) -> bool:
        self._spare_frames += 1
        if self._spare_frames > SPARE_FRAMES_PER_SECOND:
            self.transport.abort()
        return not self.transport.is_closing()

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

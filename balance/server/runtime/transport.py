"""Two changes to uvicorn's WebSocket protocol. They are why its version has an upper bound."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class SocketProtocol(WebSocketsSansIOProtocol):
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # Or it and its owner stay in a cycle: see garbage.py.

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

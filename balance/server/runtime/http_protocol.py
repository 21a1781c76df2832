"""uvicorn's HTTP protocol, with limits on a request's head and on how slow a client may be.

There may be no proxy to set them. The time that a handler takes is never counted. These refusals
are plain English text, since they come before the reader's language is known.
"""

import asyncio
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from balance.server.runtime.connections import OpenConnections

LARGEST_HEAD_BYTES = 32 * 1024
"""Of a request's line and headers together. The same goes for what follows a body's chunk."""
MOST_HEADERS = 128
MOST_PIPELINED = 128
"""Requests that wait on one connection behind the one that is being answered."""

SECONDS_TO_SEND = 20
"""For a whole head, and then again for a body, which earns more time as it arrives."""
BODY_BYTES_PER_SECOND = 500
LONGEST_PAUSE_SECONDS = 60
"""The most that a body can have in hand, and the longest that a response may lie unread."""

_HEAD_TOO_LARGE = (
    f"A request's line and headers may have at most {LARGEST_HEAD_BYTES:,} bytes, "
    f"in at most {MOST_HEADERS} headers. In a browser, clear this site's cookies."
)
_TOO_MANY_PIPELINED = f"At most {MOST_PIPELINED} requests may wait on one connection."
_TOO_SLOW = (
    f"A request's headers must arrive within {SECONDS_TO_SEND} seconds, "
    f"and its body at {BODY_BYTES_PER_SECOND} bytes a second or more."
)


class _StopParsingError(Exception):
    """Raised in one of the parser's callbacks, which is the only way to stop it."""


class HttpProtocol(HttpToolsProtocol):
    server_state: OpenConnections

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.last_active = self.loop.time()
        self._head_bytes = 0
        self._seconds_to_send: float = SECONDS_TO_SEND
        self._unread_bytes = 0
        self._seconds_unread = 0
        self._refusal = b""
        # uvicorn's `cycle` is the last request received, which may be queued behind this one.
        self._current: RequestResponseCycle | None = None

    @property
    def waits_for_client(self) -> bool:
        """Whether the next step is the client's: to send a request or its body, or to read."""
        unread = self.transport.get_write_buffer_size() > 0
        return unread or not self._is_answering() or self._waits_for_body()

    def pass_a_second(self) -> None:
        """Counts a second against the client if it is being waited for, and may close."""
        unread_bytes = self.transport.get_write_buffer_size()
        stalled = unread_bytes > 0 and unread_bytes == self._unread_bytes
        self._unread_bytes = unread_bytes
        self._seconds_unread = self._seconds_unread + 1 if stalled else 0
        if self._seconds_unread >= LONGEST_PAUSE_SECONDS:
            self.transport.abort()  # Closing would wait until all is read.
        elif not unread_bytes and self.waits_for_client:
            self._seconds_to_send -= 1
            if self._seconds_to_send <= 0:
                self._time_out()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.server_state.note_new_connection()

    def data_received(self, data: bytes) -> None:
        # The parser keeps a header of any size, so it is never given more than may be in a head.
        while data and not self._refusal and self in self.connections:
            room = LARGEST_HEAD_BYTES - self._head_bytes
            piece, data = data[:room], data[room:]
            self._head_bytes += len(piece)
            super().data_received(piece)
            if self._head_bytes >= LARGEST_HEAD_BYTES:
                self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, _HEAD_TOO_LARGE)

    def on_message_begin(self) -> None:
        if len(self.pipeline) >= MOST_PIPELINED:
            self._refuse(HTTPStatus.TOO_MANY_REQUESTS, _TOO_MANY_PIPELINED)
            raise _StopParsingError
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) >= MOST_HEADERS:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, _HEAD_TOO_LARGE)
            raise _StopParsingError
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self.scope["headers"] = list(self.headers)  # Or a body's trailers would be added to them.
        self._expect_next_part()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        earned = len(body) / BODY_BYTES_PER_SECOND
        self._seconds_to_send = min(self._seconds_to_send + earned, LONGEST_PAUSE_SECONDS)
        self._head_bytes, self.last_active = 0, self.loop.time()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._expect_next_part()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._seconds_to_send, self.last_active = SECONDS_TO_SEND, self.loop.time()
        super().on_response_complete()
        if self._refusal and not self._is_answering():
            self._send_refusal()

    def resume_writing(self) -> None:
        self._unread_bytes, self.last_active = 0, self.loop.time()
        super().resume_writing()

    def handle_websocket_upgrade(self) -> None:
        if self._is_answering():  # That answer would never learn what became of the connection.
            self._refuse(HTTPStatus.BAD_REQUEST, "A WebSocket cannot wait behind a request.")
        else:
            super().handle_websocket_upgrade()

    def send_400_response(self, msg: str) -> None:
        self._refuse(HTTPStatus.BAD_REQUEST, msg)

    def connection_lost(self, exc: Exception | None) -> None:
        self._abandon_current()
        self.pipeline.clear()
        super().connection_lost(exc)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._current = cycle
        super()._start_asgi_task(cycle, app)

    def _is_answering(self) -> bool:
        current = self._current
        return current is not None and not (current.response_complete or current.disconnected)

    def _lacks_body(self) -> bool:
        current = self._current
        return current is not None and current.more_body and not current.response_started

    def _waits_for_body(self) -> bool:
        """Whether a body is due, and is not being held back by a handler that has yet to read."""
        held_back = self.flow.read_paused or self.cycle.waiting_for_100_continue
        return self._lacks_body() and not held_back

    def _expect_next_part(self) -> None:
        self._head_bytes, self._seconds_to_send = 0, SECONDS_TO_SEND

    def _time_out(self) -> None:
        if self._head_bytes or self._is_answering():  # A browser opens some that it never uses.
            self._refuse(HTTPStatus.REQUEST_TIMEOUT, _TOO_SLOW)
        self.transport.close()

    def _refuse(self, status: HTTPStatus, message: str) -> None:
        """Takes no more requests, and says why once the whole ones have been answered."""
        if self._refusal:
            return
        self._refusal = (
            f"HTTP/1.1 {status.value} {status.phrase}\r\n"
            "content-type: text/plain; charset=utf-8\r\n"
            f"content-length: {len(message)}\r\n"
            f"connection: close\r\n\r\n{message}"
        ).encode("ascii")
        if not self._is_answering() or self._lacks_body():
            self._send_refusal()

    def _send_refusal(self) -> None:
        """Ends only our side. A close would reset a client that is still sending, unanswered."""
        self._abandon_current()
        if not self.transport.is_closing():
            self.transport.write(self._refusal)
            self.transport.write_eof()
            self.flow.resume_reading()

    def _abandon_current(self) -> None:
        if self._current and not self._current.response_complete:
            self._current.disconnected = True
            self._current.waiting_for_100_continue = False
            self._current.message_event.set()

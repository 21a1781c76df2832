"""One socket's outgoing messages, so that a reader who stalls delays nobody else."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from starlette.types import Message

from balance.server.web.http.limits import MOST_WAITING_REPLIES


class Ack(NamedTuple):
    act_id: str


class Outbox:
    """What one socket has yet to send.

    Replies wait in order. A state is made only when it can be sent, so it is the newest.
    """

    def __init__(self, make_state: Callable[[str | None], str]) -> None:
        self._make_state = make_state
        self._replies: deque[str | Ack] = deque()
        self._state_due = False
        self._closing = False
        self._loop = asyncio.get_running_loop()
        self._idle: asyncio.Future[None] | None = None
        self._emptied: asyncio.Event | None = None
        self._sent = 0
        self._stuck_at: int | None = None

    @property
    def full(self) -> bool:
        return len(self._replies) >= MOST_WAITING_REPLIES

    async def emptied(self) -> None:
        self._emptied = asyncio.Event()
        await self._emptied.wait()

    def put(self, reply: str | Ack) -> None:
        self._replies.append(reply)
        self._wake()

    def state_changed(self) -> None:
        self._state_due = True
        self._wake()

    def close(self) -> None:
        """Makes `deliver` return, once all that waits has been sent."""
        self._closing = True
        self._wake()

    def stalled_since_last_asked(self) -> bool:
        was_stuck_at, self._stuck_at = self._stuck_at, None if self._idle else self._sent
        return self._stuck_at is not None and self._stuck_at == was_stuck_at

    async def deliver(self, send: Callable[[Message], Awaitable[None]]) -> None:
        while True:
            while self._replies or self._state_due:
                await send(self._next())
                self._sent += 1
            if self._emptied:
                self._emptied.set()
            if self._closing:
                return
            self._idle = self._loop.create_future()
            await self._idle

    def _wake(self) -> None:
        if self._idle:
            if not self._idle.cancelled():
                self._idle.set_result(None)
            self._idle = None

    def _next(self) -> Message:
        reply = self._replies.popleft() if self._replies else None
        if not isinstance(reply, str):
            self._state_due = False
            reply = self._make_state(reply.act_id if reply else None)
        return {"type": "websocket.send", "text": reply}

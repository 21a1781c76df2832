"""One socket's outgoing messages, so that a reader who stalls delays nobody else."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple, NoReturn

from balance.server.web.limits import MOST_WAITING_REPLIES


class Ack(NamedTuple):
    act_id: str


class Outbox:
    """Replies wait in order. A state is made only when it can be sent, so it is the newest."""

    def __init__(self, make_state: Callable[[str | None], str]) -> None:
        self._make_state = make_state
        self._replies: deque[str | Ack] = deque()
        self._state_due = False
        self._wake = asyncio.Event()

    @property
    def full(self) -> bool:
        return len(self._replies) >= MOST_WAITING_REPLIES

    def put(self, reply: str | Ack) -> None:
        self._replies.append(reply)
        self._wake.set()

    def state_changed(self) -> None:
        self._state_due = True
        self._wake.set()

    async def deliver(self, send: Callable[[str], Awaitable[None]]) -> NoReturn:
        while True:
            await self._wake.wait()
            while self._replies or self._state_due:
                await send(self._next())
            self._wake.clear()

    def _next(self) -> str:
        reply = self._replies.popleft() if self._replies else None
        if isinstance(reply, str):
            return reply
        self._state_due = False
        return self._make_state(reply.act_id if reply else None)

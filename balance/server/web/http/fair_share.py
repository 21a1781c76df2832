"""Charges each request for the server's time, and refuses whoever has had more than their share.

It covers every route, so a page that is added later is limited without asking for it.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from balance.server.errors import RateLimited
from balance.server.runtime.meter import Meter
from balance.server.runtime.workers import ASKER
from balance.server.web.http import limits
from balance.server.web.http.access import club_holder, is_organiser
from balance.server.web.http.context import context_of
from balance.server.web.http.refusals import refuse

REFUSAL_PAUSE_SECONDS = 0.05
"""Or a script that asks again at once would keep the server as busy with refusals."""

# What it takes to check in and to play. Each is quick, or else counts against a limit of its own.
_NEEDED_FOR_PLAY = re.compile(r"/[rn]/[^/]+|/healthz|/(api|static)/.*")


class FairShare:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        client = context_of(connection).client(connection)
        ASKER.set(client.asker)
        if not _is_limited(connection):
            return await self._app(scope, receive, send)

        meter, holder = Meter(), club_holder(connection)
        turn = scope["balance.turn"] = _Turn(client.turns(holder))

        async def send_and_end_turn(message: Message) -> None:
            turn.end()  # A slow reader keeps nobody waiting.
            await send(message)

        try:
            if scope["method"] == "GET":  # Any other may be slow to send its body.
                await turn.wait()
            client.check(limits.SERVER_TIME, holder)
            await meter.run(self._app(scope, receive, send_and_end_turn))
        except RateLimited as refusal:
            turn.end()
            await asyncio.sleep(REFUSAL_PAUSE_SECONDS)
            await refuse(connection, refusal)(scope, receive, send)
        finally:
            turn.end()
            client.charge(limits.SERVER_TIME, max(meter.ms - limits.FREE_MS, 0), holder)


@asynccontextmanager
async def stepping_aside(request: HTTPConnection) -> AsyncIterator[None]:
    """Lets others have this request's turn while it waits long for something, and queues again."""
    turn: _Turn | None = request.scope.get("balance.turn")
    if turn:
        turn.end()
    yield
    if turn:
        await turn.wait()
        context_of(request).client(request).check(limits.SERVER_TIME, club_holder(request))


class _Turn:
    """One request's place among those that a visitor may have running.

    A request's cost is known only at its end, so only a few of one visitor's start at once.
    """

    def __init__(self, turns: asyncio.Semaphore) -> None:
        self._turns = turns
        self._has_turn = False

    async def wait(self) -> None:
        self._has_turn = await self._turns.acquire()

    def end(self) -> None:
        if self._has_turn:
            self._has_turn = False
            self._turns.release()


def _is_limited(connection: HTTPConnection) -> bool:
    scope = connection.scope
    if scope["type"] != "http" or not context_of(connection).throttle.enabled:
        return False
    if scope["method"] == "POST" and is_organiser(connection):  # The night must go on.
        return False
    return not _NEEDED_FOR_PLAY.fullmatch(scope["path"].removeprefix(scope["root_path"]))

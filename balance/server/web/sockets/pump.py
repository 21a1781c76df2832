"""A socket's life: it is admitted, read and written, and dropped if it is silent or stalls."""

import asyncio
from contextlib import suppress
from functools import partial

from starlette.routing import Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from balance.server.runtime.clock import Clock
from balance.server.web.http import limits
from balance.server.web.http.context import context_of
from balance.server.web.sockets.base import BaseSocket
from balance.server.web.sockets.lists import ListsSocket
from balance.server.web.sockets.night import NightSocket
from balance.server.web.sockets.room import RoomSocket
from balance.server.web.sockets.sharing import SharingSocket

CLOSED_ON_PURPOSE = 1000, 1001


class Sockets:
    """Takes sockets before the HTTP middleware, each layer of which would wrap every message."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._routes = [
            WebSocketRoute("/api/rooms/{code}/socket", partial(_serve, RoomSocket)),
            WebSocketRoute("/me/socket", partial(_serve, ListsSocket)),
            WebSocketRoute("/share/socket", partial(_serve, SharingSocket)),
            WebSocketRoute("/n/{code}/{screen}/socket", partial(_serve, NightSocket)),
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for route in self._routes if scope["type"] == "websocket" else ():
            match, matched = route.matches(scope)
            if match is Match.FULL:
                scope.update(matched)
                await route.endpoint(WebSocket(scope, receive, send))
                return
        await self._app(scope, receive, send)


async def _serve(kind: type[BaseSocket], socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        await _Pump(socket, kind(socket), context_of(socket).clock).run()


class _Pump:
    def __init__(self, socket: WebSocket, handler: BaseSocket, clock: Clock) -> None:
        self._socket = socket
        self._handler = handler
        self._clock = clock
        self._reading = False
        self._ended = False

    async def run(self) -> None:
        self._timer = self._clock.call_at(self._clock.now() + self._handler.hello_ms, self._inspect)
        try:
            async with asyncio.TaskGroup() as tasks:
                self._receiver = tasks.create_task(self._receive())
                self._sender = tasks.create_task(self._send())
                self._receiver.add_done_callback(self._end)
                self._sender.add_done_callback(self._end)
        finally:
            self._ended = True
            self._timer.cancel()
            del self._receiver, self._sender  # Their tracebacks lead back here: see garbage.py.
            await self._handler.end()

    async def _receive(self) -> None:
        handler, outbox = self._handler, self._handler.outbox
        while not self._ended:
            self._reading = True
            if outbox.full:
                await outbox.emptied()
            incoming = await self._socket.receive()
            self._reading = False
            if incoming["type"] == "websocket.disconnect":
                handler.said_goodbye = incoming["code"] in CLOSED_ON_PURPOSE
                return
            if handler.close_code is None:
                await handler.handle(incoming.get("text"))

    async def _send(self) -> None:
        with suppress(WebSocketDisconnect):
            await self._handler.outbox.deliver(self._socket.send)
            await self._socket.close(self._handler.close_code or 1000)

    def _end(self, _task: object = None) -> None:
        if self._ended:
            return
        self._ended = True
        self._sender.cancel()
        if self._reading:  # Otherwise it may be storing a move, and is left to finish.
            self._receiver.cancel()

    def _inspect(self) -> None:
        self._timer = self._clock.call_at(self._clock.now() + limits.STALL_MS, self._inspect)
        if self._handler.outbox.stalled_since_last_asked():
            self._end()
        elif not self._handler.greeted and self._handler.close_code is None:
            self._handler.give_up_on_hello()

"""A room's socket, for pages and programs alike."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from balance.engine import Malformed, Refused
from balance.engine.game import Json
from balance.server.errors import BadToken, NotFound, NotSeated, Stale
from balance.server.rooms.room import Room, Visitor
from balance.server.rooms.snapshot import Snapshot
from balance.server.rooms.tokens import hash_token
from balance.server.web.context import context_of
from balance.server.web.cookies import device_hash
from balance.server.web.frames import error_frame, json_content, pong_frame, state_frame
from balance.server.web.messages import Act, Hello, parse_message
from balance.server.web.outbox import Ack, Outbox
from balance.server.web.screens.painter import Painter
from balance.server.web.screens.parts import Browser

CLOSE_NO_ROOM = 4404
CLOSE_TRY_LATER = 1013


class Session:
    def __init__(self, socket: WebSocket, room: Room) -> None:
        self._socket = socket
        self._room = room
        self._outbox = Outbox(self._state)
        self._visitor = Visitor(None, self._outbox.state_changed, self._unseated)
        self._greeted = False
        self._content: Callable[[Snapshot], Json] = json_content

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                sender = tasks.create_task(self._send())
                await self._receive()
                sender.cancel()
        finally:
            await self._room.leave(self._visitor)

    async def _send(self) -> None:
        # The receiver hears of a disconnect too, and may be storing a move: it is left to finish.
        with suppress(WebSocketDisconnect):
            await self._outbox.deliver(self._socket.send_text)

    async def _receive(self) -> None:
        while not self._outbox.full:
            incoming = await self._socket.receive()
            if incoming["type"] == "websocket.disconnect":
                return
            await self._handle(incoming.get("text"))

    async def _handle(self, text: str | None) -> None:
        act_id = None
        try:
            message = parse_message(text)
            if isinstance(message, Act):
                act_id = message.id
                await self._act(message)
            elif isinstance(message, Hello):
                await self._hello(message)
            else:
                self._outbox.put(pong_frame(self._room.remaining_ms()))
        except Refused as refusal:
            self._outbox.put(error_frame(refusal, act_id))
            if isinstance(refusal, Stale):
                self._outbox.state_changed()
            await asyncio.sleep(0)  # Lets the sender keep up with a burst of bad messages.

    async def _hello(self, hello: Hello) -> None:
        if self._greeted:
            raise Malformed("This socket has already said hello.")
        if hello.token is None:
            token_hash = device_hash(self._socket)
        elif self._room.seat_of(token_hash := hash_token(hello.token)) is None:
            raise BadToken("That token holds no seat in this room.")
        self._visitor.token_hash = token_hash
        if hello.html:
            self._content = Painter(Browser.behind(self._socket)).changes
        self._greeted = True
        await self._room.enter(self._visitor)

    async def _act(self, act: Act) -> None:
        if not self._greeted:
            raise NotSeated('Say {"type": "hello"} first, with the token of your seat.')
        await self._room.act(self._visitor, act.id, act.step, act.action)
        self._outbox.put(Ack(act.id))

    def _state(self, ack: str | None) -> str:
        snapshot = self._room.snapshot(self._visitor)
        return state_frame(snapshot, ack, self._content(snapshot))

    def _unseated(self) -> None:
        self._outbox.put(error_frame(NotSeated("You no longer have a seat in this room.")))


async def room_socket(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            room = await context_of(socket).rooms.find(socket.path_params["code"])
        except Refused as refusal:
            await socket.send_text(error_frame(refusal))
            await socket.close(CLOSE_NO_ROOM if isinstance(refusal, NotFound) else CLOSE_TRY_LATER)
            return
        await Session(socket, room).run()

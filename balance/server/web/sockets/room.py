"""A room's socket: what each message means, and what answers it."""

from collections.abc import Callable
from time import perf_counter

from starlette.websockets import WebSocket

from balance.engine import Illegal, Malformed, NotYourTurn
from balance.engine.game import Json
from balance.server.errors import BadToken, Full, NotSeated, Stale
from balance.server.identity.tokens import hash_token
from balance.server.rooms.audience import Visitor
from balance.server.rooms.room import Room
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.games.entry import Browser
from balance.server.web.games.screens import screen_for
from balance.server.web.http import limits
from balance.server.web.http.cookies import device_hash
from balance.server.web.http.throttle import Address
from balance.server.web.render.painter import Painter
from balance.server.web.sockets.base import BaseSocket
from balance.server.web.sockets.frames import JsonContent, hint_frame, state_frame
from balance.server.web.sockets.messages import Act, Hello, HintWanted, Message
from balance.server.web.sockets.outbox import Ack


class RoomSocket(BaseSocket):
    def __init__(self, socket: WebSocket, address: Address) -> None:
        super().__init__(socket, address)
        self._visitor = Visitor(None, self.outbox.state_changed, self._refuse)
        self._room: Room | None = None
        self._content: Callable[[Snapshot], Json] = JsonContent()

    async def end(self) -> None:
        if self._room:
            await self._room.leave(self._visitor)
        del self._visitor
        await super().end()

    async def _answer(self, message: Message) -> None:
        if isinstance(message, Act):
            await self._act(message)
        elif isinstance(message, HintWanted):
            await self._hint(message)
        elif isinstance(message, Hello):
            await self._hello(message)
        else:
            self._pong(
                self._room.state.remaining_ms(self._context.clock.now()) if self._room else None
            )

    async def _hello(self, hello: Hello) -> None:
        if self._room:
            raise Malformed("This socket has already said hello.")
        token_hash = device_hash(self._socket) if hello.token is None else hash_token(hello.token)
        code = self._socket.path_params["code"]
        room = await self._context.find_room(self._socket, code, token_hash)
        if room.seating.seat_of(token_hash) is None:
            if hello.token is not None:
                raise BadToken("That token holds no seat in this room.")
            if room.audience.watchers >= limits.MOST_WATCHERS:
                raise Full(f"{limits.MOST_WATCHERS} people are watching, which is the limit.")
        if hello.html:
            painter, browser = Painter(), Browser.of(self._socket)
            self._content = lambda snapshot: painter.changes(screen_for(snapshot, browser))
        self._visitor.token_hash, self._room, self.greeted = token_hash, room, True
        await room.enter(self._visitor)

    async def _act(self, act: Act) -> None:
        room, metrics = self._room, self._context.metrics
        if room is None:
            raise NotSeated('Say {"type": "hello"} first, with the token of your seat.')
        self._address.spend(self._address.acts, "moves")
        seq, arrived = room.state.public_changes, perf_counter()
        await room.act(self._visitor, act.id, act.step, act.action)
        self.outbox.put(Ack(act.id))
        if metrics and room.state.public_changes > seq:
            metrics.move_seconds.observe(perf_counter() - arrived)

    async def _hint(self, wanted: HintWanted) -> None:
        room = self._room
        if room is None or (seen := room.snapshot(self._visitor)).you is None:
            raise NotSeated("Hints are for the player at the table.")
        if not seen.allows_hints:
            raise Illegal("There are no hints in an online game between people.")
        if seen.you not in seen.deciding:
            raise NotYourTurn("Hints are for your own turn.")
        self._address.spend(self._address.slow_work, "reviews and hints")
        hint = await self._context.rooms.workers.run(room.state.game.hint, seen.view)
        now = room.snapshot(self._visitor)
        if (now.step, now.you) != (seen.step, seen.you):  # A hot-seat cover may have come down.
            raise Stale("The game moved on before the hint was ready.")
        self.outbox.put(hint_frame(hint, wanted.id, seen.step))

    def _state(self, ack: str | None) -> str:
        assert self._room
        snapshot = self._room.snapshot(self._visitor)
        return state_frame(snapshot, ack, self._content(snapshot))

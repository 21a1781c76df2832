"""The conversation on one socket: what each message means, and what answers it."""

from collections.abc import Callable
from time import perf_counter

from starlette.websockets import WebSocket

from balance.engine import Illegal, Malformed, NotYourTurn, Refused
from balance.engine.game import Json
from balance.server.errors import BadToken, Full, NotFound, NotSeated, RateLimited, Stale
from balance.server.rooms.audience import Visitor
from balance.server.rooms.room import Room
from balance.server.rooms.snapshot import Snapshot
from balance.server.rooms.tokens import hash_token
from balance.server.web import limits
from balance.server.web.context import context_of
from balance.server.web.cookies import device_hash
from balance.server.web.frames import JsonContent, error_frame, hint_frame, pong_frame, state_frame
from balance.server.web.messages import Act, Hello, HintWanted, parse_message
from balance.server.web.outbox import Ack, Outbox
from balance.server.web.screens.painter import Painter
from balance.server.web.screens.parts import Browser
from balance.server.web.throttle import Address

CLOSE_NO_ROOM = 4404
CLOSE_POLICY = 1008


class Session:
    def __init__(self, socket: WebSocket, address: Address) -> None:
        self.outbox = Outbox(self._state)
        self.close_code: int | None = None
        self._socket = socket
        self._address = address
        self._context = context_of(socket)
        self._messages = self._context.throttle.allowance(limits.MESSAGES_PER_SOCKET)
        self._patience = self._context.throttle.allowance(limits.REFUSALS_PER_SOCKET)
        self._visitor = Visitor(None, self.outbox.state_changed, self._refuse)
        self._room: Room | None = None
        self._content: Callable[[Snapshot], Json] = JsonContent()

    @property
    def greeted(self) -> bool:
        return self._room is not None

    async def handle(self, text: str | None) -> None:
        act_id = None
        try:
            try:
                message = parse_message(text)
                act_id = message.id if isinstance(message, Act | HintWanted) else None
            finally:
                self._count_message()
            if isinstance(message, Act):
                await self._act(message)
            elif isinstance(message, HintWanted):
                await self._hint(message)
            elif isinstance(message, Hello):
                await self._hello(message)
            else:
                self.outbox.put(
                    pong_frame(self._room.audience.remaining_ms() if self._room else None)
                )
        except Refused as refusal:
            self._refuse(refusal, act_id)
            if isinstance(refusal, Stale):
                self.outbox.state_changed()
            elif isinstance(refusal, NotFound):
                self._close(CLOSE_NO_ROOM)

    def give_up_on_hello(self) -> None:
        self._refuse(Malformed(f"Say hello within {limits.HELLO_MS // 1000} seconds."))
        self._close(CLOSE_POLICY)

    async def end(self) -> None:
        if self._room:
            await self._room.leave(self._visitor)

    def _count_message(self) -> None:
        if self._messages.take():
            return
        if not self._patience.take():
            self._close(CLOSE_POLICY)
        rate = limits.MESSAGES_PER_SOCKET.per_second
        raise RateLimited(f"Too many messages: send at most {rate} a second.")

    async def _hello(self, hello: Hello) -> None:
        if self._room:
            raise Malformed("This socket has already said hello.")
        token_hash = device_hash(self._socket) if hello.token is None else hash_token(hello.token)
        code = self._socket.path_params["code"]
        room = await self._context.find_room(self._socket, code, token_hash)
        if room.seat_of(token_hash) is None:
            if hello.token is not None:
                raise BadToken("That token holds no seat in this room.")
            if room.audience.watchers >= limits.MOST_WATCHERS:
                raise Full(f"{limits.MOST_WATCHERS} people are watching, which is the limit.")
        if hello.html:
            self._content = Painter(Browser.behind(self._socket)).changes
        self._visitor.token_hash, self._room = token_hash, room
        await room.enter(self._visitor)

    async def _act(self, act: Act) -> None:
        room, metrics = self._room, self._context.metrics
        if room is None:
            raise NotSeated('Say {"type": "hello"} first, with the token of your seat.')
        if not self._address.acts.take():
            raise self._address.too_many("moves")
        seq, arrived = room.state.public_changes, perf_counter()
        await room.act(self._visitor, act.id, act.step, act.action)
        self.outbox.put(Ack(act.id))
        if metrics and room.state.public_changes > seq:
            metrics.move_seconds.observe(perf_counter() - arrived)

    async def _hint(self, wanted: HintWanted) -> None:
        room = self._room
        if room is None or (seen := room.audience.snapshot(self._visitor)).you is None:
            raise NotSeated("Hints are for the player at the table.")
        if not seen.allows_hints:
            raise Illegal("There are no hints in an online game between people.")
        if seen.you not in seen.deciding:
            raise NotYourTurn("Hints are for your own turn.")
        if not self._address.thoughts.take():
            raise self._address.too_many("reviews and hints")
        hint = await self._context.rooms.thinker.run(room.state.game.hint, seen.view)
        now = room.audience.snapshot(self._visitor)
        if (now.step, now.you) != (seen.step, seen.you):  # A hot-seat cover may have come down.
            raise Stale("The game moved on before the hint was ready.")
        self.outbox.put(hint_frame(hint, wanted.id, seen.step))

    def _state(self, ack: str | None) -> str:
        assert self._room
        snapshot = self._room.audience.snapshot(self._visitor)
        return state_frame(snapshot, ack, self._content(snapshot))

    def _refuse(self, refusal: Refused, act_id: str | None = None) -> None:
        self.outbox.put(error_frame(refusal, act_id))
        if self._context.metrics:
            self._context.metrics.refusals.labels(refusal.code).inc()

    def _close(self, code: int) -> None:
        self.close_code = code
        self.outbox.close()

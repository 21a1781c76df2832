"""What every kind of socket has in common: its player, its limits, its hello and its refusals."""

from abc import ABC, abstractmethod
from contextlib import ExitStack

from starlette.websockets import WebSocket

from balance.engine import Malformed, Refused
from balance.engine.messages import gettext
from balance.server.errors import NotFound, RateLimited, Stale
from balance.server.players.devices import Device, Player
from balance.server.runtime.topics import Subscriber
from balance.server.web.http import limits
from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import device_of
from balance.server.web.http.identity import set_player
from balance.server.web.http.limits import Capacity
from balance.server.web.render.languages import ENGLISH
from balance.server.web.sockets.frames import error_frame, pong_frame
from balance.server.web.sockets.messages import Hello, Message, parse_message
from balance.server.web.sockets.outbox import Outbox

CLOSE_NOT_FOUND = 4404
CLOSE_POLICY = 1008
CLOSE_RESTART = 1012
CLOSE_TRY_LATER = 1013


class BaseSocket(ABC):
    def __init__(self, socket: WebSocket) -> None:
        self.outbox = Outbox(self._state)
        self.greeted = False
        self.said_goodbye = False
        self.close_code: int | None = None
        self._socket = socket
        self._language = ENGLISH
        """A program's stays so."""
        self._context = context_of(socket)
        self._messages = self._context.throttle.allowance(limits.MESSAGES_PER_SOCKET)
        self._refusals = self._context.throttle.allowance(limits.REFUSALS_PER_SOCKET)
        self._client = self._context.client(socket)
        self._following = ExitStack()
        self._context.throttle.open_sockets += 1
        self._has_place = self._occupy(limits.SOCKETS_PER_ADDRESS)
        self.hello_ms = limits.HELLO_MS if self._has_place else limits.CROWDED_HELLO_MS

    @abstractmethod
    async def _answer(self, message: Message) -> None:
        """Answers one message, or raises `Refused`."""

    @abstractmethod
    def _state(self, ack: str | None) -> str: ...

    async def handle(self, text: str | None) -> None:
        act_id = None
        try:
            try:
                message = parse_message(text)
                act_id = getattr(message, "id", None)
            finally:
                self._count_message()
            await self._answer(message)
        except Refused as refusal:
            self._refuse(refusal, act_id)
            if isinstance(refusal, Stale):
                self.outbox.state_changed()
            elif isinstance(refusal, NotFound):
                self._close(CLOSE_NOT_FOUND)

    async def end(self) -> None:
        """Gives up the socket's places under the limits.

        It also drops whatever refers back to it, so that no collection is needed: see garbage.py.
        """
        self._context.throttle.open_sockets -= 1
        self._client.release()
        self._following.close()
        del self.outbox

    def give_up_on_hello(self) -> None:
        if not self._has_place:
            self._refuse(self._turn_away())
            return
        self._refuse(
            Malformed("Say hello within %(seconds)s seconds.", seconds=limits.HELLO_MS // 1000)
        )
        self._close(CLOSE_POLICY)

    def _as_only_hello(self, message: Message) -> Hello:
        """Refuses any other message, on a socket that only shows and takes no actions."""
        if self.greeted or not isinstance(message, Hello):
            raise Malformed("This socket takes one hello, and then only pings.")
        return message

    async def _identify(self, token: str | None = None) -> Player:
        """Finds the player of this token, or else of the cookie. It closes if that changes."""
        self._following.close()  # An earlier hello may have been refused.
        directory = self._context.directory
        device = device_of(self._socket) if token is None else Device.with_token(token)
        self._following.callback(directory.unfollow, device, self._sign_out)
        player = await directory.follow(device, self._sign_out)
        if self.close_code is not None:
            raise NotFound("This device has just been signed out.")
        set_player(self._socket, player)
        return player

    def _sign_out(self) -> None:
        self._close(CLOSE_NOT_FOUND)  # The page reloads, as whoever the device is now.

    def _subscribe(self, topic: str, subscriber: Subscriber) -> None:
        """Subscribes until the socket ends."""
        topics = self._context.rooms.topics
        topics.subscribe(topic, subscriber)
        self._following.callback(topics.unsubscribe, topic, subscriber)

    def _admit(self, holder: str | None) -> None:
        """Takes a place for the socket if it has none, or turns it away.

        Only a hello shows whether a socket is a player's, and so has a place in reserve.
        """
        if not (self._has_place or self._occupy(limits.SOCKETS_PER_ADDRESS, holder=holder)):
            raise self._turn_away()
        self._has_place = True

    def _occupy(self, capacity: Capacity, where: object = None, holder: str | None = None) -> bool:
        return not self._context.throttle.enabled or self._client.occupy(capacity, where, holder)

    def _turn_away(self) -> RateLimited:
        self._close(CLOSE_TRY_LATER)
        message = gettext("Too many connections are open. Close some tabs, and try again.")
        return self._client.refusal("open connections", message)

    def _count_message(self) -> None:
        if self._messages.take():
            return
        if not self._refusals.take():
            self._close(CLOSE_POLICY)
        rate = limits.MESSAGES_PER_SOCKET.per_second
        raise RateLimited("Too many messages: send at most %(rate)s a second.", rate=rate)

    def _pong(self, remaining_ms: int | None = None) -> None:
        self.outbox.put(pong_frame(remaining_ms, cut_off=self._context.rooms.is_cut_off))

    def _refuse(self, refusal: Refused, act_id: str | None = None) -> None:
        self.outbox.put(error_frame(refusal, act_id, self._language))
        if self._context.metrics:
            self._context.metrics.refusals.labels(refusal.code).inc()

    def _close(self, code: int) -> None:
        self.close_code = code
        self.outbox.close()

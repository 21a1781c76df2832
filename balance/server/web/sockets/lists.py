"""The socket behind a page that lists a player's games or devices. It only says to look again."""

from balance.server.runtime.topics import lists_of
from balance.server.web.sockets.base import BaseSocket
from balance.server.web.sockets.frames import frame
from balance.server.web.sockets.messages import Message, Ping


class ListsSocket(BaseSocket):
    async def _answer(self, message: Message) -> None:
        if isinstance(message, Ping):
            self._pong()
            return
        self._as_only_hello(message)
        player = await self._identify()
        self._admit(None)
        self.greeted = True
        self._subscribe(lists_of(player.id), lambda detail: self.outbox.state_changed())
        self.outbox.state_changed()

    def _state(self, ack: str | None) -> str:
        return frame("state", step=0, ack=None)

"""The socket behind a page that lists a player's games or devices. It only says to look again."""

from balance.engine import Malformed
from balance.server.runtime.topics import lists_of
from balance.server.web.sockets.base import BaseSocket
from balance.server.web.sockets.frames import frame
from balance.server.web.sockets.messages import Hello, Message, Ping


class ListsSocket(BaseSocket):
    async def _answer(self, message: Message) -> None:
        if isinstance(message, Ping):
            self._pong()
            return
        if self.greeted or not isinstance(message, Hello):
            raise Malformed("This socket takes one hello, and then only pings.")
        player = await self._identify()
        self._admit(None)
        self.greeted = True
        self._subscribe(lists_of(player.id), lambda detail: self.outbox.state_changed())
        self.outbox.state_changed()

    def _state(self, ack: str | None) -> str:
        return frame("state", step=0, ack=None)

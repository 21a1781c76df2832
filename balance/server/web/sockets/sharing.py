"""The socket behind the owner's bar, which says whether the server is public."""

from balance.server.errors import NotFound
from balance.server.runtime.topics import ADDRESS
from balance.server.web.http.access import is_owner
from balance.server.web.http.owners_bar import owners_bar
from balance.server.web.render.languages import ENGLISH, LANGUAGES
from balance.server.web.render.parts import render
from balance.server.web.sockets.base import CLOSE_NOT_FOUND, BaseSocket
from balance.server.web.sockets.frames import frame
from balance.server.web.sockets.messages import Message, Ping


class SharingSocket(BaseSocket):
    async def _answer(self, message: Message) -> None:
        if isinstance(message, Ping):
            self._pong()
            return
        hello = self._as_only_hello(message)
        if not (is_owner(self._socket) and self._context.tunnel):
            raise NotFound("There is nothing at this address. Check the link for a missing part.")
        self._language, self.greeted = LANGUAGES.get(hello.language, ENGLISH), True
        self._subscribe(ADDRESS, lambda detail: self.outbox.state_changed())
        self.outbox.state_changed()

    def _state(self, ack: str | None) -> str:
        bar = owners_bar(self._socket, self._socket.query_params.get("page", ""))
        if bar is None:  # They have been signed out.
            self._close(CLOSE_NOT_FOUND)
        with self._language.in_use():
            return frame("state", step=0, ack=None, html={"stage": render(bar) if bar else ""})

"""The socket behind a night's live page. It only shows: all changes are made by posting forms."""

from starlette.websockets import WebSocket

from balance.server.club.night_view import NightView
from balance.server.errors import NotFound
from balance.server.runtime.topics import ADDRESS
from balance.server.web.club.projector import hall_language
from balance.server.web.club.screens import FOLLOW_THE_CLUB, KINDS, Viewer, screen_of, shows_names
from balance.server.web.http.access import (
    as_seen_by,
    club_holder,
    is_organiser,
    may_see_club,
    night_by_code,
)
from balance.server.web.http.identity import language_of
from balance.server.web.render.languages import LANGUAGES, Language
from balance.server.web.render.painter import Painter, Screen
from balance.server.web.sockets.base import CLOSE_NOT_FOUND, BaseSocket
from balance.server.web.sockets.frames import frame
from balance.server.web.sockets.messages import Message, Ping


class NightSocket(BaseSocket):
    def __init__(self, socket: WebSocket) -> None:
        super().__init__(socket)
        self._chosen: Language | None = None
        self._cache = self._context.club.cache
        self._kind = socket.path_params["screen"]
        self._viewer = Viewer.of(socket)
        self._header = self._cache.header
        self._code: str | None = None
        self._painter = Painter()
        self._due: Screen | None = None

    async def end(self) -> None:
        self._cache.subscribers.discard(self._update)
        await super().end()

    async def _answer(self, message: Message) -> None:
        if isinstance(message, Ping):
            self._pong()
            self._follow_address()
            return
        hello = self._as_only_hello(message)
        if self._kind not in KINDS:
            raise NotFound("A night has no such screen.")
        await self._identify()
        self._language, self._viewer = language_of(self._socket), Viewer.of(self._socket)
        await self._cache.refresh()
        if not self._follows_club:
            self._code = night_by_code(self._socket, self._socket.path_params["code"]).night.code
        if self._kind == "projector":
            self._chosen = hall_language(self._context.club)
        self._language = LANGUAGES.get(hello.language) or self._chosen or self._language
        self._admit(club_holder(self._socket))
        self.greeted = True
        self._cache.subscribers.add(self._update)
        self._subscribe(ADDRESS, self._follow_address)
        self._context.club.wake()
        self._update()

    def _follow_address(self, detail: str = "") -> None:
        """Draws the page again if the server's address has changed, or been reached."""
        if self.greeted and self._viewer != (viewer := Viewer.of(self._socket)):
            self._viewer = viewer
            self._update()

    def _update(self) -> None:
        view = self._cache.view
        if self._is_outdated(view) or self._is_barred(view):
            self._close(CLOSE_NOT_FOUND)  # The page reloads, and learns why.
            return
        if self._header is not self._cache.header:
            self._header, self._viewer = self._cache.header, Viewer.of(self._socket)
        if view and shows_names(view, self._kind):
            view = as_seen_by(self._socket, view)
        with self._language.in_use():
            screen = screen_of(self._kind, view, self._viewer)
        if screen != self._due:
            self._due = screen
            self.outbox.state_changed()

    @property
    def _follows_club(self) -> bool:
        """Only a device that the club knows goes on to the next night, and so learns its code."""
        return self._kind in FOLLOW_THE_CLUB and club_holder(self._socket) is not None

    def _is_outdated(self, view: NightView | None) -> bool:
        if not self._follows_club and (view is None or view.night.code != self._code):
            return True
        if self._kind != "projector":
            return False
        chosen = hall_language(self._context.club)
        return chosen is not self._language if chosen else self._chosen is not None

    def _is_barred(self, view: NightView | None) -> bool:
        if self._kind == "console":
            return not is_organiser(self._socket)
        return shows_names(view, self._kind) and not may_see_club(self._socket)

    def _state(self, ack: str | None) -> str:
        assert self._due
        with self._language.in_use():
            content = {**self._painter.changes(self._due), "go": self._due.go}
        content["awake"] = self._due.awake
        if deadline := self._due.deadline:
            content["remaining_ms"] = max(0, deadline - self._context.club.now())
        return frame("state", step=0, ack=None, **content)

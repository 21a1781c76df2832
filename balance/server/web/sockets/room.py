"""A room's socket: what each message means, and what answers it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import perf_counter

from starlette.websockets import WebSocket

from balance.engine import Illegal, Malformed, NotYourTurn
from balance.engine.game import Json, Seat
from balance.server.errors import BadToken, Full, NotFound, NotSeated, Stale, Unavailable
from balance.server.rooms import reactions
from balance.server.rooms.audience import Visitor
from balance.server.rooms.room import Room
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.pinging import ping_of
from balance.server.runtime.topics import ADDRESS, notes_of
from balance.server.runtime.workers import HINT
from balance.server.web.games.entry import Browser
from balance.server.web.games.screens import away_screen, reaction, screen_for
from balance.server.web.http import limits
from balance.server.web.http.access import find_room
from balance.server.web.http.identity import language_of
from balance.server.web.render.languages import LANGUAGES, READERS_LANGUAGE
from balance.server.web.render.painter import Painter
from balance.server.web.render.parts import render
from balance.server.web.sockets.base import CLOSE_RESTART, BaseSocket
from balance.server.web.sockets.frames import JsonContent, frame, hint_frame, state_frame
from balance.server.web.sockets.messages import (
    Act,
    EditNotes,
    Hello,
    HintWanted,
    Looking,
    Message,
    React,
)
from balance.server.web.sockets.outbox import Ack


class RoomSocket(BaseSocket):
    def __init__(self, socket: WebSocket) -> None:
        super().__init__(socket)
        reconnect = partial(self._close, CLOSE_RESTART)
        self._visitor = Visitor(None, self.outbox.state_changed, self._refuse, reconnect)
        self._visitor.ping = ping_of(socket.scope)
        self._room: Room | None = None
        self._is_page = False
        self._content: Callable[[Snapshot], Json] = JsonContent()

    async def end(self) -> None:
        if self.said_goodbye:
            self._visitor.heard_at = self._context.clock.now()
        if self._room:
            await self._room.leave(self._visitor)
        del self._visitor, self._content
        await super().end()

    async def _answer(self, message: Message) -> None:
        self._visitor.heard_at = self._context.clock.now()
        if isinstance(message, Act):
            await self._act(message)
        elif isinstance(message, HintWanted):
            await self._hint(message)
        elif isinstance(message, EditNotes):
            await self._edit_notes(message)
        elif isinstance(message, React):
            await self._context.rooms.react(self._entered(), self._visitor, message.phrase)
        elif isinstance(message, Looking):
            self._entered().set_in_view(self._visitor, message.in_view)
            await self._hand_over_reactions()
        elif isinstance(message, Hello):
            await self._hello(message)
        else:
            self._pong(self._room.remaining_ms if self._room else None)

    async def _hello(self, hello: Hello) -> None:
        if self._room:
            raise Malformed("This socket has already said hello.")
        player_id = (await self._identify(hello.token)).id
        if hello.html:
            self._language = LANGUAGES.get(hello.language) or language_of(self._socket)
        code = self._socket.path_params["code"]
        room = await find_room(self._socket, code, player_id)
        self._admit(holder := room.seating.holder(player_id))
        if holder is None:
            if hello.token is not None:
                raise BadToken("That token holds no seat in this room.")
            if hello.away:
                raise NotFound("You have no seat in this room.")
            if not self._client.occupy(limits.WATCHERS, room.id):
                raise Full("This room has all the watchers that it can take.")
            tell = self._context.news_for_watchers.call
            self._visitor.on_change = partial(tell, self.outbox.state_changed)
        elif not self._occupy(limits.SOCKETS_PER_SEAT, (room.id, holder)):
            raise self._turn_away()
        self._is_page = hello.html
        if hello.html:
            painter, language = Painter(), self._language
            self._browser = Browser.of(self._socket)
            screen = away_screen if hello.away else screen_for

            def content(snapshot: Snapshot) -> Json:
                # This runs in the socket's own sending task, so nothing needs putting back.
                READERS_LANGUAGE.set(language)
                changes = painter.changes(screen(snapshot, self._browser))
                return {**changes, "may_react": snapshot.may_react}

            self._content = content
            self._subscribe(ADDRESS, self._follow_address)
            if holder and not hello.away:
                self._subscribe(notes_of(room.id, holder), self._tell_of_notes)
        if hello.reactions:
            self._visitor.on_reaction = self._pass_on_reaction
        if self.close_code is not None:  # It was signed out while the room was being found.
            return
        self._visitor.player_id, self._room, self.greeted = player_id, room, True
        self._visitor.in_view = hello.in_view and not hello.away
        await room.enter(self._visitor)
        await self._hand_over_reactions()

    async def _hand_over_reactions(self) -> None:
        with suppress(Unavailable):  # They wait for the next visit.
            store, room = self._context.store, self._entered()
            for seat, phrase in (await reactions.take_waiting(store, room, self._visitor)).items():
                self._pass_on_reaction(seat, phrase, waited=True)

    async def _act(self, act: Act) -> None:
        room, metrics = self._entered(), self._context.metrics
        self._spend(limits.ACTS)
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
        self._spend(limits.SLOW_WORK)
        hint = await self._context.rooms.workers.run(HINT, room.state.game.hint, seen.view)
        now = room.snapshot(self._visitor)
        if (now.step, now.you) != (seen.step, seen.you):  # A hot-seat cover may have come down.
            raise Stale("The game moved on before the hint was ready.")
        self.outbox.put(hint_frame(hint, wanted.id, seen.step, self._language))

    async def _edit_notes(self, edit: EditNotes) -> None:
        room = self._entered()
        self._spend(limits.NOTES)
        marks = await self._context.rooms.edit_notes(
            room, self._visitor, edit.game, edit.seat, edit.marks
        )
        self.outbox.put(frame("notes", id=edit.id, marks=marks))

    def _follow_address(self, detail: str) -> None:
        """Draws the page again if the address for invitations has changed."""
        if (browser := Browser.of(self._socket)) != self._browser:
            self._browser = browser
            self._visitor.on_change()

    def _tell_of_notes(self, changed_by: str) -> None:
        """Has the page read its notes again, since another of the player's pages changed them."""
        if changed_by != self._visitor.id:
            self.outbox.put(frame("notes", id=None, marks=None))

    def _sign_out(self) -> None:
        self._visitor.player_id = None  # Whatever is still to be sent has no hand in it.
        super()._sign_out()

    def _pass_on_reaction(self, seat: Seat, phrase: str, **extra: object) -> None:
        seen = self._entered().snapshot(self._visitor)
        with self._language.in_use():
            drawn = {"html": render(reaction(seen, seat, phrase))} if self._is_page else {}
        self.outbox.put(frame("reaction", seat=seat, phrase=phrase, **drawn, **extra))

    def _spend(self, limit: limits.Limit) -> None:
        self._client.spend(limit, self._entered().seating.holder(self._visitor.player_id))

    def _entered(self) -> Room:
        if self._room is None:
            raise NotSeated('Say {"type": "hello"} first, with the token of your seat.')
        return self._room

    def _state(self, ack: str | None) -> str:
        snapshot = self._entered().snapshot(self._visitor)
        return state_frame(snapshot, ack, self._content(snapshot))

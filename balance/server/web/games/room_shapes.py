"""The parts of screens that every game shares, and what each may branch on."""

from typing import Protocol

from balance.engine.game import Outcome, Seat
from balance.server.rooms.snapshot import Player, Snapshot
from balance.server.web.games.start_form import PRESETS
from balance.server.web.render.stencils import Part, Text, numbered, stencils, text

Players = tuple[Player, ...]


class RoomShapes(Protocol):
    def inviting(
        self, t: Text, *, shareable: bool, bot_levels: tuple[str, ...], several: bool, creator: bool
    ) -> Part: ...
    def invited(self, t: Text) -> Part: ...
    def gathered(self, t: Text = ..., *, seated: bool, creator: bool) -> Part: ...
    def players(
        self, t: Text, *, players: Players, size: int, you: Seat | None, removable: bool
    ) -> Part: ...
    def ready(self, t: Text, *, players: Players, you: Seat | None) -> Part: ...
    def called(self, t: Text, *, you: Seat | None, first: Seat) -> Part: ...
    def ready_or_forfeit(self, t: Text, *, players: Players, you: Seat | None) -> Part: ...
    def walkover(self, t: Text, *, you: Seat | None, outcome: Outcome, size: int) -> Part: ...
    def cover(
        self, t: Text, *, awaited: Seat, bot: bool, may_leave: bool, stand_ins: tuple[Seat, ...]
    ) -> Part: ...
    def rematch(self, t: Text, *, seated: bool, waiting: bool, named: int) -> Part: ...
    def options(
        self, *, offered: tuple[str, ...], chosen: str | None, helper: bool, changed: bool
    ) -> Part: ...
    def closed(self, t: Text) -> Part: ...
    def away(self, t: Text, *, news: str | None) -> Part: ...
    def reaction(self, t: Text, *, phrase: str, own: bool) -> Part: ...


ROOM_PARTS = stencils(
    RoomShapes, "room", "lobby", "booked", "cover", "shared", preset_options=PRESETS
)


def rematch(room: Snapshot) -> Part:
    others = [player for player in room.players if player.seat != room.you and not player.bot]
    waiting = room.you is not None and room.players[room.you].ready
    named = [player.name for player in others if player.ready != waiting]
    seated = room.seated and not (room.you is not None and room.players[room.you].stand_in)
    return ROOM_PARTS.rematch(
        numbered("name", named), seated=seated, waiting=waiting, named=len(named)
    )


def reaction(room: Snapshot, seat: Seat, phrase: str) -> Part:
    name = next((player.name for player in room.players if player.seat == seat), "")
    return ROOM_PARTS.reaction(text(name=name), phrase=phrase, own=seat == room.you)

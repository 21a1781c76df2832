"""Chooses the game on the projector."""

from collections.abc import Mapping

from balance.engine.duel import View
from balance.server.club.night_view import Featured
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import Board
from balance.server.rooms.room import Room

REVEAL_MS = 10_000
"""How long a finished game stays up, with both hands turned over."""


def feature(
    night: Night, rooms: Mapping[Board, Room], shown: tuple[Featured, Room] | None, now: int
) -> Featured | None:
    """The organiser's board, or else the top one that is under way. `rooms` is in board order."""
    if shown and shown[0].board.round == night.round:
        still = _seen(shown[0].board, shown[1], shown[0].ended_at or now)
        if still.view and still.ended_at and now < still.ended_at + REVEAL_MS:
            return still
    live = [board for board, room in rooms.items() if room.state.status != "over"]
    live.sort(key=lambda it: (it.number != night.featured_board, rooms[it].state.status == "lobby"))
    return _seen(live[0], rooms[live[0]], now) if live else None


def _seen(board: Board, room: Room, ended_at: int) -> Featured:
    watched = room.snapshot()
    view = watched.view if isinstance(watched.view, View) else None
    return Featured(board, view, room.deadline, ended_at if watched.status == "over" else None)

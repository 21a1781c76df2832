"""The offer of another game, at the end of any."""

from balance.server.rooms.snapshot import Snapshot
from balance.server.web.render.stencils import Part, macros, text

_SHARED = macros("room/shared.html")


def rematch(room: Snapshot) -> Part:
    others = [player for player in room.players if player.seat != room.you and not player.bot]
    waiting = room.you is not None and room.players[room.you].ready
    named = [player.name for player in others if player.ready != waiting]
    names = text(**{f"name_{index}": name for index, name in enumerate(named)})
    replaced = room.you is not None and room.players[room.you].stand_in
    return _SHARED.rematch, (room.seated and not replaced, waiting, len(named)), names

"""What a player may do while a game waits for someone else. Each game's table has this region."""

from balance.server.rooms.snapshot import Snapshot
from balance.server.web.games.entry import Browser
from balance.server.web.render.parts import Macros, Part

SHARED = Macros("room/shared.html")


def onward(room: Snapshot, browser: Browser) -> Part:
    """Offers the next game and notifications, in a slow room in which the viewer has moved."""
    if room.pace.is_slow and room.you is not None and room.you not in room.deciding:
        return SHARED.onward(base=browser.site.base, code=room.code)
    return _NOTHING


_NOTHING = SHARED.nothing()

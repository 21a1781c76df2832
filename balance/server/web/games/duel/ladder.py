"""The step from one of the computer's levels to the next."""

from itertools import pairwise

from balance.engine.duel.bots import LEVELS
from balance.server.web.games.duel.perspective import Perspective
from balance.server.web.games.entry import Browser
from balance.server.web.render.parts import Macros, Part

LADDER = Macros("levels.html")
SHARED = Macros("room/shared.html")

_LEVEL_ABOVE = dict(pairwise(LEVELS))


def next_level(duel: Perspective, browser: Browser) -> Part:
    """Offers the level above the one that the viewer has just won against, if there is one.

    The guided game's bot held back, so the next step there is the rematch.
    """
    room = duel.room
    level = room.players[duel.far.seat].bot
    has_won = duel.near.you and duel.view.winner == duel.near.seat
    if not has_won or room.kind.has_coach or level not in _LEVEL_ABOVE:
        return SHARED.nothing()
    return LADDER.next_level(
        level=_LEVEL_ABOVE[level], base=browser.site.base, code=room.code, game_number=room.games
    )

"""Chooses a viewer's screen. The lobby and the hot-seat cover are the same for every game."""

from collections.abc import Callable
from typing import NamedTuple

from balance.server.rooms.snapshot import Snapshot
from balance.server.web.screens import duel
from balance.server.web.screens.parts import Browser, Part, Screen, macros


class GameScreens(NamedTuple):
    table: Callable[[Snapshot, Browser], Screen]
    latest_news: Callable[[Snapshot], Part]
    """What just happened, for a cover."""
    house_rules: Callable[[Snapshot], Part]
    emblem: Part


GAME_SCREENS = {"duel": GameScreens(duel.table, duel.latest_news, duel.house_rules, duel.EMBLEM)}

_LOBBY = macros("room/lobby.html")
_COVER = macros("room/cover.html")


def screen_for(room: Snapshot, browser: Browser) -> Screen:
    game = GAME_SCREENS[room.game]
    if room.status == "lobby":
        return _lobby(room, browser, game)
    if room.status == "playing" and room.seated and room.you is None:
        next_name = room.players[room.deciding[0]].name
        return Screen((_COVER.cover, next_name), {"news": game.latest_news(room)}, {})
    return game.table(room, browser)


def _lobby(room: Snapshot, browser: Browser, game: GameScreens) -> Screen:
    full = len(room.players) == room.size
    regions = {
        "players": (_LOBBY.players, room.players, room.size, room.you),
        "house-rules": game.house_rules(room),
    }
    if not room.seated and not full:
        host, base = room.players[0].name, browser.site.base
        layout: Part = (_LOBBY.invited, room.code, host, browser.name, base)
        regions["emblem"] = game.emblem
    elif not full:
        layout = (_LOBBY.inviting, room.code, browser.site)
    else:
        layout = (_LOBBY.gathered, room.seated)
        regions["emblem"] = game.emblem
        regions["ready"] = (_LOBBY.ready, room.players, room.you)
    return Screen(layout, regions, {})

"""Chooses a viewer's screen. The lobby and the hot-seat cover are the same for every game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from balance.engine.catalog import GAMES
from balance.engine.coop.game import LEVEL
from balance.engine.game import Seat
from balance.server.rooms.events import Booking
from balance.server.rooms.snapshot import Player, Snapshot
from balance.server.web.games.coop import review as coop_review
from balance.server.web.games.coop import screens as coop
from balance.server.web.games.duel import review as duel_review
from balance.server.web.games.duel import screens as duel
from balance.server.web.http.analyses import Analyse
from balance.server.web.render.stencils import Browser, Part, Screen, Text, macros, text
from balance.server.web.render.templating import RULES_PATHS


class GameScreens(NamedTuple):
    title: str
    pitch: Part
    """What the game is, for someone who has been invited."""
    bot_levels: tuple[str, ...]
    """Those that the lobby offers."""
    table: Callable[[Snapshot, Browser], Screen]
    latest_news: Callable[[Snapshot], Part]
    """What just happened, for a cover."""
    house_rules: Callable[[Snapshot], Part]
    emblem: Part
    analyse: Analyse
    review: Callable[[Snapshot, Seat | None, Any], dict[str, Any]]
    """The values for the game's review.html, given its reader and what `analyse` found."""


GAME_SCREENS = {
    "duel": GameScreens(
        "The duel",
        duel.PITCH,
        GAMES["duel"].bot_levels,
        duel.table,
        duel.latest_news,
        duel.house_rules,
        duel.EMBLEM,
        duel_review.analyse,
        duel_review.review,
    ),
    "coop": GameScreens(
        "The Balance",
        coop.PITCH,
        (LEVEL,),
        coop.table,
        coop.latest_news,
        coop.house_rules,
        coop.EMBLEM,
        coop_review.analyse,
        coop_review.review,
    ),
}

_LOBBY = macros("room/lobby.html")
_BOOKED = macros("room/booked.html")
_COVER = macros("room/cover.html")


def screen_for(room: Snapshot, browser: Browser) -> Screen:
    game = GAME_SCREENS[room.game]
    if room.booking and room.view is None:
        return _booked(room, room.booking, browser, game)
    if room.status == "lobby":
        return _lobby(room, browser, game)
    if room.status == "playing" and room.seated and room.you is None:
        return _cover(room, game)
    return game.table(room, browser)


def _cover(room: Snapshot, game: GameScreens) -> Screen:
    awaited = room.players[room.deciding[0]]
    people = sum(not player.bot for player in room.players)
    may_leave = GAMES[room.game].stand_in_level is not None and people > 1
    shape = awaited.bot is not None, may_leave
    filling = text(name=awaited.name, seat=awaited.seat)
    return Screen((_COVER.cover, shape, filling), {"news": game.latest_news(room)})


def _roll(room: Snapshot) -> tuple[tuple[Player, ...], Text]:
    """The players as a shape, and their names as its text."""
    names = text(**{f"name_{player.seat}": player.name for player in room.players})
    return tuple(player._replace(name="") for player in room.players), names


def _booked(room: Snapshot, booking: Booking, browser: Browser, game: GameScreens) -> Screen:
    players, names = _roll(room)
    filling = text(names, title=booking.title, base=browser.site.base)
    if room.walkover:
        shape = room.you, room.walkover, room.size
        return Screen((_BOOKED.walkover, shape, filling), {"emblem": game.emblem})
    regions: dict[str, Part] = {
        "players": (_LOBBY.players, (players, room.size, room.you, False), names),
        "house-rules": game.house_rules(room),
        "ready": (_BOOKED.ready, (players, room.you), names),
        "emblem": game.emblem,
    }
    return Screen((_BOOKED.called, (room.you, booking.first), filling), regions)


def _lobby(room: Snapshot, browser: Browser, game: GameScreens) -> Screen:
    site, code = browser.site, room.code
    players, names = _roll(room)
    regions: dict[str, Part] = {
        "players": (_LOBBY.players, (players, room.size, room.you, True), names),
        "house-rules": game.house_rules(room),
    }
    layout: Part
    if len(players) == room.size:
        layout = _LOBBY.gathered, (room.seated,), text()
        regions |= {"emblem": game.emblem, "ready": (_LOBBY.ready, (players, room.you), names)}
    elif room.seated:
        halves = text(code_start=code[:3], code_end=code[3:])
        where = text(halves, code=code, base=site.base, link=site.invite(code))
        levels = game.bot_levels if room.you == 0 else ()
        layout = _LOBBY.inviting, (site.shareable, levels, room.size > 2), where
    else:
        host = room.players[0].name
        rules = f"{site.base}{RULES_PATHS[room.game]}?room={code}"
        layout = _LOBBY.invited, (), text(rules=rules, host=host, name=browser.name)
        regions |= {"emblem": game.emblem, "pitch": game.pitch}
    return Screen(layout, regions)

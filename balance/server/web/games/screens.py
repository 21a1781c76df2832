"""Chooses a viewer's screen. The lobby and the hot-seat cover are the same for every game."""

from balance.engine.catalog import GAMES
from balance.server.rooms.events import Booking
from balance.server.rooms.snapshot import Player, Snapshot
from balance.server.web.games.entry import Browser, WebGame
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.games.room_shapes import ROOM_PARTS
from balance.server.web.render.painter import Screen
from balance.server.web.render.stencils import Part, Text, text


def screen_for(room: Snapshot, browser: Browser) -> Screen:
    game = WEB_GAMES[room.game]
    if room.booking and room.view is None:
        return _booked(room, room.booking, browser, game)
    if room.status == "lobby":
        return _lobby(room, browser, game)
    if room.status == "playing" and room.seated and room.you is None:
        return _cover(room, game)
    return game.table(room, browser)


def _cover(room: Snapshot, game: WebGame) -> Screen:
    awaited = room.players[room.deciding[0]]
    people = sum(not player.bot for player in room.players)
    may_leave = GAMES[room.game].stand_in_level is not None and people > 1
    t = text(name=awaited.name, seat=awaited.seat)
    layout = ROOM_PARTS.cover(t, bot=awaited.bot is not None, may_leave=may_leave)
    return Screen(layout, {"news": game.latest_news(room)})


def _seats(room: Snapshot, game: WebGame) -> tuple[tuple[Player, ...], Text, dict[str, Part]]:
    """The players as a shape, their names as its text, and the regions that list them."""
    names = text(**{f"name_{player.seat}": player.name for player in room.players})
    players = tuple(player._replace(name="") for player in room.players)
    listed = ROOM_PARTS.players(
        names, players=players, size=room.size, you=room.you, removable=room.booking is None
    )
    return players, names, {"players": listed, "house-rules": game.house_rules(room)}


def _booked(room: Snapshot, booking: Booking, browser: Browser, game: WebGame) -> Screen:
    players, names, regions = _seats(room, game)
    t = text(names, title=booking.title, base=browser.site.base)
    if room.walkover:
        layout = ROOM_PARTS.walkover(t, you=room.you, outcome=room.walkover, size=room.size)
        return Screen(layout, {"emblem": game.emblem})
    ready = ROOM_PARTS.ready_or_forfeit(names, players=players, you=room.you)
    regions |= {"emblem": game.emblem, "ready": ready}
    return Screen(ROOM_PARTS.called(t, you=room.you, first=booking.first), regions)


def _lobby(room: Snapshot, browser: Browser, game: WebGame) -> Screen:
    site, code = browser.site, room.code
    players, names, regions = _seats(room, game)
    if len(players) == room.size:
        layout = ROOM_PARTS.gathered(seated=room.seated)
        ready = ROOM_PARTS.ready(names, players=players, you=room.you)
        regions |= {"emblem": game.emblem, "ready": ready}
    elif room.seated:
        layout = ROOM_PARTS.inviting(
            text(code_start=code[:3], code_end=code[3:], base=site.base, link=site.invite(code)),
            shareable=site.shareable,
            bot_levels=game.bot_levels if room.you == 0 else (),
            several=room.size > 2,
        )
    else:
        rules = f"{site.base}{game.path}/rules?room={code}"
        layout = ROOM_PARTS.invited(text(rules=rules, host=room.players[0].name, name=browser.name))
        regions |= {"emblem": game.emblem, "pitch": game.pitch}
    return Screen(layout, regions)

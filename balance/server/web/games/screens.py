"""Chooses a viewer's screen. The lobby and the hot-seat cover are the same for every game."""

from balance.engine.catalog import GAMES
from balance.server.rooms.events import Booking
from balance.server.rooms.snapshot import Player, Snapshot
from balance.server.rooms.state import CREATOR
from balance.server.web.games.entry import Browser, WebGame
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.games.room_shapes import ROOM_PARTS, rematch
from balance.server.web.games.start_form import PRESETS
from balance.server.web.render.painter import Screen
from balance.server.web.render.stencils import Part, Text, numbered, text


def screen_for(room: Snapshot, browser: Browser) -> Screen:
    game = WEB_GAMES[room.game]
    if room.closed:
        return Screen(ROOM_PARTS.closed(text(base=browser.site.base)), {})
    if room.booking and room.view is None:
        return _booked(room, room.booking, browser, game)
    if room.status == "lobby":
        return _lobby(room, browser, game)
    if room.status == "playing" and room.seated and room.you is None:
        return _cover(room, game)
    screen = game.table(room, browser)
    if room.status == "over" and not room.booking and room.size > 1:
        next_game = {"rematch": rematch(room), **_house_rules(room, game)}
        return screen._replace(regions={**screen.regions, **next_game})
    return screen


def away_screen(room: Snapshot, browser: Browser) -> Screen:
    """For a player reading the rules or a review, to call them back when they are wanted."""
    news, asking = None, [p.name for p in room.players if p.ready and not p.bot]
    if room.you in room.deciding and room.size > 1:
        news = "turn"
    elif (
        asking
        and room.you is not None
        and not any(p.ready and p.seat == room.you for p in room.players)
    ):
        news = "rematch" if room.status == "over" else "ready"
    t = text(name=asking[0] if asking else "", link=f"{browser.site.base}/r/{room.code}")
    return Screen(ROOM_PARTS.away(t, news=None if room.closed else news), {})


def _house_rules(room: Snapshot, game: WebGame) -> dict[str, Part]:
    """Everyone reads them, and the creator can change them."""
    creator = room.you == CREATOR or (room.hot_seat and room.seated)
    offered = game.timers if creator and not room.booking else ()
    # A game ignores the options that it does not have.
    fitting = [
        n for n in offered if all(room.options.get(k, v) == v for k, v in PRESETS[n].items())
    ]
    options = ROOM_PARTS.options(
        offered=offered,
        chosen=fitting[-1] if fitting else None,
        helper=room.options.get("helper", False),
        changed=room.options_changed,
    )
    return {"house-rules": game.house_rules(room), "options": options}


def _cover(room: Snapshot, game: WebGame) -> Screen:
    awaited = room.players[room.deciding[0]]
    people = sum(not player.bot for player in room.players)
    may_leave = GAMES[room.game].stand_in_level is not None and people > 1
    layout = ROOM_PARTS.cover(
        text(numbered("name", [player.name for player in room.players]), name=awaited.name),
        awaited=awaited.seat,
        bot=awaited.bot is not None,
        may_leave=may_leave,
        stand_ins=tuple(player.seat for player in room.players if player.stand_in),
    )
    return Screen(layout, {"news": game.latest_news(room)})


def _seats(room: Snapshot, game: WebGame) -> tuple[tuple[Player, ...], Text, dict[str, Part]]:
    """The players as a shape, their names as its text, and the regions that list them."""
    names = text(**{f"name_{player.seat}": player.name for player in room.players})
    players = tuple(player._replace(name="") for player in room.players)
    listed = ROOM_PARTS.players(
        names, players=players, size=room.size, you=room.you, removable=room.booking is None
    )
    return players, names, {"players": listed, **_house_rules(room, game)}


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
        layout = ROOM_PARTS.gathered(seated=room.seated, creator=room.you == CREATOR)
        ready = ROOM_PARTS.ready(names, players=players, you=room.you)
        regions |= {"emblem": game.emblem, "ready": ready}
    elif room.seated:
        layout = ROOM_PARTS.inviting(
            text(code_start=code[:3], code_end=code[3:], base=site.base, link=site.invite(code)),
            shareable=site.shareable,
            bot_levels=game.bot_levels if room.you == CREATOR else (),
            several=room.size > 2,
            creator=room.you == CREATOR,
        )
    else:
        rules = f"{site.base}{game.path}/rules?room={code}"
        layout = ROOM_PARTS.invited(text(rules=rules, host=room.players[0].name, name=browser.name))
        regions |= {"emblem": game.emblem, "pitch": game.pitch}
    return Screen(layout, regions)

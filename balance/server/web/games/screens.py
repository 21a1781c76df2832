"""Chooses a viewer's screen. The lobby and the hot-seat cover are the same for every game."""

from balance.engine.catalog import GAMES
from balance.engine.game import Outcome, Seat
from balance.server.rooms.events import Booking
from balance.server.rooms.kinds import Booked
from balance.server.rooms.phases import Closed, Walkover
from balance.server.rooms.snapshot import Player, ShownLobby, ShownOver, Snapshot
from balance.server.rooms.state import CHALLENGED, CREATOR
from balance.server.web.games.entry import Browser, WebGame
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.games.start_form import PRESETS, Timers
from balance.server.web.render.painter import Screen
from balance.server.web.render.parts import Macros, Part

BOOKED = Macros("room/booked.html")
COVER = Macros("room/cover.html")
LOBBY = Macros("room/lobby.html")
SHARED = Macros("room/shared.html")


def screen_for(room: Snapshot, browser: Browser) -> Screen:
    """Makes the screen that the room's viewer sees now."""
    game = WEB_GAMES[room.game]
    if isinstance(room.phase, Closed):
        declined_by = room.players[CHALLENGED].name if room.phase.declined else None
        return Screen(LOBBY.closed(declined_by=declined_by, base=browser.site.base), {})
    if isinstance(room.phase, Walkover):
        return _walkover(room, room.phase.outcome, browser, game)
    if room.status == "lobby" and isinstance(room.kind, Booked):
        return _called(room, room.kind.booking, browser, game)
    if room.early_view and (setup := game.early_setup(room)):
        return setup
    if room.status == "lobby" and _gets_ready_unasked(room):
        return Screen(LOBBY.entering(), {"emblem": game.emblem})
    if room.status == "lobby":
        return _lobby(room, browser, game)
    if room.status == "playing" and room.seated and room.you is None:
        return _cover(room, game)
    screen = game.table(room, browser)
    if room.status == "over" and not room.kind.belongs_to_club and room.size > 1:
        next_game = {"rematch": _rematch(room, browser), **_house_rules(room, browser, game)}
        return screen._replace(regions={**screen.regions, **next_game})
    return screen


def away_screen(room: Snapshot, browser: Browser) -> Screen:
    """Makes the banner that calls a player back from the rules or a review."""
    asking = [player.name for player in room.players if player.ready and not player.bot]
    you_are_ready = any(player.ready and player.seat == room.you for player in room.players)
    news = None
    if room.you in room.deciding and room.size > 1:
        news = "turn"
    elif asking and room.you is not None and not you_are_ready:
        news = "rematch" if room.status == "over" else "ready"
    elif room.must_agree_again:
        news = "offer_dropped" if room.status == "over" else "ready_dropped"
    banner = SHARED.away(
        news=None if room.is_closed else news,
        name=asking[0] if asking else "",
        link=f"{browser.site.base}/r/{room.code}",
    )
    return Screen(banner, {})


def reaction(room: Snapshot, seat: Seat, phrase: str) -> Part:
    """Shows what a seat has just said."""
    name = next((player.name for player in room.players if player.seat == seat), "")
    return SHARED.reaction(name=name, phrase=phrase, own=seat == room.you)


def _gets_ready_unasked(room: Snapshot) -> bool:
    """Tells whether the page says `ready` for its player: in a slow room, on their own terms."""
    if room.you is None or not room.pace.is_slow or _own_player(room).ready:
        return False
    has_changed = isinstance(room.phase, ShownLobby) and room.phase.options_changed
    must_agree = room.kind.is_challenge or (has_changed and len(room.players) == room.size)
    return room.you == CREATOR or not must_agree


def _own_player(room: Snapshot) -> Player:
    return next(player for player in room.players if player.seat == room.you)


def _rematch(room: Snapshot, browser: Browser) -> Part:
    own = None if room.you is None else room.players[room.you]
    others = [player for player in room.players if player.seat != room.you and not player.bot]
    waiting = own is not None and own.ready
    return SHARED.rematch(
        seated=room.seated and not (own and own.stand_in),
        waiting=waiting,
        dropped=room.must_agree_again,
        names=tuple(player.name for player in others if player.ready != waiting),
        slow=room.pace.is_slow,
        base=browser.site.base,
    )


def _house_rules(room: Snapshot, browser: Browser, game: WebGame) -> dict[str, Part]:
    """Makes the regions in which everyone reads the rules, and the creator can change them."""
    may_change = room.speaks_for(CREATOR) and not room.kind.belongs_to_club
    offered = game.timers if may_change else ()
    with_friends = not room.kind.shares_screen and sum(not p.bot for p in room.players) > 1
    if offered and browser.site.lasts and (with_friends or len(room.players) < room.size):
        offered += ("slow",)
    fitting = [name for name in offered if _fits_preset(room, name)]
    chosen = fitting[-1] if fitting else None
    # The show's rules take the helper away, so leaving them brings it back.
    restored = {"helper": True} if chosen == "show" else {}
    options = SHARED.options(
        offered=tuple((name, tuple((restored | PRESETS[name]).items())) for name in offered),
        chosen=chosen,
        helper=room.options.get("helper", False),
        changed=isinstance(room.phase, ShownLobby | ShownOver) and room.phase.options_changed,
        head_start=_head_start_choice(room) if game.has_head_start else None,
    )
    return {"house-rules": game.house_rules(room), "options": options}


def _head_start_choice(room: Snapshot) -> tuple[Seat | None, tuple[str, ...]]:
    """Gives the seat that has the head start, and on one screen, the names to choose between."""
    names = tuple(player.name for player in room.players) if room.kind.shares_screen else ()
    return room.options.get("head_start"), names


def _fits_preset(room: Snapshot, name: Timers) -> bool:
    # A game ignores the options that it does not have.
    return all(room.options.get(option, value) == value for option, value in PRESETS[name].items())


def _cover(room: Snapshot, game: WebGame) -> Screen:
    awaited = room.players[room.deciding[0]]
    people = sum(not player.bot for player in room.players)
    layout = COVER.cover(
        awaited_seat=awaited.seat,
        awaited_name=awaited.name,
        bot=awaited.bot is not None,
        may_leave=GAMES[room.game].stand_in_level is not None and people > 1,
        absent=tuple((player.seat, player.name) for player in room.players if player.stand_in),
    )
    return Screen(layout, {"news": game.latest_news(room)})


def _seat_regions(room: Snapshot, browser: Browser, game: WebGame) -> dict[str, Part]:
    players = LOBBY.players(
        players=room.players,
        size=room.size,
        you=room.you,
        removable=not room.kind.keeps_seats,
        slow=room.pace.is_slow,
    )
    return {"players": players, **_house_rules(room, browser, game)}


def _walkover(room: Snapshot, outcome: Outcome, browser: Browser, game: WebGame) -> Screen:
    losers = [player for player in room.players if player.seat not in outcome.winners]
    layout = BOOKED.walkover(
        winners=tuple(room.players[seat].name for seat in outcome.winners),
        other_losers=tuple(player.name for player in losers if player.seat != room.you),
        you_won=room.you in outcome.winners,
        seated=room.you is not None,
        reason=outcome.reason,
        base=browser.site.base,
    )
    return Screen(layout, {"emblem": game.emblem})


def _called(room: Snapshot, booking: Booking, browser: Browser, game: WebGame) -> Screen:
    """Makes the lobby of a club game, which calls its players to get ready."""
    ready = BOOKED.ready_or_forfeit(players=room.players, you=room.you)
    layout = BOOKED.called(
        title=booking.title,
        starter=room.players[booking.first].name,
        you_start=room.you == booking.first,
    )
    return Screen(
        layout, _seat_regions(room, browser, game) | {"emblem": game.emblem, "ready": ready}
    )


def _lobby(room: Snapshot, browser: Browser, game: WebGame) -> Screen:
    site, creator = browser.site, room.you == CREATOR
    regions = _seat_regions(room, browser, game)
    if len(room.players) == room.size:
        layout = LOBBY.gathered(seated=room.seated, creator=creator)
        if room.kind.is_challenge and room.seated:
            rival = room.players[CHALLENGED if creator else CREATOR]
            layout = LOBBY.challenge(rival=rival.name, creator=creator)
        ready = LOBBY.ready(
            players=room.players,
            you=room.you,
            dropped=room.must_agree_again,
            slow=room.pace.is_slow,
            base=site.base,
        )
        regions |= {"emblem": game.emblem, "ready": ready}
    elif room.seated:
        layout = LOBBY.inviting(
            site=site,
            code=room.code,
            bot_levels=game.bot_levels if creator else (),
            several=room.size > 2,
            owner=browser.is_owner,
            creator=creator,
            slow=room.pace.is_slow,
        )
    else:
        rules = f"{site.base}{game.path}/rules?room={room.code}"
        layout = LOBBY.invited(
            host=room.players[0].name,
            own_name=browser.name,
            rules_link=rules,
            slow=room.pace.is_slow,
        )
        regions |= {"emblem": game.emblem, "pitch": game.pitch}
    return Screen(layout, regions)

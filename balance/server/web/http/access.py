"""Who may find a room or a night, see the club, organise it, and share the server."""

from starlette.requests import HTTPConnection

from balance.engine.messages import gettext
from balance.server.club.night_view import NightView
from balance.server.errors import Forbidden, NotFound
from balance.server.identity.codes import read_code
from balance.server.rooms.room import Room
from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import organiser_hash
from balance.server.web.http.identity import player_of

MEMBERS_ONLY = gettext(
    "This club's pages and games are for its members. To join, scan the QR code at a club night. "
    "If you are a member on another device, tap “Played here before?” on the home page."
)


def is_organiser(connection: HTTPConnection) -> bool:
    return organiser_hash(connection) in context_of(connection).club.cache.organiser_keys


def is_owner(connection: HTTPConnection) -> bool:
    """Tells whether the double click on the server's own computer signed this device in."""
    return organiser_hash(connection) in context_of(connection).club.cache.owners_keys


def club_holder(connection: HTTPConnection) -> str | None:
    """Returns what the club knows this visitor by, if they are a member or an organiser."""
    if is_organiser(connection):
        return organiser_hash(connection)
    player_id = player_of(connection).id
    return player_id if player_id in context_of(connection).club.cache.member_players else None


def may_see_club(connection: HTTPConnection) -> bool:
    members_only = context_of(connection).club.cache.header.members_only
    return not members_only or club_holder(connection) is not None


def check_may_see_club(connection: HTTPConnection) -> None:
    if not may_see_club(connection):
        raise Forbidden(MEMBERS_ONLY)


def as_seen_by(connection: HTTPConnection, view: NightView) -> NightView:
    """Returns the night with only the names that this device may see, if the club is open to it."""
    return view if club_holder(connection) else view.for_strangers


async def find_room(connection: HTTPConnection, typed: str, player_id: str | None = None) -> Room:
    """Finds the room with the typed code, and refuses if this device may not see it.

    Past the limit of wrong codes, a device finds only the rooms where it has a seat.
    """
    context = context_of(connection)
    try:
        room = await context.rooms.find(typed)
    except NotFound:
        if code := read_code(typed):
            context.client(connection).try_code(code, right=False)
        raise
    if not room.seating.holder(player_id):
        context.client(connection).try_code(room.code, right=True)
        if room.state.kind.belongs_to_club and not club_holder(connection):
            check_may_see_club(connection)
            _check_players_are_public(room, context.club.cache.view)
    return room


def _check_players_are_public(room: Room, view: NightView | None) -> None:
    """Refuses a club game that has not begun, unless all its players have played before.

    Such a game may name someone who has only checked in.
    """
    if room.state.games_started:
        return
    if view:
        for board in view.night.boards.values():
            if board.room_code == room.code and view.have_played.issuperset(board.players):
                return
    raise Forbidden("This club game has not begun, so only the club's members can see it.")


def night_by_code(connection: HTTPConnection, typed: str) -> NightView:
    """Returns tonight's night if the typed code is its own, or raises `NotFound`.

    A night's code lets people check in, so guesses at it are limited like those at a room's.
    """
    context, code = context_of(connection), read_code(typed)
    view = context.club.cache.view
    if view and view.night.code == code:
        if not club_holder(connection):
            context.client(connection).try_code(code, right=True)
        return view
    if code:
        context.client(connection).try_code(code, right=False)
    raise NotFound("That is not the code of tonight's club night. Scan the one on the screen.")

"""An organiser's second thoughts on a night that has ended: reopening it, or deleting it."""

from collections.abc import Container

from sqlalchemy import Connection

from balance.engine import Illegal
from balance.engine.messages import gettext
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MemberId
from balance.server.club.storage.members import Member, roster
from balance.server.club.storage.night_rows import (
    delete_night,
    editing_night,
    latest_night_id,
    load_night,
)
from balance.server.club.storage.ratings import forget_night
from balance.server.club.storage.seasons import season_of_night
from balance.server.errors import Stale
from balance.server.store.club_schema import club, members
from balance.server.store.schema import rooms


def may_return(connection: Connection, night: Night) -> list[Member]:
    """Lists those who withdrew from the night, and are still in the club."""
    withdrawn = [member for member, entry in night.entries.items() if entry.status == "withdrawn"]
    return roster(connection, members.c.id.in_(withdrawn), ~members.c.removed)


def why_not_reopen(connection: Connection, night: Night) -> str | None:
    """Gives the reason, if a night that has ended cannot go on."""
    if latest_night_id(connection) != night.id:
        return gettext("A later night has been opened, so this one cannot go on.")
    if season_of_night(connection, night.id).last_night:
        return gettext("Its season has been closed. Open the season again first.")
    if not night.has_games_left(member.id for member in may_return(connection, night)):
        return gettext("Every game of this night has been played. You can still change a result.")
    return None


def reopen(connection: Connection, night_id: int, returning: Container[MemberId], now: int) -> None:
    with editing_night(connection, night_id) as night:
        if night.status == "final" and (reason := why_not_reopen(connection, night)):
            raise Illegal(reason)
        night.reopen([it.id for it in may_return(connection, night) if it.id in returning], now)


def check_deletable(night: Night) -> None:
    if night.status != "final":
        raise Illegal("This night is still on. Finish it before you delete it.")


def delete(connection: Connection, night_id: int, code: str) -> list[str]:
    """Deletes a night with its games and ratings, and returns the codes of its rooms.

    The next night may be given its number, so `code` says which one the organiser was shown.
    """
    night = load_night(connection, night_id)
    if night.code != code:
        raise Stale("This is not the night that you were shown. Nothing was deleted.")
    check_deletable(night)
    forget_night(connection, night_id)
    delete_night(connection, night)
    room_codes = [board.room_code for board in night.boards.values() if board.room_code]
    connection.execute(rooms.delete().where(rooms.c.code.in_(room_codes)))
    signed_up = members.c.signed_up_night == night_id
    connection.execute(members.update().where(signed_up).values(signed_up_night=None))
    connection.execute(club.update().values(seats_version=club.c.seats_version + 1))
    return room_codes

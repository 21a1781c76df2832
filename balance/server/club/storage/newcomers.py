"""Those who made themselves members at a night's check-in, and have not played: perhaps fakes."""

from collections.abc import Container
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Mark
from balance.server.club.rules.standings import player_rounds
from balance.server.club.rules.striking_off import strike_off
from balance.server.club.storage.members import update_seats
from balance.server.club.storage.night_rows import editing_night
from balance.server.club.storage.played import HAS_PLAYED
from balance.server.errors import Full
from balance.server.store import erasures, links
from balance.server.store.club_schema import boards, claims, entries, members
from balance.server.store.schema import rooms

MOST_SIGN_UPS = 500
"""At one night. Names that check in and withdraw could otherwise fill the roster."""


class Newcomer(NamedTuple):
    id: MemberId
    name: str
    won_by_forfeit: bool
    """And never lost by one, so they were probably in the hall and kept waiting."""


def note_sign_up(connection: Connection, night_id: int, member_id: MemberId) -> None:
    """Marks a member as one whom no organiser added."""
    at_this_night = members.c.signed_up_night == night_id
    so_far = connection.execute(select(func.count()).where(at_this_night)).scalar_one()
    if so_far >= MOST_SIGN_UPS:
        raise Full(
            "Check-in has taken %(most)d new members tonight, and takes no more. "
            "Ask the organiser.",
            most=MOST_SIGN_UPS,
        )
    connection.execute(
        members.update().where(members.c.id == member_id).values(signed_up_night=night_id)
    )


def unplayed_newcomers(connection: Connection, night: Night) -> list[Newcomer]:
    """In the order in which they came. Not those who are in a game, or came to another night."""
    came_again = exists().where(entries.c.member_id == members.c.id, entries.c.night_id != night.id)
    query = select(members.c.id, members.c.name).where(
        members.c.signed_up_night == night.id, members.c.name.is_not(None), ~HAS_PLAYED, ~came_again
    )
    found = connection.execute(query.order_by(members.c.id)).all()
    if not found:
        return []
    playing, rounds = _in_a_game(connection, night), player_rounds(night)

    def won_by_forfeit(member: MemberId) -> bool:
        marks = {each.mark for each in rounds.get(member, ())}
        return Mark.FORFEIT_WIN in marks and Mark.FORFEITED not in marks

    return [Newcomer(it.id, it.name, won_by_forfeit(it.id)) for it in found if it.id not in playing]


def remove_newcomers(
    connection: Connection, night_id: int, chosen: Container[MemberId], now: int
) -> None:
    """Removes those of the chosen who are still new, and still have not played."""
    with editing_night(connection, night_id) as night:
        gone = {each.id for each in unplayed_newcomers(connection, night) if each.id in chosen}
        if not gone:
            return
        strike_off(night, gone, now)
    theirs = members.c.id.in_(gone)
    by_their_players = claims.c.player_id.in_(select(members.c.player_id).where(theirs))
    connection.execute(claims.delete().where(claims.c.member_id.in_(gone) | by_their_players))
    erasures.record_members(connection, gone)  # So that no restore brings them back.
    links.drop(connection, "member", list(connection.scalars(select(members.c.uid).where(theirs))))
    blank = dict.fromkeys(("name", "player_id", "signed_up_night"))
    connection.execute(members.update().where(theirs).values(removed=True, **blank))
    update_seats(connection, gone, name=None, player_id=None)


def _in_a_game(connection: Connection, night: Night) -> set[MemberId]:
    """Those whose game may have begun: it has real cards, or its room has left the lobby."""
    waiting = select(rooms.c.code).join(boards, boards.c.room_code == rooms.c.code)
    waiting = waiting.where(boards.c.night_id == night.id, rooms.c.status == "lobby")
    not_begun = set(connection.scalars(waiting))
    begun = (board for board in night.unfinished if board.room_code not in not_begun)
    return {member for board in begun for member in board.players}

"""Challenges between players who have played each other, and blocks against them."""

from sqlalchemy import Connection, exists, select

from balance.server.errors import Forbidden, Full
from balance.server.rooms.state import CREATOR
from balance.server.store import own_games
from balance.server.store.rivalries import Rivalry
from balance.server.store.schema import blocks, players, rooms, seats

MOST_WAITING = 10
"""Challenges whose game has not begun that one player may have sent, and may have been sent."""


def has_blocked(connection: Connection, player_id: str, other_id: str) -> bool:
    found = exists().where(blocks.c.player_id == player_id, blocks.c.blocked_id == other_id)
    return bool(connection.scalar(select(found)))


def set_blocked(connection: Connection, player_id: str, other_id: str, blocked: bool) -> None:
    pair = blocks.c.player_id == player_id, blocks.c.blocked_id == other_id
    connection.execute(blocks.delete().where(*pair))
    if blocked:
        connection.execute(blocks.insert().values((player_id, other_id)))


def waiting_challenges(connection: Connection, player_id: str) -> dict[str, int]:
    """Finds the codes of a player's challenges that have not begun, with their seat in each."""
    query = select(rooms.c.code, seats.c.seat).join_from(seats, rooms)
    waiting = seats.c.player_id == player_id, rooms.c.is_challenge, rooms.c.status == "lobby"
    return {row.code: row.seat for row in connection.execute(query.where(*waiting))}


def challenge_between(connection: Connection, player_id: str, other_id: str) -> str | None:
    """Finds the code of the challenge that waits between two players, whoever sent it."""
    ours, theirs = (waiting_challenges(connection, each) for each in (player_id, other_id))
    return min(ours.keys() & theirs.keys(), default=None)


def check_may_challenge(connection: Connection, player_id: str, rival: Rivalry) -> None:
    assert rival.player_id
    if has_blocked(connection, rival.player_id, player_id):
        raise Forbidden("%(name)s is not taking challenges from you.", name=rival.name)
    sent = [seat == CREATOR for seat in waiting_challenges(connection, player_id).values()]
    if sum(sent) >= MOST_WAITING:
        raise Full(
            "You have %(most)s challenges waiting, which is the most. Close one of them first.",
            most=MOST_WAITING,
        )
    got = [seat != CREATOR for seat in waiting_challenges(connection, rival.player_id).values()]
    if sum(got) >= MOST_WAITING:
        raise Full(
            "%(name)s has %(most)s challenges waiting, which is the most. Try again later.",
            name=rival.name,
            most=MOST_WAITING,
        )


def name_to_seat(connection: Connection, player_id: str, rival: Rivalry) -> str:
    """Returns the rival's present name, unless the player last met them only as a member."""
    latest = own_games.finished_games(connection, player_id, 1, against=rival.player_id).rows[0]
    present = connection.scalar(select(players.c.name).where(players.c.id == rival.player_id))
    return str(present) if present and not latest.room.clubs else rival.name


def present_id(connection: Connection, player_id: str) -> str:
    """Follows a merge, for a page that was opened before it."""
    merged_into = connection.scalar(select(players.c.merged_into).where(players.c.id == player_id))
    return merged_into or player_id

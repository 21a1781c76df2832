"""Challenges between players who have played each other, and blocks against them."""

from contextlib import suppress

from sqlalchemy import Connection, exists, select

from balance.engine import Illegal
from balance.server.errors import Forbidden, Full, NotFound
from balance.server.identity.tokens import new_token
from balance.server.rooms.audience import Visitor
from balance.server.rooms.registry import Rooms
from balance.server.rooms.room import Room
from balance.server.rooms.state import CREATOR
from balance.server.store.rivalries import Rivalry
from balance.server.store.schema import blocks, rooms, seats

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


async def accept(room: Room, player_id: str) -> None:
    """Says that the player is ready, unless the challenge is no longer waiting."""
    if room.state.kind.is_challenge and room.state.status == "lobby":
        await _act(room, player_id, "ready")


async def call_off(all_rooms: Rooms, code: str, player_id: str) -> None:
    """Declines a challenge, or closes the player's own, unless it is no longer waiting."""
    with suppress(NotFound):
        room = await all_rooms.find(code)
        if room.state.kind.is_challenge:
            is_own = room.seating.seat_of(player_id) == CREATOR
            await _act(room, player_id, "close" if is_own else "decline")


async def _act(room: Room, player_id: str, action: str) -> None:
    with suppress(Illegal):  # The room has moved on, and its page shows how.
        await room.act(Visitor(player_id), new_token(), None, {"type": action})

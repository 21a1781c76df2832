"""A seat's private notes: short marks by key, whose meaning is left to the game's page."""

from collections.abc import Mapping

from sqlalchemy import Connection, select

from balance.server.errors import TooLarge
from balance.server.store.schema import notes

MOST_MARKS = 100


def edit(
    room_id: int, seat: int, game: int, changes: Mapping[str, str], connection: Connection
) -> dict[str, str]:
    """Returns all the marks. An empty one erases its key.

    Other keys are left alone, so that two tabs undo nothing of each other's.
    """
    own = notes.c.room_id == room_id, notes.c.seat == seat
    if changes:
        replaced = notes.c.key.in_(changes) | (notes.c.game != game)
        connection.execute(notes.delete().where(*own, replaced))
    if added := [{"key": key, "mark": mark} for key, mark in changes.items() if mark]:
        connection.execute(notes.insert().values(room_id=room_id, seat=seat, game=game), added)
    rows = connection.execute(select(notes).where(*own, notes.c.game == game)).all()
    if len(rows) > MOST_MARKS:
        raise TooLarge("Notes may have at most %(most)s marks.", most=MOST_MARKS)
    return {row.key: row.mark for row in rows}

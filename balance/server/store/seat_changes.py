"""Changes many rooms' seats at once, from outside those rooms."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from balance.server.store.own_games import IS_CLUBS
from balance.server.store.schema import rooms, seats
from balance.server.store.statements import announce


def change_casual(
    connection: Connection, which: ColumnElement[bool], values: dict[str, Any]
) -> list[str]:
    """Changes these seats, and returns their rooms' codes. A club's seats follow its members."""
    casual = select(rooms.c.code).where(rooms.c.id == seats.c.room_id, ~IS_CLUBS)
    codes = list(connection.scalars(casual.where(which).distinct()))
    connection.execute(seats.update().where(which, casual.exists()).values(values))
    announce(connection, codes)
    return codes

"""Changes to every casual seat of one browser. Each returns the codes of the rooms it changed."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Text, cast, exists, select

from balance.server.store.given_names import ERASED_KEY
from balance.server.store.own_games import IS_CLUBS
from balance.server.store.schema import device_links, rooms, seats
from balance.server.store.statements import announce


def offer_link(
    connection: Connection, token_hash: str, link_hash: str, now: int, until: int
) -> None:
    """A browser has one link at a time, so a new one cancels the last."""
    old = (device_links.c.token_hash == token_hash) | (device_links.c.expires_at <= now)
    connection.execute(device_links.delete().where(old))
    connection.execute(device_links.insert().values((token_hash, link_hash, until)))


def owner_of_link(connection: Connection, link_hash: str, now: int) -> str | None:
    live = device_links.c.link_hash == link_hash, device_links.c.expires_at > now
    owner: str | None = connection.scalar(select(device_links.c.token_hash).where(*live))
    return owner


def drop_link(connection: Connection, token_hash: str) -> None:
    connection.execute(device_links.delete().where(device_links.c.token_hash == token_hash))


def move_seats(old: str, new: str, connection: Connection) -> list[str]:
    """Not in a room where the two played each other: one browser would see both hands."""
    other = seats.alias()
    shared = exists().where(other.c.room_id == seats.c.room_id, other.c.token_hash == new)
    values = {"token_hash": new, "link_hash": None, "link_expires_at": None}
    return _change(connection, (seats.c.token_hash == old) & ~shared, values)


def holds_a_seat(connection: Connection, token_hash: str) -> bool:
    return bool(connection.scalar(select(exists().where(seats.c.token_hash == token_hash))))


def erase_names(token_hash: str, connection: Connection) -> list[str]:
    """Puts the seat's number in place of each name, as `given_names.erased_name` does."""
    number = seats.c.seat + 1
    erased = {"name": "Player " + cast(number, Text), "name_key": ERASED_KEY, "name_number": number}
    still_named = seats.c.name_key.is_distinct_from(ERASED_KEY)
    return _change(connection, (seats.c.token_hash == token_hash) & still_named, erased)


def _change(
    connection: Connection, which: ColumnElement[bool], values: dict[str, Any]
) -> list[str]:
    casual = select(rooms.c.code).where(rooms.c.id == seats.c.room_id, ~IS_CLUBS)
    codes = list(connection.scalars(casual.where(which).distinct()))
    connection.execute(seats.update().where(which, casual.exists()).values(values))
    announce(connection, codes)
    return codes

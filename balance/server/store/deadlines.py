"""Finds running clocks by their index, without reading a log."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from balance.server.store.schema import rooms

_RUNNING = rooms.c.deadline.is_not(None)


class SlowDeadlines(NamedTuple):
    due: list[str]
    """Room codes, the longest overdue first."""
    any_running: bool


def all_live(connection: Connection) -> dict[str, int]:
    """Reads when each live game's clock runs out, by room code."""
    query = select(rooms.c.code, rooms.c.deadline).where(~rooms.c.is_slow, _RUNNING)
    return {row.code: row.deadline for row in connection.execute(query)}


def first_slow(most: int, now: int, but: Collection[str], connection: Connection) -> SlowDeadlines:
    due = select(rooms.c.code).where(rooms.c.is_slow, rooms.c.deadline <= now)
    due = due.where(rooms.c.code.not_in(but)).order_by(rooms.c.deadline).limit(most)
    any_running = connection.scalar(select(exists().where(rooms.c.is_slow, _RUNNING)))
    return SlowDeadlines(list(connection.scalars(due)), bool(any_running))

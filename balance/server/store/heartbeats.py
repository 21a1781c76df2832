"""Stores when each server was in service. A server writes only its own row, so none waits."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from balance.server.store.schema import heartbeats

KEPT = 1000
CLOCKS_AGREE_MS = 5000
"""How far another server's clock may be ahead of ours."""


class Heartbeat(NamedTuple):
    """One unbroken stretch of one server's service."""

    id: int
    first_at: int
    last_at: int


def save(heartbeat: Heartbeat, connection: Connection) -> None:
    values = heartbeat._asdict()
    own_row = heartbeats.update().where(heartbeats.c.id == heartbeat.id)
    if not connection.execute(own_row.values(values)).rowcount:
        connection.execute(heartbeats.insert().values(values))


def resume(ended: Heartbeat | None, begun: Heartbeat, connection: Connection) -> list[Heartbeat]:
    """Stores a return to service, and returns the stretches up to it, the oldest first."""
    if ended:
        save(ended, connection)
    save(begun, connection)
    now = begun.first_at
    for time in (heartbeats.c.first_at, heartbeats.c.last_at):
        # If the time of day was set back, service that now lies ahead would hide the next outage.
        ahead = heartbeats.update().where(time > now + CLOCKS_AGREE_MS)
        connection.execute(ahead.values({time: now}))
    newest = select(heartbeats.c.id).order_by(heartbeats.c.last_at.desc()).limit(KEPT)
    connection.execute(heartbeats.delete().where(heartbeats.c.id.not_in(newest)))
    so_far = select(heartbeats).where(heartbeats.c.first_at <= now).order_by(heartbeats.c.first_at)
    return [Heartbeat(*row) for row in connection.execute(so_far)]

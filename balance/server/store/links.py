"""Private links of every kind. Only the hashes of their secrets are kept."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import Connection, select

from balance.server.store.schema import links

REMEMBERED_MS = 24 * 3600_000
"""How long a link is kept after it has expired."""

Purpose = Literal["device", "return", "member", "organiser", "used"]
"""`return` lets a player back in at a new address. That and `device` become `used`, so that a
second tap is known as one.
"""


class Link(NamedTuple):
    secret_hash: str
    purpose: Purpose
    subject: str
    """A player's id, a member's uid, or the name of someone who is invited to organise."""
    expires_at: int | None
    """None for a link that lasts until it is replaced."""

    def works_at(self, now: int) -> bool:
        return self.expires_at is None or now < self.expires_at


def add(connection: Connection, link: Link, now: int) -> None:
    """Stores a link, and forgets those that expired long ago."""
    outdated = links.c.expires_at < now - REMEMBERED_MS
    connection.execute(links.delete().where(outdated | (links.c.secret_hash == link.secret_hash)))
    connection.execute(links.insert().values(link._asdict()))


def find(connection: Connection, purpose: Purpose, secret_hash: str) -> Link | None:
    """Finds a link by its secret, whether or not it still works."""
    query = select(links).where(links.c.purpose == purpose, links.c.secret_hash == secret_hash)
    row = connection.execute(query).first()
    return Link(*row) if row else None


def working(connection: Connection, purpose: Purpose, now: int) -> list[Link]:
    """Lists the links of one kind that can still be used."""
    rows = connection.execute(select(links).where(links.c.purpose == purpose))
    return [link for link in map(Link._make, rows) if link.works_at(now)]


def mark_used(connection: Connection, link: Link) -> None:
    """Marks a link as used, with any that was made together with it, such as its short code."""
    together = (
        links.c[name] == getattr(link, name) for name in ("purpose", "subject", "expires_at")
    )
    connection.execute(links.update().where(*together).values(purpose="used"))


def drop(connection: Connection, purpose: Purpose, subjects: Collection[str]) -> None:
    """Deletes all the links of these subjects."""
    connection.execute(
        links.delete().where(links.c.purpose == purpose, links.c.subject.in_(subjects))
    )


def drop_one(connection: Connection, purpose: Purpose, secret_hash: str) -> None:
    connection.execute(
        links.delete().where(links.c.purpose == purpose, links.c.secret_hash == secret_hash)
    )


def drop_all(connection: Connection, purpose: Purpose) -> int:
    """Deletes every link of one kind, and returns how many there were."""
    return connection.execute(links.delete().where(links.c.purpose == purpose)).rowcount

"""The keys that let organisers in. Only their hashes are kept.

A `link` signs in any number of devices. An `invitation` is used once, and becomes the key of the
one `device` that used it.
"""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, select

from balance.server.errors import Forbidden, Full
from balance.server.identity.tokens import hash_token, new_token
from balance.server.store.club_schema import organiser_keys as keys

INVITATION_HOURS = 48
MOST_ORGANISERS = 50


class Organiser(NamedTuple):
    key_hash: str
    kind: Literal["link", "invitation", "device"]
    name: str | None
    """None for a link, and for the server's own computer."""
    at: int | None


def new_link_key(connection: Connection) -> str:
    key = new_token()
    connection.execute(keys.insert().values(key_hash=hash_token(key)))
    return key


def invite(connection: Connection, key: str, name: str | None, now: int) -> None:
    if name and len(everyone(connection, now)) >= MOST_ORGANISERS:
        raise Full(
            "A club has at most %(most)s organisers. Remove one first.", most=MOST_ORGANISERS
        )
    connection.execute(keys.delete().where(keys.c.kind == "invitation", keys.c.at < _oldest(now)))
    connection.execute(
        keys.insert().values(Organiser(hash_token(key), "invitation", name, now)._asdict())
    )


def is_known(connection: Connection, key: str) -> bool:
    return (
        connection.scalar(select(keys.c.kind).where(keys.c.key_hash == hash_token(key))) is not None
    )


def has_the_file(connection: Connection, key_hash: str) -> bool:
    """Whether this key was made on the server's own computer, and not by an invitation."""
    return bool(connection.scalar(select(keys.c.name.is_(None)).where(keys.c.key_hash == key_hash)))


def sign_in(connection: Connection, secret: str, device_key: str, held: str, now: int) -> str:
    """Returns the key for this device to keep. `held` is the one that it has now, if any."""
    valid = key_hashes(connection)
    unused = keys.c.key_hash == hash_token(secret), keys.c.kind == "invitation"
    invitation = connection.execute(select(keys).where(*unused, keys.c.at >= _oldest(now))).first()
    if hash_token(held) in valid and hash_token(secret) not in valid:
        if invitation and not invitation.name:  # One for someone else stays good.
            remove(connection, invitation.key_hash)
        return held
    if invitation:
        used = {"key_hash": hash_token(device_key), "kind": "device", "at": now}
        connection.execute(keys.update().where(*unused).values(used))
        return device_key
    for key in (secret, device_key):  # The second is for a second tap.
        if hash_token(key) in valid:
            return key
    raise Forbidden(
        "That link is incomplete, used, too old or revoked. Ask an organiser for a new one, "
        "or open Start Balance on the club's computer."
    )


def sign_out(connection: Connection, key_hash: str) -> None:
    connection.execute(keys.delete().where(keys.c.key_hash == key_hash, keys.c.kind == "device"))


def remove(connection: Connection, key_hash: str) -> None:
    connection.execute(keys.delete().where(keys.c.key_hash == key_hash))


def revoke_keys(connection: Connection) -> int:
    return connection.execute(keys.delete()).rowcount


def everyone(connection: Connection, now: int) -> list[Organiser]:
    """With those who have been invited by name, and can still accept."""
    found = (Organiser(**row._mapping) for row in connection.execute(select(keys)))
    return [
        each
        for each in sorted(found, key=lambda each: (each.at or 0, each.key_hash))
        if each.kind != "invitation" or (each.name and (each.at or 0) >= _oldest(now))
    ]


def key_hashes(connection: Connection) -> frozenset[str]:
    return frozenset(connection.scalars(select(keys.c.key_hash).where(keys.c.kind != "invitation")))


def _oldest(now: int) -> int:
    return now - INVITATION_HOURS * 3600_000

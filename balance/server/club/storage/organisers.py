"""The keys that let organisers in. Only their hashes are kept.

A `link` is a key that signs in any number of devices. An `invitation` is a private link that is
used once, and gives a key to the one `device` that used it. The server's *owner* is a device that
the double click let in, whether or not there is a club.
"""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, select

from balance.server.errors import Forbidden, Full
from balance.server.identity.tokens import hash_token, new_token
from balance.server.store import links
from balance.server.store.club_schema import organiser_keys as keys

INVITATION_HOURS = 48
_INVITATION_MS = INVITATION_HOURS * 3600_000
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
    link = links.Link(hash_token(key), "organiser", name or "", now + _INVITATION_MS)
    links.add(connection, link, now)


def is_known(connection: Connection, key: str) -> bool:
    key_hash = hash_token(key)
    return key_hash in key_hashes(connection) or bool(links.find(connection, "organiser", key_hash))


def has_the_file(connection: Connection, key_hash: str) -> bool:
    """Whether this key was made on the server's own computer, and not by an invitation."""
    return bool(connection.scalar(select(keys.c.name.is_(None)).where(keys.c.key_hash == key_hash)))


def sign_in(connection: Connection, secret: str, device_key: str, held: str, now: int) -> str:
    """Returns the key for this device to keep. `held` is the one that it has now, if any."""
    valid = key_hashes(connection)
    link = links.find(connection, "organiser", hash_token(secret))
    invitation = link if link and link.works_at(now) else None
    makes_an_owner = invitation is not None and not invitation.subject
    is_enough = hash_token(held) in (owners_hashes(connection) if makes_an_owner else valid)
    if is_enough and hash_token(secret) not in valid:
        if makes_an_owner:  # An invitation for someone else stays good.
            remove(connection, hash_token(secret))
        return held
    if invitation:
        remove(connection, invitation.secret_hash)
        sign_out(connection, hash_token(held))
        organiser = Organiser(hash_token(device_key), "device", invitation.subject or None, now)
        connection.execute(keys.insert().values(organiser._asdict()))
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
    """Removes an organiser, or an invitation."""
    connection.execute(keys.delete().where(keys.c.key_hash == key_hash))
    links.drop_one(connection, "organiser", key_hash)


def revoke_keys(connection: Connection) -> int:
    """Removes every organiser and invitation, and returns how many there were."""
    return connection.execute(keys.delete()).rowcount + links.drop_all(connection, "organiser")


def everyone(connection: Connection, now: int) -> list[Organiser]:
    """Lists the organisers, with those who have been invited by name and can still accept."""
    found = [Organiser(**row._mapping) for row in connection.execute(select(keys))]
    for secret_hash, _, name, expires_at in links.working(connection, "organiser", now):
        if name and expires_at:
            found.append(Organiser(secret_hash, "invitation", name, expires_at - _INVITATION_MS))
    return sorted(found, key=lambda each: (each.at or 0, each.key_hash))


def key_hashes(connection: Connection) -> frozenset[str]:
    return frozenset(connection.scalars(select(keys.c.key_hash)))


def owners_hashes(connection: Connection) -> frozenset[str]:
    owners = select(keys.c.key_hash).where(keys.c.kind == "device", keys.c.name.is_(None))
    return frozenset(connection.scalars(owners))

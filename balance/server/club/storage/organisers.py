"""The club's name, and the keys that let its organisers in. Only hashes of keys are kept."""

from sqlalchemy import Connection, select

from balance.server.identity.names import clean_name
from balance.server.identity.tokens import hash_token, new_token
from balance.server.store.club_schema import club, organiser_keys

FIRST_NAME = "Our Balance club"
LONGEST_CLUB_NAME = 60


def found_club(connection: Connection) -> None:
    """Until this, a server shows no sign of a club."""
    connection.execute(club.update().where(club.c.name.is_(None)).values(name=FIRST_NAME))


def name_club(connection: Connection, typed: str) -> None:
    connection.execute(club.update().values(name=clean_name(typed, LONGEST_CLUB_NAME)))


def remember_address(connection: Connection, url: str) -> None:
    """So that a command can print links that reach the server."""
    connection.execute(
        club.update().where(club.c.address.is_distinct_from(url)).values(address=url)
    )


def new_key(connection: Connection) -> str:
    key = new_token()
    connection.execute(organiser_keys.insert().values(key_hash=hash_token(key)))
    return key


def revoke_keys(connection: Connection) -> int:
    return connection.execute(organiser_keys.delete()).rowcount


def key_hashes(connection: Connection) -> frozenset[str]:
    return frozenset(connection.scalars(select(organiser_keys.c.key_hash)))

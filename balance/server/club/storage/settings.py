"""What holds for the whole club: its name, time zone, language and address, and who may see it."""

from functools import cache
from zoneinfo import available_timezones

from sqlalchemy import Connection, select

from balance.engine import Malformed
from balance.engine.messages import gettext
from balance.server.identity.names import clean_name
from balance.server.store.club_schema import club

# Translators: a club's name until its organiser gives it one. At most 60 characters.
FIRST_NAME = gettext("Our Balance club")
LONGEST_CLUB_NAME = 60

time_zones = cache(available_timezones)


def found_club(connection: Connection) -> None:
    """Until this, a server shows no sign of a club."""
    connection.execute(club.update().where(club.c.name.is_(None)).values(name=str(FIRST_NAME)))


def name_club(connection: Connection, typed: str) -> None:
    connection.execute(club.update().values(name=clean_name(typed, LONGEST_CLUB_NAME)))


def offer_time_zone(connection: Connection, zone: str) -> None:
    """A browser's, which counts only while the club has none: an organiser may be abroad."""
    if zone in time_zones():
        connection.execute(club.update().where(club.c.time_zone.is_(None)).values(time_zone=zone))


def change(connection: Connection, name: str, zone: str, *, members_only: bool) -> None:
    if zone not in time_zones():
        raise Malformed("Choose a time zone from the list.")
    name_club(connection, name)
    connection.execute(club.update().values(time_zone=zone, members_only=members_only))


def choose_language(connection: Connection, code: str | None) -> None:
    connection.execute(club.update().values(language=code))


def remember_addresses(connection: Connection, for_phones: list[str], local: str) -> None:
    """So that a command can make links that reach the server."""
    stored = connection.execute(select(club)).one()
    address = next((url for url in for_phones if url == stored.chosen_address), None)
    now = {"address": address or (for_phones or [local])[0], "local_address": local}
    if not now.items() <= stored._asdict().items():
        connection.execute(club.update().values(now))


def choose_address(connection: Connection, url: str) -> None:
    connection.execute(club.update().values(chosen_address=url, address=url))

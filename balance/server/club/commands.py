"""What `balance club` does. It is safe beside a running server, which notices within a second."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection

from balance.engine import Refused
from balance.errors import CannotRun
from balance.server.club.results import Results, results_of
from balance.server.club.roster.reader import LARGEST_ROSTER_BYTES, Choices, read_roster
from balance.server.club.roster.report import remarks, usable_names
from balance.server.club.roster.rows import OWN_HEADER
from balance.server.club.spreadsheet import to_csv
from balance.server.club.storage import members, organisers
from balance.server.club.storage.settings import found_club
from balance.server.club.storage.transactions import begin_change, read_header
from balance.server.identity.tokens import new_token
from balance.server.runtime.clock import SystemClock
from balance.server.store.database import check_exists, share_database, write_once
from balance.server.store.location import Location
from balance.settings import Settings


def sign_in_link(settings: Settings) -> str:
    with _changing(settings.location) as connection:
        found_club(connection)
        site = settings.public_url or read_header(connection).address
        key = organisers.new_link_key(connection)
    return f"{site or f'http://127.0.0.1:{settings.port}'}/club/sign-in#{key}"


def owners_link(settings: Settings, *, with_club: bool) -> str:
    """For the browser on the server's own computer. It signs in once, with no button to press."""
    with _changing(settings.location) as connection:
        if with_club:
            found_club(connection)
        organisers.invite(connection, key := new_token(), None, SystemClock().now())
        return f"{read_header(connection).local_address}/club/sign-in?start#{key}"


def revoke_links(settings: Settings) -> int:
    check_exists(settings.location)
    with _changing(settings.location) as connection:
        return organisers.revoke_keys(connection)


def import_roster(
    settings: Settings, file: Path, choices: Choices, dry_run: bool = False
) -> tuple[members.Enrolled, list[str]]:
    """Who was added, or would be, and remarks on how the file was read."""
    try:
        with file.open("rb") as opened:
            reading = read_roster(opened.read(LARGEST_ROSTER_BYTES + 1), choices)
        names, said = usable_names(reading, choices), remarks(reading)
        if not dry_run:
            with _changing(settings.location) as connection:
                found_club(connection)
                return members.enrol(connection, names), said
        current = []
        if not isinstance(location := settings.location, Path) or location.exists():
            with share_database(location) as engine, engine.begin() as connection:
                current = members.roster(connection)
        members.check_room(current, planned := members.sort_out(current, names))
        return planned, said
    except OSError as error:
        raise CannotRun(f"Cannot read {file}: {error.strerror}.") from None
    except (Refused, CannotRun) as refusal:
        raise CannotRun(f"Nothing was imported from {file}. {refusal}") from None


def members_csv(settings: Settings) -> bytes:
    """Removed members are left out, so that the output is a roster to import elsewhere."""
    everyone = []
    if not isinstance(location := settings.location, Path) or location.exists():
        with share_database(location) as engine, engine.begin() as connection:
            everyone = members.roster(connection)
    return to_csv(OWN_HEADER, [[each.name] for each in everyone if not each.removed], mark=False)


def read_results(settings: Settings, night_id: int | None) -> Results:
    check_exists(settings.location)
    with share_database(settings.location) as engine, engine.begin() as connection:
        try:
            return results_of(connection, night_id)
        except Refused as refusal:
            raise CannotRun(f"Nothing was published. {refusal}") from None


@contextmanager
def _changing(location: Location) -> Iterator[Connection]:
    with write_once(location) as connection:
        begin_change(connection)
        yield connection

"""Copies every table from one database to another, of either kind."""

from pathlib import Path

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from balance.errors import CannotRun
from balance.server.store.club_schema import club
from balance.server.store.database import check_exists, open_database, share_database
from balance.server.store.location import Location
from balance.server.store.schema import heartbeats, rooms
from balance.server.store.season_schema import ratings
from balance.server.store.sqlite.file import open_file

ROWS_AT_ONCE = 5000

# Each after those that it refers to. The season's tables are declared last, so these are all.
TABLES = ratings.metadata.sorted_tables


def copy_database(source: Location, target: Location) -> int:
    """The source as it is at one moment, in one transaction. Returns how many rooms it holds."""
    check_exists(source)
    if source == target:
        raise CannotRun(f"{source} cannot be copied onto itself.")
    with (
        share_database(source) as old,
        old.connect() as reading,
        open_file(target, afresh=True)
        if isinstance(target, Path)
        else open_database(target) as new,
        new.connect() as writing,
    ):
        if reading.dialect.name == "postgresql":
            reading.execution_options(isolation_level="REPEATABLE READ")
        try:
            _claim_empty(writing, target)
            _copy_rows(reading, writing)
            copied = writing.scalar(select(func.count()).select_from(rooms)) or 0
            writing.commit()
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]  # Later lines may quote a row.
            raise CannotRun(f"Nothing was copied from {source}: {cause}.") from None
    return copied


def _copy_rows(reading: Connection, writing: Connection) -> None:
    """The rows go straight to the driver, since SQLAlchemy would take longer than it does."""
    mark = "?" if writing.dialect.name == "sqlite" else "%s"
    for table in TABLES:
        columns = ", ".join(f'"{column.name}"' for column in table.c)
        insert = f"INSERT INTO {table.name} ({columns}) VALUES ({', '.join([mark] * len(table.c))})"
        rows = reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
        for some in rows.partitions():
            writing.exec_driver_sql(insert, [tuple(row) for row in some])


def _claim_empty(connection: Connection, location: Location) -> None:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(
            "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0; "
            f"LOCK {club.name}, {rooms.name} IN EXCLUSIVE MODE"
        )
    connection.execute(club.delete().where(club.c.name.is_(None)))  # A new database's one row.
    connection.execute(heartbeats.delete())  # A server may have run on it, and stored nothing else.
    if any(connection.execute(select(table).limit(1)).first() for table in TABLES):
        raise CannotRun(f"{location} is not empty, so nothing was copied to it.")

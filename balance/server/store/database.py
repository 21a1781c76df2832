"""Opens a database of either kind."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import Connection, Engine

from balance.errors import CannotRun
from balance.server.store.location import Location
from balance.server.store.log import Store
from balance.server.store.sqlite.file import is_claimed, open_file, share_file
from balance.server.store.sqlite.locks import turn_to_write
from balance.server.store.sqlite.store import SqliteStore


def open_database(location: Location, *, serving: bool = True) -> AbstractContextManager[Engine]:
    """Made and migrated as needed. Raises `CannotRun`."""
    if isinstance(location, Path):
        return open_file(location) if serving else share_file(location)
    _check_extra()
    from balance.server.store.postgres.connections import open_url

    return open_url(location, serving=serving)


def share_database(location: Location) -> AbstractContextManager[Engine]:
    """For a command, which may run beside a server."""
    return open_database(location, serving=False)


@contextmanager
def write_once(location: Location) -> Iterator[Connection]:
    """Opens the database for one transaction of a command, which may run beside a server."""
    turn = turn_to_write(location) if isinstance(location, Path) else nullcontext()
    with share_database(location) as engine, turn, engine.begin() as connection:
        yield connection


def check_exists(location: Location) -> None:
    """Opening would make it, which a command that only reads must not do."""
    if isinstance(location, Path):
        found = location.is_file()
    else:
        _check_extra()
        from balance.server.store.postgres.connections import holds_tables

        found = holds_tables(location)
    if not found:
        raise CannotRun(f"There is no database at {location}.")


def has_a_server(location: Location) -> bool:
    if isinstance(location, Path):
        return is_claimed(location)
    from balance.server.store.postgres.connections import is_served

    return is_served(location)


def store_on(engine: Engine) -> Store:
    if engine.dialect.name == "sqlite":
        return SqliteStore(engine)
    from balance.server.store.postgres.store import PostgresStore

    return PostgresStore(engine)


def _check_extra() -> None:
    if find_spec("psycopg") is None:
        install = f'{sys.executable} -m pip install ".[postgres]"'
        raise CannotRun(f"PostgreSQL needs an extra. In a clone, run: {install}")

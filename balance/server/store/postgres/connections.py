"""Connects to PostgreSQL, and words its faults without a password or a row's data."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Engine, create_engine
from sqlalchemy.exc import DBAPIError

from balance.errors import CannotRun
from balance.server.store.location import PostgresUrl
from balance.server.store.migrating import check_current, migrate, revision_of
from balance.server.store.postgres.statements import LOCK_WAIT_MS

# The two halves of advisory locks' keys, which no server's id can equal.
MIGRATING = 0x62616C, 1
SERVING = 0x62616C, 2

POOL_SIZE = 8

# A peer that vanishes is noticed, at either end, within about eight seconds.
_DEFAULTS = {
    "application_name": "balance",
    "connect_timeout": 3,
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 2,
    "tcp_user_timeout": 8000,
}
_FOR_SERVERS = """
SET tcp_keepalives_idle = 4; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 2;
SET tcp_user_timeout = '8s'; SET idle_in_transaction_session_timeout = '10s';
SET statement_timeout = '30s'; SET jit = off"""
# A plan made while the tables were small would go on scanning them as they grow.
_BY_KEY_ONLY = """
SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
SET enable_bitmapscan = off; SET plan_cache_mode = force_generic_plan"""
# Or a timeout that waited out a stall could be stored in place of the move that was refused.
_IMPATIENT = f"SET lock_timeout = {LOCK_WAIT_MS}"
# An ack means stored, whatever the database's own habit.
_DURABLE = """
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off'"""

# When one of a batch's rows loses a race, psycopg raises that, and also warns of the rows after it.
logging.getLogger("psycopg").addFilter(lambda record: "pipeline aborted" not in record.getMessage())


@contextmanager
def open_url(url: PostgresUrl, *, serving: bool) -> Iterator[Engine]:
    with _engine(url, serving=False) as engine, _explained(url), engine.begin() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise CannotRun(f"{url} is in {encoding}, which cannot hold every name: use UTF8.")
        if _is_alone(connection):
            migrate(connection, url)
        else:
            check_current(connection, url)
    with _engine(url, serving=serving) as engine, _explained(url):
        yield engine


def holds_tables(url: PostgresUrl) -> bool:
    with _engine(url, serving=False) as engine, _explained(url), engine.connect() as connection:
        return revision_of(connection) is not None


def is_served(url: PostgresUrl) -> bool:
    with _engine(url, serving=False) as engine, _explained(url), engine.connect() as connection:
        return not _is_alone(connection)


def _is_alone(connection: Connection) -> bool:
    """Whether no server is running. Those who ask take turns, until their transaction ends."""
    sql = connection.exec_driver_sql
    sql(f"SELECT pg_advisory_xact_lock{MIGRATING}")
    return bool(sql(f"SELECT pg_try_advisory_xact_lock{SERVING}").scalar())


def tuned_for_moves(connection: Connection) -> psycopg.Connection[Any]:
    """Returns the driver's connection, set to plan by key and to begin no transaction itself."""
    driver: psycopg.Connection[Any] | None = connection.connection.driver_connection
    assert driver is not None
    if not driver.autocommit:
        driver.autocommit = True
        connection.exec_driver_sql(f"{_BY_KEY_ONLY}; {_IMPATIENT}")
    return driver


def cause_of(error: BaseException) -> str:
    """One line. A fault's later lines may quote a row."""
    if isinstance(error, DBAPIError) and error.orig:
        error = error.orig
    return (
        str(error).partition("\n")[0].rstrip(". ")
        if isinstance(error, psycopg.Error)
        else type(error).__name__
    )


@contextmanager
def _engine(url: PostgresUrl, *, serving: bool) -> Iterator[Engine]:
    engine = create_engine(
        "postgresql+psycopg://",
        creator=partial(_connect, _parameters(url), serving),
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=5,
        pool_pre_ping=True,
        isolation_level="READ COMMITTED",
        use_native_hstore=False,
        hide_parameters=True,  # They hold secrets, and errors are logged.
    )
    try:
        yield engine
    finally:
        engine.dispose()


def _parameters(url: PostgresUrl) -> dict[str, Any]:
    """libpq's complaints quote the URL, and a stray @ or / moves a password into the host."""
    try:
        given = conninfo_to_dict(url.whole)
    except (psycopg.Error, ValueError):
        given = {"host": "@"}
    place = "".join(str(given.get(part, "")) for part in ("host", "dbname"))
    if "@" in place or str(given.get("port", "")).strip("0123456789,"):
        raise CannotRun(
            "That PostgreSQL URL cannot be read. Write postgresql://user:password@host:port/name, "
            "with any @ / ? or % in the password percent-encoded."
        )
    return {**_DEFAULTS, **given, "client_encoding": "utf8"}


def _connect(parameters: dict[str, Any], serving: bool) -> psycopg.Connection[Any]:
    connection = psycopg.connect(**parameters)
    connection.execute(_DURABLE)
    if serving:
        connection.execute(_FOR_SERVERS)
    connection.commit()
    return connection


@contextmanager
def _explained(url: PostgresUrl) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, psycopg.Error) as error:
        raise CannotRun(f"Cannot use {url} as the database: {cause_of(error)}.") from None

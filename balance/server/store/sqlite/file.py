"""Opens the SQLite file for a server: claims it, makes it, migrates it and checks it."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

from balance.errors import CannotRun
from balance.server.store.migrating import check_current, migrate, revision_of
from balance.server.store.sqlite.backups import (
    folder_of,
    keep_backup_before_upgrade,
    kept_backups,
    last_good_backup,
)
from balance.server.store.sqlite.faults import (
    Damaged,
    cause_of,
    connect_to_existing,
    is_damage,
    is_other_kind_of_file,
    passes,
)
from balance.server.store.sqlite.locks import (
    LOCK_WAIT_SECONDS,
    InUse,
    claim,
    turn_to_open,
    turn_to_write,
)

log = logging.getLogger(__name__)

OLDEST_SQLITE = 3, 33
"""For `UPDATE ... FROM`."""

# These grow with every game, and the console works without them. The store checks them later.
_LARGE_TABLES = {"events", "seats", "games", "notes", "ratings", "judged_games", "costly_turns"}


class NeedsRestore(CannotRun):
    """The database is too damaged to serve, or has vanished and left its backups behind."""

    def __init__(self, path: Path, *, damaged: bool) -> None:
        self.path, self.damaged = path, damaged
        self.summary = f"The database {path} is {'damaged' if damaged else 'missing or empty'}."
        if backup := last_good_backup(path):
            advice = (
                f"The last good backup is {backup.path}. To put it back, run: "
                f'balance restore "{backup.path}" --database "{path}". To start afresh, '
                f"move the database and the folder {folder_of(path)} somewhere else."
            )
        else:
            advice = (
                "There is no good backup beside it. Restore one from elsewhere with `balance "
                "restore`. To start afresh, move the database and its backups somewhere else."
            )
        super().__init__(f"{self.summary} {advice}")


@contextmanager
def open_file(path: Path, *, afresh: bool = False) -> Iterator[Engine]:
    """Yields an up-to-date database that no other server is using. Raises `CannotRun`.

    Beside backups, a new one is made only if it is asked for `afresh`.
    """
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CannotRun(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Balance needs 3.33 or later. "
            "Install a newer Python or SQLite, or use PostgreSQL."
        )
    with ExitStack() as stack:
        with turn_to_open(path), _explained(path):
            stack.enter_context(claim(path))
            if not afresh and _is_empty(path) and kept_backups(path):
                raise NeedsRestore(path, damaged=False)
            if not path.exists():
                path.touch(mode=0o600)  # It will hold the secrets of live games.
            engine = stack.enter_context(engine_on(path))
            _prepare(engine, path)
        stack.callback(_leave_whole, engine, path, path.stat().st_ino)
        yield engine


@contextmanager
def share_file(path: Path) -> Iterator[Engine]:
    """Opens it for a command, which may run beside a server. It migrates only when it is alone."""
    with turn_to_open(path), suppress(InUse), open_file(path):
        pass
    with _explained(path), engine_on(path) as engine:
        with engine.connect() as connection:
            check_current(connection, path)
        yield engine


def is_claimed(path: Path) -> bool:
    with turn_to_open(path), suppress(InUse), claim(path):
        return False
    return True


def empty_log(engine: Engine, wait_seconds: float) -> bool:
    """Moves the whole write-ahead log into the file. Returns False if it could not."""
    with suppress(DBAPIError), engine.connect() as connection:
        run = connection.connection.cursor().execute
        run(f"PRAGMA busy_timeout={wait_seconds * 1000:.0f}")
        emptied = checkpoint(connection, "TRUNCATE")
        run(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000:.0f}")
        return emptied
    return False


def checkpoint(connection: Connection, mode: str) -> bool:
    """A failure loses nothing: the changes stay in the write-ahead log until the next one."""
    with (
        suppress(sqlite3.Error, TimeoutError),
        turn_to_write(path_of(connection.engine)),
        closing(connection.connection.cursor()) as cursor,
    ):
        cursor.execute(f"PRAGMA wal_checkpoint({mode})")
        return not any(busy for busy, *_ in cursor.fetchall())
    return False


def path_of(engine: Engine) -> Path:
    return Path(engine.url.database or "")


@contextmanager
def engine_on(path: Path) -> Iterator[Engine]:
    """Connects to the file as it is, with no lock and no migration."""
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        hide_parameters=True,  # They hold secrets, and errors are logged.
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # By default, text that is not UTF-8 raises an error that quotes it, secrets and all.
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # A plain fsync on macOS stops at the drive.
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA secure_delete=ON")  # An erased name is overwritten.
        connection.execute("PRAGMA wal_autocheckpoint=4000")  # The writer usually gets in first.

    # Left alone, sqlite3 would run reads and schema changes outside any transaction.
    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    try:
        yield engine
    finally:
        engine.dispose()


def _is_empty(path: Path) -> bool:
    # Before connecting, since SQLite deletes the write-ahead log of a file with no bytes.
    if not path.exists() or path.stat().st_size == 0:
        return True
    with closing(connect_to_existing(path)) as connection:
        return not connection.execute("SELECT 1 FROM sqlite_master").fetchall()


def _prepare(engine: Engine, path: Path) -> None:
    """Migrates the tables, turns on the write-ahead log, and checks the small tables."""

    def back_up(revision: str) -> None:
        keep_backup_before_upgrade(path, revision, time.time_ns() // 1_000_000)

    with engine.begin() as connection:
        migrate(connection, path, before_upgrade=back_up)
    with engine.connect() as connection:
        driver = connection.connection.driver_connection
        assert driver is not None
        # This lasts in the file, so it waits until the file is known to be ours.
        driver.execute("PRAGMA journal_mode=WAL")
        revision_of(connection)  # A read makes the -wal file, which the store watches.
        small_tables = set(inspect(connection).get_table_names()) - _LARGE_TABLES
        if not all(passes(driver, f'quick_check("{table}")') for table in small_tables):
            raise NeedsRestore(path, damaged=True)


def _leave_whole(engine: Engine, path: Path, inode: int) -> None:
    """SQLite does this by itself only if no other connection is open, in any program."""
    # If a copy has taken the file's place, the log would be emptied into one that is gone.
    in_place = path.exists() and path.stat().st_ino == inode
    if not (in_place and empty_log(engine, LOCK_WAIT_SECONDS)):
        log.warning("The latest changes are still in %s-wal. Keep it with the database.", path)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Damaged:
        raise NeedsRestore(path, damaged=True) from None
    except (OSError, DBAPIError, sqlite3.Error) as error:
        # With no header and no backups, it is likelier some other file that was named by mistake.
        if is_damage(error) and (kept_backups(path) or not is_other_kind_of_file(error)):
            raise NeedsRestore(path, damaged=True) from None
        raise CannotRun(f"Cannot use {path} as the database: {cause_of(error, path)}.") from None

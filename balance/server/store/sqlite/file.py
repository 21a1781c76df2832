"""Opens the SQLite file for a server: makes it, claims it and migrates it."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from balance.errors import CannotRun
from balance.server.store.migrating import check_current, migrate, revision_of

log = logging.getLogger(__name__)

LOCK_WAIT_SECONDS = 2
OLDEST_SQLITE = 3, 33
"""For `UPDATE ... FROM`."""


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Keeps other servers off the file. The system lets go if this process dies."""
    lock = FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False)
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def open_file(path: Path) -> Iterator[Engine]:
    """An up-to-date database that no other server is using. Raises `CannotRun`."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CannotRun(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Balance needs 3.33 or later. "
            "Install a newer Python or SQLite, or use PostgreSQL."
        )
    with claim(path), ExitStack() as stack:
        with _explained(path):
            if not path.exists():
                path.touch(mode=0o600)  # It will hold the secrets of live games.
            engine = _connect(path)
            stack.callback(engine.dispose)
            with engine.begin() as connection:
                migrate(connection, path)
            with engine.connect() as connection:
                # This lasts in the file, so it waits until the file is known to be ours.
                connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
                revision_of(connection)  # A read makes the -wal file, which the store watches.
        stack.callback(_leave_whole, engine, path, path.stat().st_ino)
        yield engine


def _leave_whole(engine: Engine, path: Path, inode: int) -> None:
    """SQLite does this by itself only if no other connection is open, in any program."""
    # If a copy has taken the file's place, the log would be emptied into one that is gone.
    in_place = path.exists() and path.stat().st_ino == inode
    if not (in_place and empty_log(engine, LOCK_WAIT_SECONDS)):
        log.warning("The latest changes are still in %s-wal. Keep it with the database.", path)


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
    with suppress(sqlite3.Error), closing(connection.connection.cursor()) as cursor:
        cursor.execute(f"PRAGMA wal_checkpoint({mode})")
        return not any(busy for busy, *_ in cursor.fetchall())
    return False


@contextmanager
def share_file(path: Path) -> Iterator[Engine]:
    """For a command that may run beside a server. It migrates only when it is alone."""
    with ExitStack() as stack:
        with suppress(_InUse), open_file(path):
            pass
        with _explained(path):
            engine = _connect(path)
            stack.callback(engine.dispose)
            with engine.connect() as connection:
                check_current(connection, path)
            yield engine


def is_claimed(path: Path) -> bool:
    with suppress(_InUse), claim(path):
        return False
    return True


class _InUse(CannotRun):
    pass


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise _InUse(
            f"Another Balance server is using {path}: stop it, or choose another --database."
        ) from None
    except OSError as error:
        raise CannotRun(f"Cannot use {path} as the database: {error.strerror}.") from None
    except (DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        raise CannotRun(f"Cannot use {path} as the database: {cause}.") from None


def _connect(path: Path) -> Engine:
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

    return engine

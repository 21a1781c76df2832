"""Backups: made while games run, and put back. Whatever the database, one is an SQLite file."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from balance.errors import CannotRun
from balance.server.store.copying import copy_database
from balance.server.store.database import check_exists
from balance.server.store.location import Location
from balance.server.store.sqlite.file import claim, open_file

_COMPANIONS = ("", "-wal", "-shm")


def back_up(database: Location, target: Path) -> int:
    """Writes a consistent copy, and returns how many rooms it holds."""
    if target.exists():
        raise CannotRun(f"{target} already exists: choose a new name for the backup.")
    with _checked_copy(database, beside=target) as (copy, rooms):
        copy.replace(target)
    return rooms


def restore(backup: Path, database: Location) -> tuple[int, Path | None]:
    """Returns how many rooms were restored, and where the database that it replaced now is."""
    _check_sound(backup)
    if not isinstance(database, Path):
        # By way of a copy, since opening the backup itself would migrate it.
        with _checked_copy(backup, beside=Path(tempfile.gettempdir(), backup.name)) as (copy, _):
            _check_version(copy, backup)
            return copy_database(copy, database), None
    with claim(database), _checked_copy(backup, beside=database) as (copy, rooms):
        _check_version(copy, backup)
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # The server runs as somebody else.
            owner = (database if database.exists() else database.parent).stat()
            for made in (copy, Path(f"{database.resolve()}.lock")):
                os.chown(made, owner.st_uid, owner.st_gid)
        kept = Path(f"{database}.replaced-{time.time_ns()}")
        for suffix in _COMPANIONS:
            # A write-ahead log left behind would be played into the restored file, and ruin it.
            if (old := Path(f"{database}{suffix}")).exists():
                old.replace(f"{kept}{suffix}")
        copy.replace(database)
    return rooms, kept if kept.exists() else None


def _check_sound(backup: Path) -> None:
    """Copying it would fill in the end of a cut page with zeros, and hide the damage."""
    check_exists(backup)
    try:
        with closing(sqlite3.connect(backup)) as connection:
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
            checked = connection.execute("PRAGMA integrity_check").fetchone()
            tables = connection.execute("SELECT name FROM sqlite_master").fetchall()
    except sqlite3.OperationalError as error:
        raise CannotRun(f"Cannot read {backup}: {error}.") from None
    except sqlite3.DatabaseError:
        pass
    else:
        if checked == ("ok",) and ("rooms",) in tables and backup.stat().st_size % page_size == 0:
            return
    raise CannotRun(f"{backup} is damaged or cut short, or is no backup. Nothing was restored.")


def _check_version(copy: Path, backup: Path) -> None:
    """Refuses a newer version's backup, before anything moves."""
    try:
        with open_file(copy):
            pass
    except CannotRun as error:
        raise CannotRun(str(error).replace(str(copy), str(backup))) from None


@contextmanager
def _checked_copy(source: Location, beside: Path) -> Iterator[tuple[Path, int]]:
    """The copy is in a scratch folder, so a failure leaves no half of a file under a good name."""
    check_exists(source)
    try:
        with tempfile.TemporaryDirectory(dir=beside.parent, prefix=".balance-") as scratch:
            copy = Path(scratch, "copy.sqlite3")
            copy.touch(mode=0o600)
            if isinstance(source, Path):
                with closing(sqlite3.connect(source)) as original:
                    if source.stat().st_size % original.execute("PRAGMA page_size").fetchone()[0]:
                        raise sqlite3.DatabaseError("it is cut short")
                    original.execute("VACUUM INTO ?", [str(copy)])
            else:
                copy_database(source, copy)
            with closing(sqlite3.connect(copy)) as made:
                if made.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                    raise sqlite3.DatabaseError("it is damaged")
                (rooms,) = made.execute("SELECT count(*) FROM rooms").fetchone()
            with copy.open("r+b") as file:
                os.fsync(file.fileno())
            yield copy, rooms
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise CannotRun(f"Cannot copy {source} to {beside}: {cause}.") from None

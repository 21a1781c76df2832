"""Backups: made while games run, and put back. Whatever the database, one is an SQLite file."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from shutil import copyfileobj
from typing import BinaryIO

from sqlalchemy import Connection

from balance.errors import CannotRun
from balance.server.store.copying import copy_database
from balance.server.store.database import check_exists
from balance.server.store.location import Location
from balance.server.store.migrating import NotOurs
from balance.server.store.sqlite.backups import checked_copy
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


@contextmanager
def read_upload(upload: BinaryIO, name: str) -> Iterator[Connection]:
    """To a checked and migrated copy of a backup. Errors call it `name`."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "upload.sqlite3")
        with copy.open("wb") as file:
            copyfileobj(upload, file)
        try:
            _check_sound(copy)
            with open_file(copy) as engine, engine.connect() as connection:
                yield connection
        except CannotRun as error:
            raise type(error)(str(error).replace(str(copy), name)) from None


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
    raise NotOurs(f"{backup} is damaged or cut short, or is no backup. Nothing was restored.")


def _check_version(copy: Path, backup: Path) -> None:
    """Refuses a newer version's backup, before anything moves."""
    try:
        with open_file(copy):
            pass
    except CannotRun as error:
        raise CannotRun(str(error).replace(str(copy), str(backup))) from None


def _checked_copy(source: Location, beside: Path) -> AbstractContextManager[tuple[Path, int]]:
    check_exists(source)
    if isinstance(source, Path):
        return checked_copy(source, beside)
    return checked_copy(source, beside, lambda copy: copy_database(source, copy))

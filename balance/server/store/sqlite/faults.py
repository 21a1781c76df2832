"""Finds damage in an SQLite file, and names the cause of a failure."""

import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from balance.errors import CannotRun

LEAST_FREE_BYTES = 1024 * 1024


class Damaged(CannotRun):
    """Part of a database's file cannot be read."""


def connect_to_existing(path: Path) -> sqlite3.Connection:
    """Connects without making the file. Each statement is a transaction, until a BEGIN."""
    if not path.exists():
        raise sqlite3.OperationalError("no such file")
    return sqlite3.connect(path, isolation_level=None)


def is_damage(error: BaseException) -> bool:
    """Whether SQLite raised this because it could not make sense of the file."""
    return _name_of(error).startswith("SQLITE_CORRUPT") or is_other_kind_of_file(error)


def is_other_kind_of_file(error: BaseException) -> bool:
    """Whether SQLite raised this because the file does not begin as a database does."""
    return _name_of(error) == "SQLITE_NOTADB"


def passes(connection: sqlite3.Connection, check: str) -> bool:
    """Runs one of SQLite's checks, such as `quick_check`, and returns whether it found nothing."""
    try:
        return connection.execute(f"PRAGMA {check}").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise


def is_cut_short(connection: sqlite3.Connection, file: Path) -> bool:
    """Whether the connection's file is empty, or ends in the middle of a page."""
    size = file.stat().st_size
    return not size or size % connection.execute("PRAGMA page_size").fetchone()[0] != 0


def is_disk_full(path: Path) -> bool:
    """Whether the disk that holds this file, or would hold it, has next to no room."""
    with suppress(OSError):
        folder = next(each for each in path.absolute().parents if each.exists())
        return shutil.disk_usage(folder).free < LEAST_FREE_BYTES
    return False


def cause_of(error: BaseException, path: Path) -> str:
    """Says why the file could not be used. SQLite often calls a full disk an I/O error."""
    if is_disk_full(path):
        return "the disk is full"
    error = getattr(error, "orig", error)
    return getattr(error, "strerror", None) or str(error)


def _name_of(error: BaseException) -> str:
    return getattr(getattr(error, "orig", error), "sqlite_errorname", "")

"""Checked copies of a database, in SQLite files."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from balance.errors import CannotRun
from balance.server.store.sqlite.faults import (
    Damaged,
    cause_of,
    connect_to_existing,
    is_cut_short,
    is_damage,
    passes,
)
from balance.server.store.sqlite.scratch import scratch_folder


@contextmanager
def checked_copy(
    source: object, beside: Path, write: Callable[[Path], object] | None = None
) -> Iterator[Path]:
    """Yields a sound copy, on disk. Without `write` to make it, the source is an SQLite file.

    It is in a scratch folder, so a failure leaves no half of a file under a good name.
    """
    with explained(source, beside), scratch_folder(beside.parent) as scratch:
        copy = scratch / "copy.sqlite3"
        copy.touch(mode=0o600)
        if write:
            write(copy)
        else:
            _vacuum(Path(str(source)), copy)
        with closing(connect_to_existing(copy)) as made:
            if not passes(made, "integrity_check"):
                raise _damaged(source)
        with copy.open("r+b") as file:
            os.fsync(file.fileno())
        yield copy


def copy_pages(source: Path, target: Path) -> None:
    """Overwrites the target with the source, damaged pages and all, in one transaction."""
    with closing(connect_to_existing(source)) as old, closing(connect_to_existing(target)) as new:
        new.execute("PRAGMA fullfsync=ON")
        old.backup(new, progress=_give_up_if_locked)


def count_rooms(file: Path) -> int:
    with closing(connect_to_existing(file)) as connection:
        return int(connection.execute("SELECT count(*) FROM rooms").fetchone()[0])


@contextmanager
def explained(source: object, target: Path) -> Iterator[None]:
    """Turns a failure to copy into `CannotRun`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        if is_damage(error):
            raise _damaged(source) from None
        raise CannotRun(f"Cannot copy {source} to {target}: {cause_of(error, target)}.") from None


def _vacuum(source: Path, copy: Path) -> None:
    with closing(connect_to_existing(source)) as original:
        # Copying would fill in the end of a cut page with zeros, and hide the damage.
        if is_cut_short(original, source):
            raise _damaged(source)
        original.execute("PRAGMA secure_delete=ON")  # No page of the copy keeps what it let go.
        original.execute("VACUUM INTO ?", [str(copy)])


def _give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
    """SQLite has already waited for the lock. Python would go on trying for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


def _damaged(source: object) -> Damaged:
    return Damaged(f"{source} is damaged or cut short, so it cannot be copied.")

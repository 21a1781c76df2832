"""Backups: made while games run, and put back. Whatever the database, one is an SQLite file."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy.exc import DBAPIError

from balance.errors import CannotRun
from balance.server.store.copying import copy_database
from balance.server.store.database import check_exists
from balance.server.store.location import Location
from balance.server.store.migrating import NotOurs, TooNew, migrate
from balance.server.store.sqlite.backups import kept_backups, new_replaced_file
from balance.server.store.sqlite.copies import checked_copy, count_rooms, explained
from balance.server.store.sqlite.faults import (
    cause_of,
    connect_to_existing,
    is_cut_short,
    is_damage,
    passes,
)
from balance.server.store.sqlite.file import engine_on
from balance.server.store.sqlite.locks import claim, lock_files, turn_to_open
from balance.server.store.sqlite.restoring import restored_copy
from balance.server.store.sqlite.scratch import scratch_folder

_COMPANIONS = ("", "-wal", "-shm")

_CONTENTS = """SELECT
    (SELECT name FROM club),
    (SELECT count(*) FROM members WHERE name NOTNULL),
    (SELECT count(*) FROM nights),
    (SELECT count(*) FROM boards WHERE result NOTNULL)"""


class Contents(NamedTuple):
    """What a database holds of a club, for a person who is about to restore it or replace it."""

    name: str | None
    members: int
    nights: int
    results: int

    @property
    def is_empty(self) -> bool:
        return not (self.members or self.nights)


def back_up(database: Location, target: Path) -> int:
    """Writes a consistent copy, and returns how many rooms it holds."""
    if target.exists():
        raise CannotRun(f"{target} already exists: choose a new name for the backup.")
    check_exists(database)
    write = None if isinstance(database, Path) else lambda copy: copy_database(database, copy)
    with checked_copy(database, target, write) as copy:
        copy.replace(target)
    return count_rooms(target)


def restore(backup: Path, database: Location) -> tuple[int, Path | None]:
    """Returns how many rooms were restored, and where the database that it replaced now is."""
    check_sound(backup)
    if not isinstance(database, Path):
        beside = Path(tempfile.gettempdir(), backup.name)
        with (
            upgraded_copy(backup, beside) as source,
            restored_copy(source, beside) as restored,
        ):
            return copy_database(restored, database), None
    with turn_to_open(database), claim(database), ExitStack() as stack:
        source, replaced = stack.enter_context(upgraded_copy(backup, database)), None
        if database.exists():
            with suppress(NotOurs, TooNew):  # Then nothing is known of it, as on a new computer.
                replaced = stack.enter_context(upgraded_copy(database, database))
        later = stack.enter_context(backup_after_loss(database, replaced, backup))
        restored = stack.enter_context(
            restored_copy(source, database, replaced=replaced, later_backup=later)
        )
        with restored.open("r+b") as file:
            os.fsync(file.fileno())
        _give_to_owner(database, restored, *lock_files(database))
        kept = set_aside(database)
        restored.replace(database)
        return count_rooms(database), kept


@contextmanager
def backup_after_loss(database: Path, current: Path | None, chosen: Path) -> Iterator[Path | None]:
    """Yields a copy of the last backup that has members, if the current database has lost them."""
    with ExitStack() as stack:
        found = None
        if not (current and _has_members(current)):
            files = (each.path for each in kept_backups(database))
            if (last := next(filter(_has_members, files), None)) and last != chosen:
                with suppress(NotOurs, TooNew):
                    found = stack.enter_context(upgraded_copy(last, database))
        yield found


def set_aside(database: Path) -> Path | None:
    """Renames whatever is left of a database, and returns its new name."""
    # A write-ahead log left behind would be played into the next file, and ruin it.
    found = [suffix for suffix in _COMPANIONS if Path(f"{database}{suffix}").exists()]
    if not found:
        return None
    kept = new_replaced_file(database)
    for suffix in found:
        Path(f"{database}{suffix}").replace(f"{kept}{suffix}")
    kept.touch(mode=0o600)  # Even if only its log was left, since an erasure looks for this name.
    return kept


def check_sound(backup: Path) -> None:
    """Raises `NotOurs` unless the file is a whole database of Balance's."""
    check_exists(backup)
    try:
        with closing(connect_to_existing(backup)) as connection:
            tables = connection.execute("SELECT name FROM sqlite_master").fetchall()
            is_whole = not is_cut_short(connection, backup)
            if is_whole and ("rooms",) in tables and passes(connection, "integrity_check"):
                return
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise CannotRun(f"Cannot read {backup}: {cause_of(error, backup)}.") from None
    raise _no_backup(backup)


@contextmanager
def upgraded_copy(file: Path, beside: Path) -> Iterator[Path]:
    """Yields a copy with today's tables, of a file that no server is using."""
    with explained(file, beside), scratch_folder(beside.parent) as scratch:
        copy = scratch / "copy.sqlite3"
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{file}{suffix}", f"{copy}{suffix}")
        try:
            with engine_on(copy) as engine, engine.begin() as connection:
                migrate(connection, file)
        except (DBAPIError, sqlite3.DatabaseError) as error:
            if is_damage(error):
                raise _no_backup(file) from None
            raise CannotRun(f"Cannot read {file}: {cause_of(error, copy)}.") from None
        yield copy


def contents_of(file: Path) -> Contents | None:
    """Reads a file of any release. Returns None if damage is in the way."""
    with suppress(sqlite3.DatabaseError), closing(connect_to_existing(file)) as connection:
        return Contents(*connection.execute(_CONTENTS).fetchone())
    return None


def _has_members(file: Path) -> bool:
    contents = contents_of(file)
    return bool(contents and contents.members)


def _give_to_owner(database: Path, *made: Path) -> None:
    """Root may restore for a server that runs as somebody else."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = (database if database.exists() else database.parent).stat()
        for path in made:
            os.chown(path, owner.st_uid, owner.st_gid)


def _no_backup(file: Path) -> NotOurs:
    return NotOurs(f"{file} is damaged or cut short, or is no backup. Nothing was restored.")

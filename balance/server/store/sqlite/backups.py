"""Checked copies in SQLite files, and the folder of the latest ones beside a database."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from balance.errors import CannotRun

KEPT = 10
_STAMP = "%Y-%m-%dT%H-%M-%S%z"


class Backup(NamedTuple):
    at: int
    occasion: str
    path: Path


def folder_of(database: Path) -> Path:
    return database.resolve().parent / "backups" / database.name


def kept_backups(database: Path) -> list[Backup]:
    """The newest first. Any other file in the folder is left alone."""
    found = []
    for path in folder_of(database).glob("*_*.sqlite3"):
        stamp, _, occasion = path.stem.partition("_")
        with suppress(ValueError):
            found.append(
                Backup(int(datetime.strptime(stamp, _STAMP).timestamp() * 1000), occasion, path)
            )
    return sorted(found, reverse=True)


def keep_backup(database: Path, occasion: str, now: int) -> Path:
    """It replaces an earlier one for the same occasion. Raises `CannotRun`."""
    stamp = datetime.fromtimestamp(now / 1000, UTC).strftime(_STAMP.replace("%z", "Z"))
    target = folder_of(database) / f"{stamp}_{occasion}.sqlite3"
    with _explained(database, target):
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with checked_copy(database, target) as (copy, _):
        copy.replace(target)
    earlier = [each for each in kept_backups(database) if each.path != target]
    spared = [each for each in earlier if each.occasion != occasion][: KEPT - 1]
    for each in set(earlier) - set(spared):
        with suppress(OSError):  # On Windows, while it is being downloaded.
            each.path.unlink()
    return target


@contextmanager
def checked_copy(
    source: object, beside: Path, write: Callable[[Path], object] | None = None
) -> Iterator[tuple[Path, int]]:
    """Yields it and its count of rooms. Without `write`, the source is an SQLite file.

    It is in a scratch folder, so a failure leaves no half of a file under a good name.
    """
    with (
        _explained(source, beside),
        tempfile.TemporaryDirectory(dir=beside.parent, prefix=".balance-") as scratch,
    ):
        copy = Path(scratch, "copy.sqlite3")
        copy.touch(mode=0o600)
        if write:
            write(copy)
        else:
            _vacuum(Path(str(source)), copy)
        with closing(sqlite3.connect(copy)) as made:
            if made.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
            (rooms,) = made.execute("SELECT count(*) FROM rooms").fetchone()
        with copy.open("r+b") as file:
            os.fsync(file.fileno())
        yield copy, rooms


def _vacuum(source: Path, copy: Path) -> None:
    size = source.stat().st_size
    with closing(sqlite3.connect(source)) as original:
        if size % original.execute("PRAGMA page_size").fetchone()[0]:
            raise sqlite3.DatabaseError("it is cut short")
        original.execute("VACUUM INTO ?", [str(copy)])


@contextmanager
def _explained(source: object, target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise CannotRun(f"Cannot copy {source} to {target}: {cause}.") from None

"""The copies that a server keeps beside its database: backups, and the files of a restore.

Each database has a *series*, a random name that a restore changes. A backup is named like
`2027-01-15T20-30-00Z_9f3c01ab-17.sqlite3`: its time, its series, and its number in that series.
Only backups of the same series make way for a new one.
"""

import re
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from balance.server.store.sqlite.copies import checked_copy, explained
from balance.server.store.sqlite.faults import connect_to_existing, passes

LATEST_KEPT = 10
MONTHS_KEPT = 12

_STAMP = "%Y-%m-%dT%H-%M-%SZ"
_NUMBERED = re.compile(r"([0-9a-f]{8})-(\d+)")
_COMPARED = {
    "events": "SELECT count(*) FROM {file}.events",  # None is ever changed.
    # Each double click signs the laptop in.
    "organiser_keys": "SELECT * FROM {file}.organiser_keys WHERE name NOTNULL OR kind = 'link'",
    "links": "SELECT * FROM {file}.links WHERE subject != ''",
}


class Backup(NamedTuple):
    at: int
    series: str
    number: int
    path: Path


def folder_of(database: Path) -> Path:
    return database.resolve().parent / "backups" / database.name


def kept_backups(database: Path) -> list[Backup]:
    """Lists them, the newest first. Any other file in the folder is left alone."""
    found = []
    for path in folder_of(database).glob("*_*.sqlite3"):
        stamp, _, label = path.stem.partition("_")
        numbered = _NUMBERED.fullmatch(label)
        series, number = (numbered[1], int(numbered[2])) if numbered else (label, 0)
        with suppress(ValueError):
            at = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC)
            found.append(Backup(int(at.timestamp() * 1000), series, number, path))
    # Within a series the numbers give the order, since the time of day may have been set back.
    latest = {each.series: each.at for each in sorted(found)}
    return sorted(found, key=lambda each: (-latest[each.series], -each.number, -each.at))


def last_good_backup(database: Path) -> Backup | None:
    """The newest that can still be read whole."""
    return next((each for each in kept_backups(database) if _is_sound(each.path)), None)


def new_series() -> str:
    return secrets.token_hex(4)


def has_gone_back(database: Path, series: str, version: int) -> bool:
    """Whether the club is older than its newest backup, as when a file was put back by hand."""
    for newest in _of_series(database, series)[:1]:
        with suppress(sqlite3.Error), closing(connect_to_existing(newest.path)) as backup:
            return bool(backup.execute("SELECT version > ? FROM club", [version]).fetchone()[0])
    return False


def keep_backup(database: Path, series: str, now: int) -> None:
    """Adds the next backup of the series, and deletes those of it that are no longer needed."""
    earlier = _of_series(database, series)
    number = earlier[0].number + 1 if earlier else 1
    _add(database, f"{series}-{number}", now, earlier)
    backups = _of_series(database, series)
    for each in set(backups) - _worth_keeping(backups):
        with suppress(OSError):  # On Windows, while another program has it open.
            each.path.unlink()


def keep_backup_before_upgrade(database: Path, revision: str, now: int) -> None:
    """Adds a backup that is in no series, and so is never deleted."""
    label = f"before-upgrade-from-{revision}"
    _add(database, label, now, _of_series(database, label))


def new_upload(database: Path) -> Path:
    """Names a file for a backup that waits until the organiser agrees to restore it."""
    return folder_of(database) / f"upload-{secrets.token_hex(8)}.sqlite3"


def uploads(database: Path) -> list[Path]:
    return list(folder_of(database).glob(f"upload-{'[0-9a-f]' * 16}.sqlite3"))


def discard_uploads(database: Path) -> None:
    for file in uploads(database):
        with suppress(OSError):
            file.unlink()


def new_replaced_file(database: Path) -> Path:
    """Names a file for the database as it is, damaged or not, before another takes its place."""
    return Path(f"{database}.replaced-{time.time_ns()}")


def replaced_files(database: Path) -> list[Path]:
    name = re.compile(rf"{re.escape(database.name)}\.replaced-\d+")
    return [each for each in database.parent.iterdir() if name.fullmatch(each.name)]


def _of_series(database: Path, series: str) -> list[Backup]:
    return [each for each in kept_backups(database) if each.series == series]


def _add(database: Path, label: str, now: int, earlier: list[Backup]) -> None:
    """Adds nothing if the newest of `earlier` is the same, so restarts push no backup out."""
    if earlier and _holds_the_same(database, earlier[0].path) and _is_sound(earlier[0].path):
        return
    stamp = datetime.fromtimestamp(now / 1000, UTC).strftime(_STAMP)
    target = folder_of(database) / f"{stamp}_{label}.sqlite3"
    with explained(database, target):
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with checked_copy(database, target) as copy:
        copy.replace(target)


def _holds_the_same(database: Path, backup: Path) -> bool:
    """Whether the two have the same rows, apart from what every start changes."""
    with suppress(sqlite3.Error), closing(connect_to_existing(database)) as both:
        both.execute("ATTACH ? AS backup", [str(backup)])
        tables = "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name != 'heartbeats'"
        for (table,) in both.execute(tables).fetchall():
            columns = [name for _, name, *_ in both.execute(f"PRAGMA main.table_info({table})")]
            compared = ", ".join(f'"{name}"' for name in columns if name != "version")
            query = _COMPARED.get(table, f"SELECT {compared} FROM {{file}}.{table}")
            here, there = query.format(file="main"), query.format(file="backup")
            differ = f"SELECT EXISTS ({here} EXCEPT {there}) OR EXISTS ({there} EXCEPT {here})"
            if both.execute(differ).fetchone()[0]:
                return False
        return True
    return False


def _is_sound(backup: Path) -> bool:
    with suppress(sqlite3.Error), closing(connect_to_existing(backup)) as connection:
        connection.execute("SELECT 1 FROM rooms LIMIT 1")  # An empty file passes every check.
        return passes(connection, "quick_check")
    return False


def _worth_keeping(newest_first: list[Backup]) -> set[Backup]:
    """The latest few, and the last of each recent month. A month with none is not counted."""
    last_of_month: dict[str, Backup] = {}
    for each in newest_first:
        last_of_month.setdefault(f"{datetime.fromtimestamp(each.at / 1000, UTC):%Y-%m}", each)
    return {*newest_first[:LATEST_KEPT], *list(last_of_month.values())[:MONTHS_KEPT]}

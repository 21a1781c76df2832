"""Builds the database that a restore puts in place. It never lets anyone back in.

Three files take part, all with today's tables. In the SQL here, `main` is the one being built,
`backup` gives it its content, and `replaced` is the database that it will take the place of.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Table

from balance.server.store.club_schema import claims, erasures, organiser_keys
from balance.server.store.copying import TABLES
from balance.server.store.migrating import migrate
from balance.server.store.schema import deals, heartbeats, links, push_keys, rooms
from balance.server.store.sqlite import revocations
from balance.server.store.sqlite.backups import new_series
from balance.server.store.sqlite.copies import explained
from balance.server.store.sqlite.faults import connect_to_existing, is_damage
from balance.server.store.sqlite.file import engine_on
from balance.server.store.sqlite.scratch import scratch_folder
from balance.server.store.sqlite.scrubbing import drop_leftovers

ROOMS_AT_ONCE = 500

_WAYS_IN = organiser_keys, links, claims
_OF_A_ROOM = [table for table in TABLES if "room_id" in table.c]


@contextmanager
def restored_copy(
    backup: Path,
    beside: Path,
    *,
    replaced: Path | None = None,
    later_backup: Path | None = None,
    keep_games: bool = False,
) -> Iterator[Path]:
    """Yields the new file. `keep_games` adds the casual games of the database that it replaces.

    Where the database was lost, its `later_backup` still knows of some who have been shut out.
    Only the backup's rows are taken. Its tables could have triggers that copy out live secrets.
    """
    with explained(backup, beside), scratch_folder(beside.parent) as scratch:
        (target := scratch / "restored.sqlite3").touch(mode=0o600)
        with engine_on(target) as engine, engine.begin() as connection:
            migrate(connection, target)
        with closing(connect_to_existing(target)) as new:
            new.row_factory = sqlite3.Row
            new.executescript(
                "PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY; "
                "PRAGMA synchronous=OFF; PRAGMA journal_mode=MEMORY; PRAGMA cache_size=-65536"
            )
            new.execute("ATTACH ? AS backup", [str(backup)])
            _take_club(new)
            if replaced and keep_games:
                with _as_replaced(new, replaced):
                    _keep_games(new)
            _take_other_rooms(new)
            if later_backup:
                with _as_replaced(new, later_backup):
                    _keep_revocations(new)
            if replaced:
                with _as_replaced(new, replaced):
                    _carry_over(new)
            revocations.shut_out(new)
            new.execute("UPDATE club SET restored = name NOTNULL")
            new.execute("PRAGMA foreign_keys=OFF")
            drop_leftovers(new)
        yield target


@contextmanager
def _as_replaced(new: sqlite3.Connection, file: Path) -> Iterator[None]:
    new.execute("ATTACH ? AS replaced", [str(file)])
    yield
    new.execute("DETACH replaced")


def _take_club(new: sqlite3.Connection) -> None:
    """Copies the backup, without its rooms, its organisers and its private links."""
    new.execute("DELETE FROM club")
    for table in TABLES:
        if table not in (*_WAYS_IN, rooms, *_OF_A_ROOM):
            _copy(new, table, "backup")
    # A new series, so that no backup from before the restore is ever deleted.
    new.execute("UPDATE club SET backup_series = ?", [new_series()])


def _take_other_rooms(new: sqlite3.Connection) -> None:
    """Copies those of the backup's rooms that have not been kept as they are now."""
    new.execute(
        """CREATE TEMP TABLE missing AS SELECT id FROM backup.rooms
        WHERE id NOT IN (SELECT id FROM main.rooms) AND code NOT IN (SELECT code FROM main.rooms)"""
    )
    _copy_rooms(new, "backup", "SELECT id FROM missing")


def _keep_revocations(new: sqlite3.Connection) -> None:
    _if_readable(new, partial(_copy, new, erasures, "replaced"))
    for step in (
        revocations.keep_players,
        revocations.match_old_uids,
        revocations.keep_members_access,
        revocations.remember_dropped_members,
        revocations.keep_seats_access,
        revocations.keep_check_in_closed,
    ):
        _if_readable(new, partial(step, new))


def _carry_over(new: sqlite3.Connection) -> None:
    """Takes from the replaced database all that it knows better, and that can still be read."""
    for table in (organiser_keys, links, deals, push_keys):
        _if_readable(new, partial(_copy, new, table, "replaced"))
    _if_readable(new, partial(_keep_settings, new))
    _keep_revocations(new)


def _keep_settings(new: sqlite3.Connection) -> None:
    """Keeps this computer's addresses, and a closed club closed. New versions reload caches."""
    new.execute(
        """UPDATE club SET
            name = coalesce(club.name, old.name),
            time_zone = coalesce(club.time_zone, old.time_zone),
            members_only = club.members_only OR (old.members_only AND old.name NOTNULL),
            address = old.address,
            local_address = old.local_address,
            chosen_address = old.chosen_address,
            version = old.version + 1,
            seats_version = old.seats_version + 1
        FROM replaced.club AS old"""
    )


def _keep_games(new: sqlite3.Connection) -> None:
    """Keeps every casual room as it is now, and every club game that the backup has a board for.

    Going back in a game would let its players choose again, knowing the answers.
    """
    _if_readable(new, partial(_keep_heartbeats, new))
    ids: list[int] = []
    _if_readable(new, lambda: ids.extend(_rooms_to_keep(new)))
    for start in range(0, len(ids), ROOMS_AT_ONCE):
        some = ids[start : start + ROOMS_AT_ONCE]
        if not _if_readable(new, partial(_copy_rooms, new, "replaced", ", ".join(map(str, some)))):
            for room_id in some:
                _if_readable(new, partial(_copy_rooms, new, "replaced", str(room_id)))


def _keep_heartbeats(new: sqlite3.Connection) -> None:
    """Keeps this server's record of service, unless that would be charged to a game from elsewhere.

    Without it, the games here are given back their present turn's time, and nobody loses any.
    """
    running = "SELECT id FROM backup.rooms WHERE deadline NOTNULL"
    if not new.execute(f"{running} EXCEPT SELECT id FROM replaced.rooms").fetchall():
        _copy(new, heartbeats, "replaced")


def _rooms_to_keep(new: sqlite3.Connection) -> list[int]:
    casual = """SELECT id, code FROM replaced.rooms
        WHERE code NOT IN (SELECT room_code FROM replaced.boards WHERE room_code NOTNULL)"""
    clubs = "SELECT id FROM replaced.rooms WHERE code IN (SELECT room_code FROM main.boards)"
    # A made-up board could otherwise hand an organiser the seats of a casual game.
    new.execute(
        f"UPDATE boards SET room_code = NULL WHERE room_code IN (SELECT code FROM ({casual}))"
    )
    return [row["id"] for query in (casual, clubs) for row in new.execute(query).fetchall()]


def _copy_rooms(new: sqlite3.Connection, source: str, ids: str) -> None:
    """Copies whole rooms. `ids` is SQL: a list or a query."""
    _copy(new, rooms, source, f"id IN ({ids})")
    for table in _OF_A_ROOM:
        _copy(new, table, source, f"room_id IN ({ids})")


def _copy(new: sqlite3.Connection, table: Table, source: str, where: str = "true") -> None:
    columns = ", ".join(f'"{each.name}"' for each in table.c)
    rows = f"SELECT {columns} FROM {source}.{table.name} WHERE {where}"
    new.execute(f"INSERT OR REPLACE INTO main.{table.name} ({columns}) {rows}")


def _if_readable(new: sqlite3.Connection, step: Callable[[], None]) -> bool:
    """Does the whole step, or none of it if it meets damage. Returns whether it was done."""
    try:
        with new:
            new.execute("BEGIN")
            step()
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise
    return True

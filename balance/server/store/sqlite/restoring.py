"""Builds the database that a restore puts in place. It never lets anyone back in.

Three files take part, all with today's tables. In the SQL here, `main` is the one being built,
`backup` gives it its content, and `replaced` is the database that it will take the place of.
"""

import secrets
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Table

from balance.server.store.club_schema import claims, erasures, organiser_keys
from balance.server.store.copying import TABLES
from balance.server.store.migrating import migrate
from balance.server.store.schema import deals, device_links, heartbeats, rooms
from balance.server.store.sqlite.copies import explained
from balance.server.store.sqlite.faults import connect_to_existing, is_damage
from balance.server.store.sqlite.file import engine_on
from balance.server.store.sqlite.scratch import scratch_folder
from balance.server.store.sqlite.scrubbing import erase_members, make_seats_follow_members

ROOMS_AT_ONCE = 500

_WAYS_IN = organiser_keys, device_links, claims
_OF_A_ROOM = [table for table in TABLES if "room_id" in table.c]


@contextmanager
def restored_copy(
    backup: Path, replaced: Path | None, beside: Path, *, keep_games: bool
) -> Iterator[Path]:
    """Yields the new file. `keep_games` adds the casual games of the database that it replaces.

    Only the backup's rows are taken. Its tables could have triggers that copy out live secrets.
    """
    with explained(backup, beside), scratch_folder(beside.parent) as scratch:
        (target := scratch / "restored.sqlite3").touch(mode=0o600)
        with engine_on(target) as engine, engine.begin() as connection:
            migrate(connection, target)
        with closing(connect_to_existing(target)) as new:
            new.row_factory = sqlite3.Row
            new.executescript(
                "PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; PRAGMA synchronous=OFF"
            )
            new.execute("ATTACH ? AS backup", [str(backup)])
            _take_backup(new)
            if replaced:
                new.execute("ATTACH ? AS replaced", [str(replaced)])
                _carry_over(new, keep_games)
            _shut_out(new)
            new.execute("UPDATE club SET restored = name NOTNULL")
            new.execute("VACUUM")  # The unused part of a page may hold an erased name.
        yield target


def _take_backup(new: sqlite3.Connection) -> None:
    """Copies the backup, without its organisers and its private links."""
    new.execute("DELETE FROM club")
    for table in TABLES:
        if table not in _WAYS_IN:
            _copy(new, table, "backup")
    new.execute("UPDATE members SET link_hash = NULL")
    new.execute("UPDATE seats SET link_hash = NULL, link_expires_at = NULL WHERE link_hash NOTNULL")
    series = secrets.token_hex(4)  # So that no backup from before the restore is ever deleted.
    new.execute("UPDATE club SET backup_series = ?", [series])


def _carry_over(new: sqlite3.Connection, keep_games: bool) -> None:
    """Takes from the replaced database all that it knows better, and that can still be read."""
    for table in (organiser_keys, device_links, erasures, deals):
        _if_readable(new, partial(_copy, new, table, "replaced"))
    for step in (_keep_settings, _keep_members_access, _keep_seats_access):
        _if_readable(new, partial(step, new))
    if keep_games:
        _keep_games(new)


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


def _keep_members_access(new: sqlite3.Connection) -> None:
    """Gives each member the phone and the link that they have now, and leaves the removed so."""
    now = {row["id"]: row for row in new.execute("SELECT * FROM replaced.members").fetchall()}
    by_uid = {row["uid"]: row for row in now.values()}
    named = new.execute("SELECT * FROM backup.members WHERE name NOTNULL").fetchall()
    known = [
        (then, _after_merges(by_uid[then["uid"]], now)) for then in named if then["uid"] in by_uid
    ]
    split = {current["uid"] for then, current in known if then["uid"] != current["uid"]}
    for then, current in known:
        device, link = current["device_hash"], current["link_hash"]
        if current["uid"] in split:  # The restore undoes a merge, so each gets only their own.
            device = device if device == then["device_hash"] else None
            link = link if link == then["link_hash"] else None
        new.execute("UPDATE members SET device_hash = NULL WHERE device_hash = ?", [device])
        new.execute(
            "UPDATE members SET device_hash = ?, link_hash = ?, removed = ? WHERE id = ?",
            [device, link, current["removed"], then["id"]],
        )


def _after_merges(member: sqlite3.Row, everyone: dict[int, sqlite3.Row]) -> sqlite3.Row:
    """The member that this one has become."""
    while member["merged_into"]:
        member = everyone[member["merged_into"]]
    return member


def _keep_seats_access(new: sqlite3.Connection) -> None:
    """Leaves each seat with the browser that holds it now, if any, and keeps an erased name so."""
    new.execute(
        """UPDATE seats SET (name, token_hash) = (
            SELECT coalesce(max(old.name), main.seats.name), max(old.token_hash)
            FROM replaced.seats AS old
            WHERE old.room_id = main.seats.room_id AND old.seat = main.seats.seat)
        WHERE room_id IN (SELECT id FROM replaced.rooms)"""
    )


def _keep_games(new: sqlite3.Connection) -> None:
    """Keeps every casual room as it is now, and every club game that the backup has a board for.

    Going back in a game would let its players choose again, knowing the answers.
    """
    _if_readable(new, partial(_copy, new, heartbeats, "replaced"))  # For those games' clocks.
    ids: list[int] = []
    _if_readable(new, lambda: ids.extend(_rooms_to_keep(new)))
    for start in range(0, len(ids), ROOMS_AT_ONCE):
        some = ids[start : start + ROOMS_AT_ONCE]
        if not _if_readable(new, partial(_copy_rooms, new, some)):
            for room_id in some:
                _if_readable(new, partial(_copy_rooms, new, [room_id]))


def _rooms_to_keep(new: sqlite3.Connection) -> list[int]:
    casual = """SELECT id, code FROM replaced.rooms
        WHERE code NOT IN (SELECT room_code FROM replaced.boards WHERE room_code NOTNULL)"""
    clubs = "SELECT id FROM replaced.rooms WHERE code IN (SELECT room_code FROM main.boards)"
    # A made-up board could otherwise hand an organiser the seats of a casual game.
    new.execute(
        f"UPDATE boards SET room_code = NULL WHERE room_code IN (SELECT code FROM ({casual}))"
    )
    return [row["id"] for query in (casual, clubs) for row in new.execute(query).fetchall()]


def _copy_rooms(new: sqlite3.Connection, ids: Sequence[int]) -> None:
    listed = f"({', '.join(map(str, ids))})"
    same_code = f"code IN (SELECT code FROM replaced.rooms WHERE id IN {listed})"
    new.execute(f"DELETE FROM rooms WHERE id IN {listed} OR {same_code}")
    _copy(new, rooms, "replaced", f"id IN {listed}")
    for table in _OF_A_ROOM:
        _copy(new, table, "replaced", f"room_id IN {listed}")


def _shut_out(new: sqlite3.Connection) -> None:
    """Erases the erased again, and takes every removed member out of their games and the night."""
    erased = new.execute("SELECT subject FROM main.erasures WHERE kind = 'member'").fetchall()
    erase_members(new, [uid for (uid,) in erased])
    make_seats_follow_members(new)
    new.execute(
        """UPDATE entries SET status = 'withdrawn'
        WHERE member_id IN (SELECT id FROM members WHERE removed)
        AND night_id IN (SELECT id FROM nights WHERE status != 'final')"""
    )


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

"""Takes erased names out of the copies of a database that the server keeps.

A copy may have the tables of any release, and keeps them. So this is plain SQL.
"""

import logging
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from balance.server.store.erasures import Erased
from balance.server.store.given_names import ERASED_KEY, FORMER_MEMBER, FORMER_MEMBER_KEY
from balance.server.store.sqlite.backups import kept_backups, replaced_files, uploads
from balance.server.store.sqlite.faults import connect_to_existing, is_damage
from balance.server.store.sqlite.locks import turn_to_write

log = logging.getLogger(__name__)

# What migration 0010 would give a member of an older copy.
_OLD_UID = "coalesce((SELECT code FROM nights ORDER BY id LIMIT 1), '') || '-' || members.id"

_ERASE_MEMBER = """
UPDATE members SET name = NULL, removed = true, {member} = NULL
WHERE name IS NOT NULL AND id = ?"""

_SEATS_FOLLOW_MEMBERS = """
UPDATE seats SET name = coalesce(members.name, :former), {seat} = members.{member} {keys}
FROM boards JOIN rooms ON rooms.code = boards.room_code, members
WHERE seats.room_id = rooms.id AND members.id = iif(seats.seat = 0, first_id, second_id)
AND (seats.name, seats.{seat}) IS NOT (coalesce(members.name, :former), members.{member})"""

_ERASE_CASUAL_SEATS = """
UPDATE seats SET name = 'Player ' || (seat + 1) {keys} WHERE name != 'Player ' || (seat + 1)
AND NOT EXISTS (SELECT 1 FROM rooms JOIN boards ON room_code = code WHERE rooms.id = room_id)"""

_ERASE_PLAYER = (
    "UPDATE players SET name = '', preferences = '', recovery_key_hash = NULL WHERE id = ?",
    "UPDATE devices SET browser = NULL, system = NULL, last_seen = NULL WHERE player_id = ?",
)

_UNSUBSCRIBE = """
DELETE FROM subscriptions
WHERE token_hash IN (SELECT token_hash FROM devices WHERE player_id = ?)"""

# These fill `{keys}` above. A copy without the columns gets them from migration 0014, if restored.
_MEMBERS_KEYS = f", name_key = iif(members.name ISNULL, '{FORMER_MEMBER_KEY}', NULL)"
_CASUAL_KEYS = f", name_key = '{ERASED_KEY}', name_number = seat + 1"


def scrub_all(database: Path, erased: Erased) -> None:
    """Scrubs the database and its copies. A copy too damaged to lose a member's name goes."""
    # In a backup from before the club's first night, migration 0010's uid lacks that night's code.
    early_uids = [uid[uid.index("-") :] for uid in erased.members if "-" in uid]
    for file in _copies_of(database):
        try:
            scrub(file, erased._replace(members=[*erased.members, *early_uids]))
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            # Any visitor can erase their own name, and must not cost the club a file by it.
            if erased.members:
                file.unlink()
                log.warning("Deleted %s: it was too damaged to take an erased name out.", file)
    with turn_to_write(database), _overwriting(database) as connection:
        drop_leftovers(connection)


def scrub(file: Path, erased: Erased) -> None:
    """Takes the names out of one copy."""
    with _overwriting(file) as copy:
        if not _columns(copy, "members"):
            return
        if erase_members(copy, erased.members):
            make_seats_follow_members(copy)
        erase_seats = _ERASE_CASUAL_SEATS.format(keys=_CASUAL_KEYS if _has_name_keys(copy) else "")
        players = [(each,) for each in erased.players]
        # An older copy has the whole hash of a token, which begins with its player's id.
        theirs = "{seat} BETWEEN ?1 AND ?1 || 'g'".format_map(_player_columns(copy))
        copy.executemany(f"{erase_seats} AND {theirs}", players)
        copy.executemany(f"{erase_seats} AND room_id = ? AND seat = ?", erased.seats)
        for statement in _ERASE_PLAYER if _columns(copy, "players") else ():
            copy.executemany(statement, players)
        if _columns(copy, "subscriptions"):
            copy.executemany(_UNSUBSCRIBE, players)
        if copy.total_changes:
            drop_leftovers(copy)


def erase_members(copy: sqlite3.Connection, uids: Iterable[str]) -> int:
    """Returns how many of them still had a name."""
    ids = dict(copy.execute(f"SELECT {_uid_column(copy)}, id FROM main.members"))
    erase = _ERASE_MEMBER.format_map(_player_columns(copy))
    return copy.executemany(erase, [(ids[uid],) for uid in uids if uid in ids]).rowcount


def make_seats_follow_members(copy: sqlite3.Connection) -> None:
    """Gives each seat of a club game its member's name and player."""
    keys = _MEMBERS_KEYS if _has_name_keys(copy) else ""
    follow = _SEATS_FOLLOW_MEMBERS.format(keys=keys, **_player_columns(copy))
    copy.execute(follow, {"former": str(FORMER_MEMBER)})


def namesakes(database: Path, name: str) -> set[str]:
    """The uids of the members who have this name in any copy."""
    found: set[str] = set()
    for file in _copies_of(database):
        with suppress(sqlite3.Error), closing(connect_to_existing(file)) as copy:
            query = f"SELECT {_uid_column(copy)} FROM members WHERE name = ? COLLATE NOCASE"
            found.update(uid for (uid,) in copy.execute(query, [name]))
    return found


def _copies_of(database: Path) -> list[Path]:
    backups = [each.path for each in kept_backups(database)]
    return [*backups, *uploads(database), *replaced_files(database)]


def drop_leftovers(connection: sqlite3.Connection) -> None:
    """Writes the tables of names anew, on a connection that does not check foreign keys.

    When rows move between pages, old copies stay in the pages' unused parts. Emptying a table
    overwrites those too, and is much quicker than VACUUM.
    """
    for table in ("members", "seats", "players"):
        if not _columns(connection, table):
            continue
        connection.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        connection.execute(f"DELETE FROM {table}")
        connection.execute(f"INSERT INTO {table} SELECT * FROM kept")
        connection.execute("DROP TABLE kept")


@contextmanager
def _overwriting(file: Path) -> Iterator[sqlite3.Connection]:
    """One transaction, in which whatever is deleted is overwritten with zeros."""
    with closing(connect_to_existing(file)) as connection, connection:
        connection.executescript(
            "PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY; PRAGMA fullfsync=ON"
        )
        connection.execute("BEGIN IMMEDIATE")
        yield connection


def _uid_column(copy: sqlite3.Connection) -> str:
    return "uid" if "uid" in _columns(copy, "members") else _OLD_UID


def _player_columns(copy: sqlite3.Connection) -> dict[str, str]:
    """Names the columns that say who holds a seat and a membership, in this copy's tables."""
    if _columns(copy, "players"):
        return {"seat": "player_id", "member": "player_id"}
    return {"seat": "token_hash", "member": "device_hash"}


def _has_name_keys(copy: sqlite3.Connection) -> bool:
    return "name_key" in _columns(copy, "seats")


def _columns(copy: sqlite3.Connection, table: str) -> set[str]:
    return {name for _, name, *_ in copy.execute(f"PRAGMA main.table_info({table})")}

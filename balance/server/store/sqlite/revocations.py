"""The steps of a restore that keep out whoever has lost their way in since the backup.

Each works on the files that restoring.py has attached.
"""

import sqlite3

from balance.server.store.sqlite.scrubbing import erase_members, make_seats_follow_members


def match_old_uids(new: sqlite3.Connection) -> None:
    """Finds the members of a backup from before the club's first night.

    Migration 0010 puts that night's code in a uid, so theirs lack it. One member with the same id
    and name shows that it is the same club.
    """
    found = new.execute(
        """SELECT replace(old.uid, ours.uid, '') FROM main.members AS ours
        JOIN replaced.members AS old USING (id, name)
        WHERE ours.uid = '-' || id AND old.uid LIKE '%-' || id"""
    ).fetchone()
    if found:
        new.execute("UPDATE members SET uid = ? || uid WHERE uid = '-' || id", [found[0]])


def keep_players(new: sqlite3.Connection) -> None:
    """Takes from the backup only the players who are unknown now, and all others as they are.

    A removed device or a replaced key then stays so, and a made-up backup gives nobody a way in.
    """
    known = """SELECT id FROM replaced.players
        UNION SELECT player_id FROM replaced.seats WHERE player_id NOTNULL
        UNION SELECT player_id FROM replaced.members WHERE player_id NOTNULL
        UNION SELECT player_id FROM replaced.devices"""
    new.execute(f"DELETE FROM main.devices WHERE substr(token_hash, 1, 32) IN ({known})")
    for table, column in (("players", "id"), ("devices", "player_id"), ("blocks", "player_id")):
        new.execute(f"DELETE FROM main.{table} WHERE {column} IN ({known})")
    new.execute(
        """DELETE FROM main.subscriptions WHERE token_hash NOT IN
        (SELECT token_hash FROM main.devices EXCEPT SELECT token_hash FROM replaced.devices)"""
    )
    for table in ("players", "devices", "blocks", "subscriptions"):
        new.execute(f"INSERT OR REPLACE INTO main.{table} SELECT * FROM replaced.{table}")


def keep_members_access(new: sqlite3.Connection) -> None:
    """Leaves each membership with the player who has it now, and leaves the removed so."""
    latest = _latest_by_uid(new)
    in_backup = new.execute("SELECT * FROM main.members WHERE name NOTNULL").fetchall()
    by_uid = {row["uid"]: row for row in in_backup}
    known = [(by_uid[uid], current) for uid, current in latest.items() if uid in by_uid]
    split = {current["uid"] for then, current in known if then["uid"] != current["uid"]}
    for then, current in known:
        player, removed = current["player_id"], current["removed"]
        if current["uid"] in split:  # The restore undoes a merge, so each gets only their own.
            player = player if player == then["player_id"] else None
            removed = removed or then["removed"]
            new.execute("DELETE FROM main.links WHERE subject = ?", [current["uid"]])
        new.execute("UPDATE members SET player_id = NULL WHERE player_id = ?", [player])
        new.execute(
            "UPDATE members SET player_id = ?, removed = ? WHERE id = ?",
            [player, removed, then["id"]],
        )


def remember_dropped_members(new: sqlite3.Connection) -> None:
    """Notes the access of those whom the backup lacks, in case a later restore brings them back."""
    new.executemany(
        "INSERT OR REPLACE INTO dropped_members VALUES (?, ?, ?)",
        [(uid, now["removed"], now["player_id"]) for uid, now in _latest_by_uid(new).items()],
    )
    new.execute("DELETE FROM dropped_members WHERE uid IN (SELECT uid FROM main.members)")


def keep_seats_access(new: sqlite3.Connection) -> None:
    """Leaves each seat with the player who holds it now, if any, and keeps an erased name so."""
    new.execute(
        "UPDATE seats SET player_id = NULL WHERE room_id IN (SELECT id FROM replaced.rooms)"
    )
    new.execute(
        """UPDATE seats SET (name, name_key, name_number, player_id)
            = (old.name, old.name_key, old.name_number, old.player_id)
        FROM replaced.seats AS old
        WHERE old.room_id = main.seats.room_id AND old.seat = main.seats.seat"""
    )


def keep_check_in_closed(new: sqlite3.Connection) -> None:
    closed = "SELECT code FROM replaced.nights WHERE check_in_closed"
    new.execute(f"UPDATE nights SET check_in_closed = true WHERE code IN ({closed})")


def shut_out(new: sqlite3.Connection) -> None:
    """Erases the erased again, and takes every removed member out of their games and the night."""
    erased = new.execute("SELECT subject FROM main.erasures WHERE kind = 'member'").fetchall()
    erase_members(new, [uid for (uid,) in erased])
    make_seats_follow_members(new)
    tonight = "night_id IN (SELECT id FROM nights WHERE status != 'final')"
    removed = "member_id IN (SELECT id FROM members WHERE removed)"
    new.execute(f"UPDATE entries SET status = 'withdrawn' WHERE {tonight} AND {removed}")
    nameless = "member_id IN (SELECT id FROM members WHERE name ISNULL)"
    unplayed = "member_id NOT IN (SELECT first_id FROM boards UNION SELECT second_id FROM boards)"
    new.execute(
        f"UPDATE entries SET struck_off = true WHERE {tonight} AND {nameless} AND {unplayed}"
    )


def _latest_by_uid(new: sqlite3.Connection) -> dict[str, sqlite3.Row]:
    """The row that now speaks for each member. After a merge, that is the one that was kept.

    Those that an earlier restore dropped come first, so that a phone ends with its latest owner.
    """
    latest = {row["uid"]: row for row in new.execute("SELECT * FROM replaced.dropped_members")}
    by_id = {row["id"]: row for row in new.execute("SELECT * FROM replaced.members")}
    for member in by_id.values():
        kept = member
        for _ in by_id:  # Bounded, since a made-up backup could have merges that go in a circle.
            if kept["merged_into"] not in by_id:
                break
            kept = by_id[kept["merged_into"]]
        latest[member["uid"]] = kept
    return latest

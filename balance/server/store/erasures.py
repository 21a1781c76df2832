"""The record of whose names have been erased.

An erasure is *pending* until the server's backups have been scrubbed of the name. A member's is
then kept for good, so that no restore brings the name back.
"""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from balance.server.store.club_schema import erasures, members
from balance.server.store.given_names import ERASED_KEY
from balance.server.store.schema import seats


class Erased(NamedTuple):
    members: list[str]
    """Their uids."""
    players: list[str]
    """The ids of those who erased themselves."""
    seats: list[tuple[int, int]]
    """The room and number of those players' seats, which a backup may give to someone else."""


def record_members(
    connection: Connection, member_ids: Collection[int], namesakes: Collection[str] = ()
) -> None:
    """Notes these members' erasure, with that of any duplicate that was merged into them.

    `namesakes` are the uids under which backups know their name. They go too, unless they are
    someone else's here.
    """
    everyone = connection.execute(select(*members.c["id", "uid", "merged_into"])).all()
    ids = set(member_ids)
    while merged := {each.id for each in everyone if each.merged_into in ids} - ids:
        ids |= merged
    unknown_here = set(namesakes) - {each.uid for each in everyone}
    _record(connection, "member", unknown_here | {each.uid for each in everyone if each.id in ids})


def record_players(connection: Connection, player_ids: Collection[str]) -> None:
    _record(connection, "player", player_ids)


def pending(connection: Connection) -> Erased:
    subjects = select(erasures.c.subject).where(erasures.c.pending)
    players = subjects.where(erasures.c.kind == "player")
    nameless = select(seats.c.room_id, seats.c.seat).where(
        seats.c.player_id.in_(players), seats.c.name_key == ERASED_KEY
    )
    return Erased(
        list(connection.scalars(subjects.where(erasures.c.kind == "member"))),
        list(connection.scalars(players)),
        [(room_id, seat) for room_id, seat in connection.execute(nameless)],
    )


def all_members(connection: Connection) -> Erased:
    uids = select(erasures.c.subject).where(erasures.c.kind == "member")
    return Erased(list(connection.scalars(uids)), [], [])


def mark_scrubbed(connection: Connection, erased: Erased) -> None:
    """Ends the wait. A player's erasure is forgotten, since a restore keeps their blank row."""
    connection.execute(erasures.delete().where(erasures.c.subject.in_(erased.players)))
    done = erasures.update().where(erasures.c.subject.in_(erased.members))
    connection.execute(done.values(pending=False))


def _record(connection: Connection, kind: str, subjects: Collection[str]) -> None:
    connection.execute(erasures.delete().where(erasures.c.subject.in_(subjects)))
    rows = [{"subject": each, "kind": kind, "pending": True} for each in subjects]
    connection.execute(erasures.insert(), rows)

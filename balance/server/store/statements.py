"""Writes that other servers, if there can be any, are told of when they commit."""

from collections.abc import Sequence
from operator import attrgetter

from sqlalchemy import Connection, bindparam

from balance.server.store import notifications
from balance.server.store.club_schema import club
from balance.server.store.postgres import statements as postgres
from balance.server.store.records import CLUB, Append
from balance.server.store.schema import events, games, rooms, seats

_ADD_EVENTS = events.insert()
_UPDATE_ROOMS = rooms.update().where(rooms.c.id == bindparam("room_id"))


def write_appends(connection: Connection, batch: Sequence[Append]) -> None:
    """Adds events to their logs, with the summaries, seats and notifications that follow."""
    # Every server takes rooms in one order, and events before summaries, so none deadlock.
    batch = sorted(batch, key=attrgetter("room_id"))
    _add_new_rooms(connection, batch)
    _add_events(connection, batch)
    _update_summaries(connection, batch)
    _replace_seats(connection, batch)
    notifications.add(connection, batch)
    announce(connection, [word for append in batch for word in (append.code, *append.news)])


def _add_new_rooms(connection: Connection, batch: Sequence[Append]) -> None:
    rows = [
        {"id": append.room_id, "code": append.code, "game": append.game}
        | {"deal_key": append.deal_key, "is_challenge": append.is_challenge}
        | {"status": append.status, "updated_at": append.at}
        for append in batch
        if append.first_seq == 0
    ]
    if rows:
        connection.execute(rooms.insert(), rows)


def _add_events(connection: Connection, batch: Sequence[Append]) -> None:
    rows = [
        {"room_id": append.room_id, "seq": seq, "body": body}
        for append in batch
        for seq, body in enumerate(append.events, append.first_seq)
    ]
    connection.execute(_ADD_EVENTS, rows)


def _update_summaries(connection: Connection, batch: Sequence[Append]) -> None:
    rows = [
        {"room_id": append.room_id, "status": append.status, "deadline": append.deadline}
        | {"updated_at": append.at, "awaited": append.awaited, "is_slow": append.is_slow}
        for append in batch
    ]
    connection.execute(_UPDATE_ROOMS, rows)
    if finished := [game._asdict() for append in batch for game in append.finished]:
        connection.execute(games.insert(), finished)


def _replace_seats(connection: Connection, batch: Sequence[Append]) -> None:
    reseated = {each.room_id: each.occupants for each in batch if each.occupants is not None}
    rows = [
        {"room_id": room_id, "seat": seat, **occupant.as_row()}
        for room_id, occupants in reseated.items()
        for seat, occupant in occupants.items()
    ]
    if reseated:
        connection.execute(seats.delete().where(seats.c.room_id.in_(reseated)))
        connection.execute(seats.insert(), rows)


def wait_for_turn(connection: Connection) -> None:
    """Locks the club's one row until the commit, so that callers on all servers take turns."""
    connection.execute(club.update().values(version=club.c.version))


def announce(connection: Connection, words: Sequence[str]) -> None:
    """Tells other servers of changed rooms' codes and other news, once the transaction commits."""
    if connection.dialect.name == "postgresql":
        postgres.notify(connection, words)


def announce_club_change(connection: Connection) -> None:
    announce(connection, [CLUB])

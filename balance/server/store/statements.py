"""Writes that other servers, if there can be any, are told of when they commit."""

from collections.abc import Sequence

from sqlalchemy import Connection

from balance.server.store.postgres import statements as postgres
from balance.server.store.records import CLUB, Append
from balance.server.store.schema import rooms, seats
from balance.server.store.sqlite import statements as sqlite

_EXTEND_LOGS = {"sqlite": sqlite.extend_logs, "postgresql": postgres.extend_logs}


def write_appends(connection: Connection, batch: Sequence[Append]) -> None:
    if opened := [each for each in batch if each.first_seq == 0]:
        rows = [
            {"id": new.room_id, "code": new.code, "status": new.status}
            | {"deadline": new.deadline, "updated_at": new.at, "awaited": new.awaited}
            | {"game": new.game, "deal_key": new.deal_key}
            for new in opened
        ]
        connection.execute(rooms.insert(), rows)
    _EXTEND_LOGS[connection.dialect.name](connection, batch)
    if reseated := {each.room_id: each.occupants for each in batch if each.occupants is not None}:
        rows = [
            {"room_id": room, "seat": seat, **occupant._asdict()}
            for room, occupants in reseated.items()
            for seat, occupant in occupants.items()
        ]
        connection.execute(seats.delete().where(seats.c.room_id.in_(reseated)))
        connection.execute(seats.insert(), rows)


def announce(connection: Connection, codes: Sequence[str]) -> None:
    if connection.dialect.name == "postgresql":
        postgres.notify(connection, codes)


def announce_club_change(connection: Connection) -> None:
    announce(connection, [CLUB])

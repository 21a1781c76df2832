"""Summarises the rooms and games that were stored before migration 0008 made room for that."""

import logging
from collections import defaultdict
from collections.abc import Mapping

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

log = logging.getLogger("balance.migrations")

_ROOMS_AT_ONCE = 500
_ROOMS_BETWEEN_REPORTS = 10 * _ROOMS_AT_ONCE

_READ_LOGS = sa.text(
    "SELECT room_id, body FROM events WHERE room_id IN :ids ORDER BY room_id, seq"
).bindparams(sa.bindparam("ids", expanding=True))
_SET_ROOM = sa.text(
    "UPDATE rooms SET game = :game, deal_key = :deal_key, awaited = :awaited WHERE id = :room_id"
)
# A room that was played in before it had a summary has rows for its later games.
_ADD_GAME = sa.text(
    """INSERT INTO games (room_id, number, ended_at, turns, winners, reason, bot)
    VALUES (:room_id, :number, :ended_at, :turns, :winners, :reason, :bot)
    ON CONFLICT DO NOTHING"""
)


def upgrade() -> None:
    connection = op.get_bind()
    rooms = connection.execute(sa.text("SELECT id, code FROM rooms WHERE game IS NULL")).all()
    for done in range(0, len(rooms), _ROOMS_AT_ONCE):
        if done % _ROOMS_BETWEEN_REPORTS == 0:
            log.info("Listing stored games: %d of %d rooms.", done, len(rooms))
        _summarise(connection, {room.id: room.code for room in rooms[done : done + _ROOMS_AT_ONCE]})


def _summarise(connection: sa.Connection, codes: Mapping[int, str]) -> None:
    """Stores the summaries of these rooms. One whose log does not replay is left as it is."""
    # Imported late, since every command loads this file and few have a log to replay.
    from balance.server.rooms.summaries import summarise_log

    logs = defaultdict(list)
    for room_id, body in connection.execute(_READ_LOGS, {"ids": list(codes)}).all():
        logs[room_id].append(body)
    rooms, games = [], []
    for room_id, code in codes.items():
        if summary := summarise_log(room_id, code, logs[room_id]):
            rooms.append({"room_id": room_id, **summary.room})
            games += summary.games
    if rooms:
        connection.execute(_SET_ROOM, rooms)
    if games:
        connection.execute(_ADD_GAME, games)

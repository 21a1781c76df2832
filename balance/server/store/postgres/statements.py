"""The SQL that only PostgreSQL runs. Many rooms go in as one value, so each is prepared once."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import orjson
from sqlalchemy import Connection

from balance.server.store.records import Occupant, Presence, Tail, as_bits

CHANNEL = "balance"
"""A notification is words with spaces between: the codes of rooms that changed, and other news."""

LOCK_WAIT_MS = 1000

# It changes nothing, but needs the locks that a move does, and has to reach the disk.
_PROVE_WRITABLE = f"""
SET LOCAL lock_timeout = {LOCK_WAIT_MS}; LOCK events, rooms IN ROW EXCLUSIVE MODE;
UPDATE alembic_version SET version_num = version_num
WHERE version_num IN (SELECT version_num FROM alembic_version FOR UPDATE SKIP LOCKED)"""
_NOTIFY = f"SELECT pg_notify('{CHANNEL}', %s)"
_TAILS = """
SELECT json_agg(json_build_object(
    'events', ARRAY (SELECT body FROM events WHERE room_id = id AND seq >= since ORDER BY seq),
    'seats', ARRAY (SELECT to_json(seats.*) FROM seats WHERE room_id = id),
    'elsewhere', (SELECT ARRAY [coalesce(bit_or(seats), 0), coalesce(bit_or(in_view), 0)]
        FROM presence WHERE room_id = id AND server_id <> %s::bigint)
) ORDER BY place)::text
FROM jsonb_array_elements(%s::jsonb) WITH ORDINALITY AS wanted (row, place),
    LATERAL (SELECT (row ->> 0)::bigint AS id, (row ->> 1)::int AS since) AS keys"""
_CLEAR_PRESENCE = "DELETE FROM presence WHERE server_id = %s AND room_id = ANY (%s::bigint[])"
_ADD_PRESENCE = """
INSERT INTO presence (server_id, room_id, seats, in_view)
SELECT %s, * FROM unnest(%s::bigint[], %s::int[], %s::int[]) AS new (room_id, seats, in_view)
WHERE seats <> 0"""
# A living server holds the lock of its id, which the database frees when the connection ends.
_DEAD = "SELECT id FROM servers WHERE pg_try_advisory_xact_lock(id)"
_REMOVE_SERVER = """
WITH buried AS (DELETE FROM servers WHERE id = %(dead)s)
SELECT code FROM presence JOIN rooms ON id = room_id WHERE server_id = %(dead)s"""
_WORDS_A_NOTIFICATION = 200
"""One holds 8,000 bytes. The words that come in any number have at most 33 letters."""


def read_tails(
    connection: Connection, server_id: int, wanted: Sequence[tuple[int, int]]
) -> list[Tail | None]:
    """For each room id and first event. None for a room that is gone."""
    found = connection.exec_driver_sql(_TAILS, (server_id, _json(wanted))).scalar_one()
    return [_tail(**room) for room in orjson.loads(found)]


def _tail(events: list[str], seats: list[dict[str, Any]], elsewhere: list[int]) -> Tail | None:
    occupants = {row["seat"]: Occupant.of(row) for row in seats}
    return Tail(events, occupants, Presence(*map(_seats_in, elsewhere))) if occupants else None


def set_presence(connection: Connection, server_id: int, rooms: Mapping[int, Presence]) -> None:
    """By room id."""
    connected = [as_bits(each.connected) for each in rooms.values()]
    in_view = [as_bits(each.in_view) for each in rooms.values()]
    connection.exec_driver_sql(_CLEAR_PRESENCE, (server_id, list(rooms)))
    connection.exec_driver_sql(_ADD_PRESENCE, (server_id, list(rooms), connected, in_view))


def prove_writable(connection: Connection) -> None:
    connection.exec_driver_sql(_PROVE_WRITABLE).close()


def remove_dead_servers(connection: Connection) -> list[str]:
    """Returns the codes of the rooms where they had players."""
    codes: list[str] = []
    for dead in connection.exec_driver_sql(_DEAD).scalars().all():
        codes += connection.exec_driver_sql(_REMOVE_SERVER, {"dead": dead}).scalars()
    notify(connection, codes)
    return codes


def notify(connection: Connection, words: Sequence[str]) -> None:
    for start in range(0, len(words), _WORDS_A_NOTIFICATION):
        connection.exec_driver_sql(
            _NOTIFY, (" ".join(words[start : start + _WORDS_A_NOTIFICATION]),)
        )


def _json(rows: object) -> str:
    return orjson.dumps(rows).decode()


@cache
def _seats_in(mask: int) -> frozenset[int]:
    return frozenset(seat for seat in range(mask.bit_length()) if mask >> seat & 1)

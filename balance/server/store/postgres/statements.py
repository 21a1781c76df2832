"""The SQL that only PostgreSQL runs. Batches go in as arrays, so each is prepared once."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from sqlalchemy import Connection

from balance.server.store.records import Append, Occupant, Tail

CHANNEL = "balance"
"""A notification is the codes of rooms that changed, with spaces between, and nothing more."""

_NOTIFY = f"SELECT pg_notify('{CHANNEL}', %s)"
_EXTEND_LOGS = f"""
WITH added AS (
    INSERT INTO events (room_id, seq, body)
    SELECT * FROM unnest(%s::bigint[], %s::int[], %s::text[])
    RETURNING room_id
), summarised AS (
    UPDATE rooms SET status = new.status, deadline = new.deadline, updated_at = new.at
    FROM unnest(%s::bigint[], %s::text[], %s::bigint[], %s::bigint[])
        AS new (id, status, deadline, at)
    WHERE rooms.id = new.id AND (SELECT count(*) FROM added) > 0
) {_NOTIFY}"""
_TAILS = """
SELECT
    EXISTS (SELECT FROM rooms WHERE id = wanted.id),
    ARRAY (SELECT body FROM events WHERE room_id = wanted.id AND seq >= since ORDER BY seq),
    (SELECT json_agg(json_build_array(seat, name, token_hash, link_hash, link_expires_at))
        FROM seats WHERE room_id = wanted.id),
    (SELECT bit_or(seats) FROM presence WHERE room_id = wanted.id AND server_id <> %s)
FROM unnest(%s::bigint[], %s::int[]) WITH ORDINALITY AS wanted (id, since, place)
ORDER BY place"""
_SET_PRESENCE = """
WITH new AS (
    SELECT * FROM unnest(%(rooms)s::bigint[], %(seats)s::int[]) AS new (room_id, seats)
), emptied AS (
    DELETE FROM presence
    WHERE server_id = %(server)s AND room_id IN (SELECT room_id FROM new WHERE seats = 0)
)
INSERT INTO presence (room_id, server_id, seats)
SELECT room_id, %(server)s, seats FROM new WHERE seats <> 0
ON CONFLICT (room_id, server_id) DO UPDATE SET seats = excluded.seats"""
# A living server holds the lock of its id, which the database frees when the connection ends.
_BURY = """
WITH dead AS (DELETE FROM servers WHERE pg_try_advisory_xact_lock(id) RETURNING id)
SELECT DISTINCT code FROM dead JOIN presence ON server_id = dead.id JOIN rooms ON rooms.id = room_id
"""
_CODES_A_NOTIFICATION = 1000
"""One holds 8,000 bytes."""


def extend_logs(connection: Connection, batch: Sequence[Append]) -> None:
    """Every server takes rooms in one order, and events before summaries, so none deadlock."""
    ordered = sorted(batch, key=attrgetter("room_id"))
    events = [
        (each.room_id, seq, body)
        for each in ordered
        for seq, body in enumerate(each.events, each.first_seq)
    ]
    summaries = [(each.room_id, each.status, each.deadline, each.at) for each in ordered]
    codes = " ".join(each.code for each in ordered)
    connection.exec_driver_sql(_EXTEND_LOGS, (*_columns(events), *_columns(summaries), codes))


def read_tails(
    connection: Connection, server_id: int, wanted: Sequence[tuple[int, int]]
) -> list[Tail | None]:
    """For each room id and first event. None for a room that is gone."""
    return [
        Tail(events, {seat: Occupant(*fields) for seat, *fields in seats or ()}, _seats_in(mask))
        if exists
        else None
        for exists, events, seats, mask in connection.exec_driver_sql(
            _TAILS, (server_id, *_columns(wanted))
        )
    ]


def set_presence(connection: Connection, server_id: int, seats: Mapping[int, set[int]]) -> None:
    """By room id."""
    masks = [sum(1 << seat for seat in each) for each in seats.values()]
    connection.exec_driver_sql(
        _SET_PRESENCE, {"server": server_id, "rooms": list(seats), "seats": masks}
    )


def bury_dead_servers(connection: Connection) -> list[str]:
    """Returns the codes of the rooms where they had players."""
    codes = list(connection.exec_driver_sql(_BURY).scalars())
    notify(connection, codes)
    return codes


def notify(connection: Connection, codes: Sequence[str]) -> None:
    for start in range(0, len(codes), _CODES_A_NOTIFICATION):
        connection.exec_driver_sql(
            _NOTIFY, (" ".join(codes[start : start + _CODES_A_NOTIFICATION]),)
        )


def _columns(rows: Iterable[Sequence[object]]) -> list[list[object]]:
    return [list(column) for column in zip(*rows, strict=True)]


def _seats_in(mask: int | None) -> frozenset[int]:
    return frozenset(seat for seat in range((mask or 0).bit_length()) if (mask or 0) >> seat & 1)

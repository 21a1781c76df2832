"""The SQL that stores a batch of appends.

Events and summaries go in one statement each, however many there are. sqlite3 gives up the GIL at
every row of an `executemany`, and winning it back from a busy event loop costs more than the row.
"""

from collections.abc import Sequence

from sqlalchemy import Connection

from balance.server.store.records import Append
from balance.server.store.schema import rooms, seats

_ADD_EVENTS = "INSERT INTO events (room_id, seq, body) VALUES {}"
_SET_SUMMARIES = (
    "UPDATE rooms SET status = new.column2, deadline = new.column3, updated_at = new.column4 "
    "FROM (VALUES {}) AS new WHERE rooms.id = new.column1"
)


def write_appends(connection: Connection, batch: Sequence[Append]) -> None:
    new_rooms, new_seats, reseated = [], [], []
    events: list[object] = []
    summaries: list[object] = []
    for room, code, first_seq, bodies, status, deadline, at, occupants in batch:
        if first_seq == 0:
            new_rooms.append(
                dict(zip(rooms.c.keys(), (room, code, status, deadline, at), strict=True))
            )
        else:
            summaries += room, status, deadline, at
        for seq, body in enumerate(bodies, first_seq):
            events += room, seq, body
        if occupants is not None:
            reseated.append(room)
            new_seats += [{"room_id": room, "seat": s, **o._asdict()} for s, o in occupants.items()]

    if new_rooms:
        connection.execute(rooms.insert(), new_rooms)
    _execute_with_rows(connection, _ADD_EVENTS, events, width=3)
    _execute_with_rows(connection, _SET_SUMMARIES, summaries, width=4)
    if reseated:
        connection.execute(seats.delete().where(seats.c.room_id.in_(reseated)))
        connection.execute(seats.insert(), new_seats)


def _execute_with_rows(connection: Connection, sql: str, values: list[object], width: int) -> None:
    if values:
        row = f"({', '.join('?' * width)})"
        rows = ", ".join([row] * (len(values) // width))
        connection.exec_driver_sql(sql.format(rows), tuple(values))

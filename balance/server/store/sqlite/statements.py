"""Events and summaries go in one statement each, however many there are.

sqlite3 gives up the GIL at every row of an `executemany`, and winning it back from a busy event
loop costs more than the row.
"""

from collections.abc import Sequence

from sqlalchemy import Connection

from balance.server.store.records import Append, GameSummary

_ADD_EVENTS = "INSERT INTO events (room_id, seq, body) VALUES {}"
_ADD_GAMES = f"INSERT INTO games ({', '.join(GameSummary._fields)}) VALUES {{}}"
_SET_SUMMARIES = (
    "UPDATE rooms SET status = new.column2, deadline = new.column3, updated_at = new.column4, "
    "awaited = new.column5 FROM (VALUES {}) AS new WHERE rooms.id = new.column1"
)


def extend_logs(connection: Connection, batch: Sequence[Append]) -> None:
    events: list[object] = []
    summaries: list[object] = []
    for each in batch:
        if each.first_seq:
            summaries += each.room_id, each.status, each.deadline, each.at, each.awaited
        for seq, body in enumerate(each.events, each.first_seq):
            events += each.room_id, seq, body
    _execute_with_rows(connection, _ADD_EVENTS, events, width=3)
    _execute_with_rows(connection, _SET_SUMMARIES, summaries, width=5)
    games: list[object] = [value for each in batch for game in each.finished for value in game]
    _execute_with_rows(connection, _ADD_GAMES, games, width=len(GameSummary._fields))


def _execute_with_rows(connection: Connection, sql: str, values: list[object], width: int) -> None:
    if values:
        row = f"({', '.join('?' * width)})"
        rows = ", ".join([row] * (len(values) // width))
        connection.exec_driver_sql(sql.format(rows), tuple(values))

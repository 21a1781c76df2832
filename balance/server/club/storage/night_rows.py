"""Reads a night from its tables, and writes back what changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson
from sqlalchemy import Connection, Table, func, select

from balance.server.club.rules.night import Board, Entry, Night, Note
from balance.server.club.rules.results import Mark, Result
from balance.server.errors import NotFound
from balance.server.store.club_schema import boards, entries, journal, nights, rests

_Rows = dict[tuple[Any, ...], tuple[Any, ...]]
"""By primary key, the values of the other columns."""


def latest_night_id(connection: Connection) -> int | None:
    latest: int | None = connection.scalar(select(func.max(nights.c.id)))
    return latest


def open_night_id(connection: Connection) -> int | None:
    found: int | None = connection.scalar(select(nights.c.id).where(nights.c.status != "final"))
    return found


def load_night(connection: Connection, night_id: int) -> Night:
    head = connection.execute(select(nights).where(nights.c.id == night_id)).one_or_none()
    if head is None:
        raise NotFound(f"The club has no night {night_id}.")

    def rows(table: Table) -> list[Any]:
        query = select(*list(table.c)[1:]).where(table.c.night_id == night_id)
        return list(connection.execute(query.order_by(*table.primary_key)).all())

    night = Night(**head._asdict() | {"options": orjson.loads(head.options)})
    night.entries = {member: Entry(*rest) for member, *rest in rows(entries)}
    night.rests = {(round_, member): Mark(why) for round_, member, why in rows(rests)}
    for row in rows(boards):
        board = Board(*row)
        night.boards[board.round, board.number] = board._replace(result=_result(board.result))
    for _, *fields, old, new in rows(journal):
        night.journal.append(Note._make([*fields, _result(old), _result(new)]))
    return night


def add_night(connection: Connection, night: Night) -> None:
    for table, rows in _rows_of(night).items():
        _write(connection, table, {}, rows)


def delete_night(connection: Connection, night: Night) -> None:
    for table, rows in reversed(_rows_of(night).items()):
        _write(connection, table, rows, {})


@contextmanager
def editing_night(connection: Connection, night_id: int) -> Iterator[Night]:
    night = load_night(connection, night_id)
    before = _rows_of(night)
    yield night
    for table, rows in _rows_of(night).items():
        _write(connection, table, before[table], rows)


def _result(stored: str | None) -> Result | None:
    return Result(stored) if stored else None


def _rows_of(night: Night) -> dict[Table, _Rows]:
    head = {name: getattr(night, name) for name in nights.c.keys()[1:]}
    head["options"] = orjson.dumps(night.options).decode()
    return {
        nights: {(night.id,): tuple(head.values())},
        entries: {(night.id, member): entry for member, entry in night.entries.items()},
        boards: {(night.id, *key): board[2:] for key, board in night.boards.items()},
        rests: {(night.id, *key): (why,) for key, why in night.rests.items()},
        journal: {(night.id, seq): note for seq, note in enumerate(night.journal)},
    }


def _write(connection: Connection, table: Table, before: _Rows, after: _Rows) -> None:
    def named(key: tuple[Any, ...]) -> dict[str, Any]:
        return dict(zip(table.c.keys(), key + after[key], strict=True))

    for key, values in before.items():
        if after.get(key) != values:
            row = [column == value for column, value in zip(table.primary_key, key, strict=True)]
            change = table.update().values(named(key)) if key in after else table.delete()
            connection.execute(change.where(*row))
    if added := [named(key) for key in after if key not in before]:
        connection.execute(table.insert(), added)

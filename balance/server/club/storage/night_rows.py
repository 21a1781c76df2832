"""Reads a night from its tables, and writes back what changed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import orjson
from sqlalchemy import Connection, Row, Table, func, select

from balance.engine import Illegal
from balance.server.club.rules.formats import Format, FormatChoice, format_of
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import Board, Entry, MemberId, Note, PublishedRound
from balance.server.club.rules.results import Mark, Result
from balance.server.club.rules.standings import who_took_part
from balance.server.club.storage.ratings import Rating, latest_ratings
from balance.server.club.storage.seasons import season_of_night
from balance.server.errors import NotFound
from balance.server.store.club_schema import (
    boards,
    entries,
    journal,
    nights,
    published_rounds,
    rests,
)
from balance.server.store.records import as_bits

_Rows = dict[object, dict[str, Any]]
"""By any key that tells them apart, their values by column name."""

_PLAIN_COLUMNS = [
    each.name for each in nights.c if each.name not in (*FormatChoice._fields, "options")
]


def latest_night_id(connection: Connection) -> int | None:
    latest: int | None = connection.scalar(select(func.max(nights.c.id)))
    return latest


def open_night_id(connection: Connection) -> int | None:
    found: int | None = connection.scalar(select(nights.c.id).where(nights.c.status != "final"))
    return found


def corrected_result(connection: Connection, room_code: str) -> Result | None:
    query = select(boards.c.result).where(boards.c.room_code == room_code, boards.c.corrected)
    return Result(found) if (found := connection.scalar(query)) else None


def format_in(row: Row[*tuple[Any, ...]]) -> Format:
    return format_of(FormatChoice(**_values(row, FormatChoice._fields)))


def load_night(connection: Connection, night_id: int) -> Night:
    head = connection.execute(select(nights).where(nights.c.id == night_id)).one_or_none()
    if head is None:
        raise NotFound("The club has no night %(number)s.", number=night_id)

    def rows(table: Table) -> Sequence[Row[*tuple[Any, ...]]]:
        query = select(table).where(table.c.night_id == night_id)
        return connection.execute(query.order_by(*table.primary_key)).all()

    night = Night(
        format=format_in(head), options=orjson.loads(head.options), **_values(head, _PLAIN_COLUMNS)
    )
    night.entries = {row.member_id: Entry(**_values(row, Entry._fields)) for row in rows(entries)}
    night.rests = {(row.round, row.member_id): Mark(row.why) for row in rows(rests)}
    night.boards = {
        (row.round, row.number): Board(**_values(row, Board._fields)) for row in rows(boards)
    }
    night.journal = [Note(**_values(row, Note._fields)) for row in rows(journal)]
    night.published = {
        (row.round, row.member_id): PublishedRound(Mark(row.mark), row.tie_break)
        for row in rows(published_rounds)
    }
    if night.format.needs_ratings(night):
        known = latest_ratings(connection, night.entries, before=night_id)
        night.ratings = {each: known.get(each, Rating(each)).shown for each in night.entries}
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
    before, was_final = _rows_of(night), night.status == "final"
    yield night
    if was_final and night.status != "final":
        _check_may_go_on(connection, night_id)
    for table, rows in _rows_of(night).items():
        _write(connection, table, before[table], rows)


def _check_may_go_on(connection: Connection, night_id: int) -> None:
    if latest_night_id(connection) != night_id:
        raise Illegal("That would leave a match undecided, and a later night has been opened.")
    if season_of_night(connection, night_id).last_night:
        raise Illegal("That would leave a match undecided, and its season has been closed.")


def _values(row: Row[*tuple[Any, ...]], columns: Sequence[str]) -> dict[str, Any]:
    values = {name: getattr(row, name) for name in columns}
    return values | {name: Result(v) for name, v in values.items() if v and name.endswith("result")}


def _rows_of(night: Night) -> dict[Table, _Rows]:
    head = {name: getattr(night, name) for name in _PLAIN_COLUMNS} | night.format.choice._asdict()
    own, places = {"night_id": night.id}, _places(night)
    return {
        nights: {night.id: head | {"options": orjson.dumps(night.options).decode()}},
        entries: {
            member: own | {"member_id": member, "place": places.get(member)} | entry._asdict()
            for member, entry in night.entries.items()
        },
        boards: {key: own | _row_of(board) for key, board in night.boards.items()},
        rests: {
            (round_, member): own | {"round": round_, "member_id": member, "why": why}
            for (round_, member), why in night.rests.items()
        },
        published_rounds: {
            (round_, member): own | {"round": round_, "member_id": member} | stored._asdict()
            for (round_, member), stored in night.published.items()
        },
        journal: {n: own | {"seq": n} | note._asdict() for n, note in enumerate(night.journal)},
    }


def _row_of(board: Board) -> dict[str, Any]:
    winners = as_bits(board.result.winners) if board.result and board.corrected else None
    return board._asdict() | {"corrected_winners": winners}


def _places(night: Night) -> dict[MemberId, int]:
    if night.status != "final":
        return {}
    took_part = who_took_part(night)
    return {row.member: row.rank for row in night.table() if row.member in took_part}


def _write(connection: Connection, table: Table, before: _Rows, after: _Rows) -> None:
    for key, row in before.items():
        if after.get(key) != row:
            change = table.update().values(after[key]) if key in after else table.delete()
            connection.execute(
                change.where(*(each == row[each.name] for each in table.primary_key))
            )
    if added := [row for key, row in after.items() if key not in before]:
        connection.execute(table.insert(), added)

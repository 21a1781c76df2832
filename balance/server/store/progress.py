"""A player's judged games and costly turns. The rows belong to seats, and follow who holds them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    exists,
    func,
    select,
    tuple_,
)
from sqlalchemy.dialects import postgresql, sqlite

from balance.server.store.schema import costly_turns, games, judged_games, rooms, seats

DAY_MS = 24 * 3600 * 1000
WEEK_MS = 7 * DAY_MS
FIRST_MONDAY_MS = 4 * DAY_MS
"""Weeks are numbered from the first Monday of 1970, in UTC."""


class SeatInGame(NamedTuple):
    code: str
    room_id: int
    seat: int
    number: int
    ended_at: int


class MarkedMove(NamedTuple):
    turn: int
    is_good: bool
    costly_reason: str | None
    """The kind of mistake, if the move was costly."""


class Week(NamedTuple):
    starts_at: int
    moves: int
    good: int

    @property
    def percent(self) -> int:
        return round(100 * self.good / self.moves)


class CostlyTurn(NamedTuple):
    code: str
    room_id: int
    seat: int
    number: int
    turn: int
    ended_at: int
    reason: str
    due_at: int | None
    """When it can next be practised. None once it is solved."""
    answer: str | None
    """The latest move that was tried. It is empty if the player gave up."""

    def is_due(self, now: int) -> bool:
        return self.due_at is not None and self.due_at <= now


def unjudged(connection: Connection, player_id: str, game: str, most: int) -> list[SeatInGame]:
    """Lists the player's finished games that have yet to be judged, the latest first."""
    is_judged = exists().where(_on_the_seat(judged_games), judged_games.c.number == games.c.number)
    query = (
        select(rooms.c.code, seats.c.room_id, seats.c.seat, games.c.number, games.c.ended_at)
        .join_from(seats, games, games.c.room_id == seats.c.room_id)
        .join(rooms, rooms.c.id == seats.c.room_id)
        .where(seats.c.player_id == player_id, ~is_judged, ~games.c.is_guided, rooms.c.game == game)
    )
    latest = query.order_by(games.c.ended_at.desc()).limit(most)
    return [SeatInGame(*row) for row in connection.execute(latest)]


def add_judged(connection: Connection, game: SeatInGame, moves: Sequence[MarkedMove]) -> None:
    """Stores a game's marks, unless another server has, or a restore has taken the game away."""
    game_key = tuple_(*games.c["room_id", "number", "ended_at"])
    is_there = exists().where(game_key == (game.room_id, game.number, game.ended_at))
    if not connection.scalar(select(is_there)):
        return
    insert = (postgresql if connection.dialect.name == "postgresql" else sqlite).insert
    key = {"room_id": game.room_id, "seat": game.seat, "number": game.number}
    week, good = (game.ended_at - FIRST_MONDAY_MS) // WEEK_MS, sum(move.is_good for move in moves)
    totals = key | {"week": week, "moves": len(moves), "good": good}
    connection.execute(insert(judged_games).on_conflict_do_nothing(), totals)
    waiting = key | {"ended_at": game.ended_at, "due_at": 0}
    if costly := [waiting | {"turn": turn, "reason": why} for turn, _, why in moves if why]:
        connection.execute(insert(costly_turns).on_conflict_do_nothing(), costly)


def weeks(connection: Connection, player_id: str) -> list[Week]:
    """Totals each week in which the player made a move that counts, the earliest first."""
    week, moves, good = judged_games.c["week", "moves", "good"]
    query = _own(judged_games, player_id, week, func.sum(moves), func.sum(good)).where(moves > 0)
    rows = connection.execute(query.group_by(week).order_by(week))
    return [Week(FIRST_MONDAY_MS + number * WEEK_MS, *totals) for number, *totals in rows]


def latest_reasons(connection: Connection, player_id: str, most: int) -> list[str]:
    """Lists the kinds of the player's latest costly moves, the latest first."""
    query = _own(costly_turns, player_id, costly_turns.c.reason)
    order = costly_turns.c.ended_at.desc(), costly_turns.c.turn.desc()
    return list(connection.scalars(query.order_by(*order).limit(most)))


def count_unsolved(connection: Connection, player_id: str, now: int) -> tuple[int, int]:
    """Counts the turns that can be practised now, and those that come back later."""
    due_at = costly_turns.c.due_at
    counts = func.count().filter(due_at <= now), func.count().filter(due_at > now)
    due, later = connection.execute(_own(costly_turns, player_id, *counts)).one()
    return due, later


def next_due(connection: Connection, player_id: str, now: int) -> CostlyTurn | None:
    """Finds the turn to practise next: one that has come back, or else one of the latest game."""
    due_at, ended_at, turn = costly_turns.c["due_at", "ended_at", "turn"]
    query = _turns(player_id).where(due_at <= now).order_by(due_at.desc(), ended_at.desc(), turn)
    row = connection.execute(query.limit(1)).first()
    return CostlyTurn(*row) if row else None


def find_turn(
    connection: Connection, player_id: str, code: str, number: int, turn: int
) -> CostlyTurn | None:
    which = rooms.c.code == code, costly_turns.c.number == number, costly_turns.c.turn == turn
    row = connection.execute(_turns(player_id).where(*which)).first()
    return CostlyTurn(*row) if row else None


def all_turns(connection: Connection, player_id: str) -> list[CostlyTurn]:
    query = _turns(player_id).order_by(*costly_turns.primary_key)
    return [CostlyTurn(*row) for row in connection.execute(query)]


def record_answer(
    connection: Connection, turn: CostlyTurn, answer: str, now: int, *, solved: bool
) -> None:
    """Takes a turn off the queue, for good or for a day. Only the first answer finds it due."""
    key = tuple_(*costly_turns.primary_key) == (turn.room_id, turn.seat, turn.number, turn.turn)
    update = costly_turns.update().where(key, costly_turns.c.due_at <= now)
    connection.execute(update.values(answer=answer, due_at=None if solved else now + DAY_MS))


def drop_turns_of_room(connection: Connection, room_id: int) -> None:
    connection.execute(costly_turns.delete().where(costly_turns.c.room_id == room_id))


def _on_the_seat(table: Table) -> ColumnElement[bool]:
    return (table.c.room_id == seats.c.room_id) & (table.c.seat == seats.c.seat)


def _own(table: Table, player_id: str, *columns: Any) -> Select[*tuple[Any, ...]]:
    query = select(*columns).join_from(seats, table, _on_the_seat(table))
    return query.where(seats.c.player_id == player_id)


def _turns(player_id: str) -> Select[*tuple[Any, ...]]:
    query = _own(costly_turns, player_id, rooms.c.code, *costly_turns.c)
    return query.join(rooms, rooms.c.id == seats.c.room_id)

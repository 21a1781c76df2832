"""What lists need to know of rooms and games. It is stored, so no list replays a log."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, func, select

from balance.engine.game import Seat
from balance.server.errors import Unreadable
from balance.server.rooms.replay import replay_log
from balance.server.rooms.state import RoomState
from balance.server.store.records import GameSummary
from balance.server.store.schema import events, games, rooms

log = logging.getLogger(__name__)

ROOMS_AT_ONCE = 500
PROGRESS_EVERY = 10 * ROOMS_AT_ONCE

_IS_MISSING = rooms.c.game.is_(None)


def as_bits(seats: Iterable[Seat]) -> int:
    return sum([1 << seat for seat in seats])


def room_summary(state: RoomState) -> dict[str, Any]:
    shared = state.game.shared_deal(state.options)
    key = shared.key if shared else None
    return {"game": state.game.name, "deal_key": key, "awaited": as_bits(state.awaited)}


def game_summaries(room_id: int, state: RoomState, since: int = 0) -> Iterator[GameSummary]:
    """Summarises the room's finished games, leaving out the first `since` of them."""
    bot = next(iter(state.seats.own_bots.values()), None)
    for number, game in enumerate(state.finished[since:], since + 1):
        winners, reason = as_bits(game.outcome.winners), game.outcome.reason
        yield GameSummary(room_id, number, game.ended_at, game.position.turns, winners, reason, bot)


def fill_in_summaries(engine: Engine, should_stop: Callable[[], bool] = bool) -> None:
    """For rooms from before there were any. Each batch is kept, so the next start goes on."""
    with engine.begin() as connection:
        total = connection.execute(select(func.count()).where(_IS_MISSING)).scalar_one()
    last: int | None = -1
    for done in range(0, total, ROOMS_AT_ONCE):
        if last is None or should_stop():
            return
        if done % PROGRESS_EVERY == 0:
            log.info("Listing stored games: %d of %d rooms. Stopping loses nothing.", done, total)
        with engine.begin() as connection:
            last = fill_in_batch(connection, last)


def fill_in_batch(connection: Connection, after: int) -> int | None:
    """Returns the id of the last room that it looked at. A damaged one is left as it is."""
    missing = select(rooms.c.id, rooms.c.code).where(_IS_MISSING, rooms.c.id > after)
    batch = missing.order_by(rooms.c.id).limit(ROOMS_AT_ONCE).with_for_update(skip_locked=True)
    codes = {row.id: row.code for row in connection.execute(batch)}
    logged = select(events.c.room_id, events.c.body).where(events.c.room_id.in_(codes))
    logs = defaultdict(list)
    for room_id, body in connection.execute(logged.order_by(*events.primary_key)).all():
        logs[room_id].append(body)
    summaries: list[dict[str, Any]] = []
    finished: list[dict[str, Any]] = []
    for room_id, code in codes.items():
        with suppress(Unreadable):
            state, _ = replay_log(code, logs[room_id])
            summaries.append({"room": room_id, **room_summary(state)})
            finished += map(GameSummary._asdict, game_summaries(room_id, state))
    if summaries:
        connection.execute(rooms.update().where(rooms.c.id == bindparam("room")), summaries)
    if finished:
        connection.execute(games.delete().where(games.c.room_id.in_(codes)))
        connection.execute(games.insert(), finished)
    return max(codes, default=None)

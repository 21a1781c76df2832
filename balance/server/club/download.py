"""A backup to take away: whole for whoever has the file anyway, and otherwise with no secrets."""

import asyncio
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO

from sqlalchemy import Connection, func, select, tuple_

from balance.errors import CannotRun
from balance.server.club.backups import Backups
from balance.server.errors import Unavailable, Unreadable
from balance.server.rooms.events import Opened
from balance.server.rooms.replay import replay_log
from balance.server.rooms.state import RoomState
from balance.server.store.schema import deals, events, links, notes, rooms, subscriptions
from balance.server.store.sqlite.copies import checked_copy
from balance.server.store.sqlite.faults import Damaged
from balance.server.store.sqlite.file import engine_on


async def download(backups: Backups, now: int, *, whole: bool) -> IO[bytes]:
    """Returns an open file that has no name, so that nothing is left once it is closed."""
    async with backups.lock:
        await backups.store.read(lambda connection: None)  # It checks that the file is there.
        try:
            return await asyncio.to_thread(_nameless_copy, backups.store.path, now, whole)
        except Damaged:
            raise backups.store.note_damage() from None
        except CannotRun as error:
            raise Unavailable(
                "No backup was made. The system said: %(cause)s", cause=str(error)
            ) from None


def _nameless_copy(database: Path, now: int, whole: bool) -> IO[bytes]:
    with checked_copy(database, beside=database) as copy:
        if whole:
            return _without_name(copy, database.parent)
        with engine_on(copy) as engine, engine.begin() as connection:
            drop_live_deals(connection, now)
            _drop_games_in_play(connection)
            connection.execute(links.delete())  # A short code could be found from its hash.
            connection.execute(subscriptions.delete())  # With these, anyone could notify players.
        with checked_copy(copy, beside=database) as compact:  # Nothing deleted is left in this.
            return _without_name(compact, database.parent)


def _without_name(path: Path, folder: Path) -> IO[bytes]:
    nameless = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115 (The caller closes it.)
    with path.open("rb") as file:
        shutil.copyfileobj(file, nameless)
    nameless.seek(0)
    return nameless


def drop_live_deals(connection: Connection, now: int) -> None:
    """Deletes each shared deal that is still a secret, and every room that has it."""
    deal_of_room = tuple_(rooms.c.game, rooms.c.deal_key)
    one_for_each = select(func.min(rooms.c.id)).group_by(rooms.c.game, rooms.c.deal_key)
    first_events = select(events.c.body).where(
        events.c.seq == 0, events.c.room_id.in_(one_for_each.where(rooms.c.deal_key.is_not(None)))
    )
    past = []
    for body in connection.scalars(first_events).all():
        with suppress(Unreadable):
            state, _ = replay_log("in a download", [body])
            if (shared := state.game.shared_deal(state.options)) and now >= shared.secret_until:
                past.append((state.game.name, shared.key))
    connection.execute(
        rooms.delete().where(rooms.c.deal_key.is_not(None), deal_of_room.not_in(past))
    )
    connection.execute(deals.delete().where(tuple_(deals.c.game, deals.c.key).not_in(past)))


def _drop_games_in_play(connection: Connection) -> None:
    """Cuts each playing room back to the end of its last game, or deletes it if it had none.

    A slow room counts as playing, since its players choose their secrets before the game starts.
    """
    playing = select(rooms.c.id, rooms.c.code).where(
        (rooms.c.status == "playing") | rooms.c.is_slow
    )
    for room_id, code in connection.execute(playing).all():
        logged = events.c.room_id == room_id
        bodies = connection.scalars(select(events.c.body).where(logged).order_by(events.c.seq))
        this_room = rooms.c.id == room_id
        if length := _length_when_last_over(code, bodies):
            connection.execute(events.delete().where(logged, events.c.seq >= length))
            connection.execute(notes.delete().where(notes.c.room_id == room_id))
            over = {"status": "over", "deadline": None, "awaited": 0}
            connection.execute(rooms.update().where(this_room).values(over))
        else:
            connection.execute(rooms.delete().where(this_room))


def _length_when_last_over(code: str, bodies: Iterable[str]) -> int:
    """How many events the log had when a game last ended, or 0 if none has."""
    length = 0
    with suppress(Unreadable):
        _, (opened, *later) = replay_log(code, bodies)
        assert isinstance(opened, Opened)
        state = RoomState.opened(opened)
        for count, event in enumerate(later, 2):
            before, state = state, state.after([event])
            if len(state.finished) > len(before.finished):
                length = count
    return length

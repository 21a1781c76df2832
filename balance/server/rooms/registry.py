"""Makes rooms and finds them, keeping in memory the ones in use."""

import asyncio
import logging
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from balance.engine import Malformed
from balance.engine.catalog import GAMES
from balance.server.clock import Clock
from balance.server.errors import NotFound, Unavailable, Unreadable
from balance.server.rooms import commands
from balance.server.rooms import events as e
from balance.server.rooms.alarms import Alarms
from balance.server.rooms.codes import LENGTH, new_code, read_code
from balance.server.rooms.names import clean_name
from balance.server.rooms.room import ATTEMPTS, Room
from balance.server.rooms.seating import Seating
from balance.server.rooms.services import Services
from balance.server.rooms.state import RoomState
from balance.server.rooms.uptime import Uptime
from balance.server.store.log import Store
from balance.server.store.records import Append, Conflict, StoredRoom

log = logging.getLogger(__name__)

TIDY_EVERY_MS = 30_000
IDLE_MS = 120_000
"""A room that nobody has looked at for this long leaves memory. Its clock runs on."""
LOBBY_LIFETIME_MS = 48 * 3600_000


class Rooms:
    def __init__(self, store: Store, clock: Clock, longest_log: int | None = None) -> None:
        self._store = store
        self._clock = clock
        alarms = Alarms(clock, self._wake)
        self._services = Services(store, clock, Uptime(clock), alarms, longest_log)
        self._chores = Alarms(clock, self._tidy)
        self._live: dict[str, Room] = {}

    async def start(self) -> None:
        deadlines = await self._store.deadlines()
        for code, deadline in deadlines.items():
            self._services.alarms.set(code, deadline)
        if deadlines:
            log.info("Games whose clocks were running, and now resume: %d.", len(deadlines))
        self._chores.set("tidy", self._clock.now() + TIDY_EVERY_MS)

    async def stop(self) -> None:
        self._services.uptime.stop()
        await self._services.alarms.stop()
        await self._chores.stop()

    def in_memory(self) -> int:
        return len(self._live)

    async def check_health(self) -> None:
        """Raises `Unavailable` while moves cannot be stored."""
        uptime = self._services.uptime
        writing = not uptime.can_write
        await self._store.check(writing=writing)
        if writing:
            uptime.record_success(self._clock.now())

    async def create(
        self,
        game_name: str,
        options: Mapping[str, Any],
        names: Sequence[str],
        token_hash: str,
        *,
        hot_seat: bool = False,
    ) -> Room:
        """A room with its creator seated. In hot-seat, `names` fills it and the game starts."""
        game = GAMES.get(game_name)
        if game is None:
            raise Malformed(f"There is no such game here. Choose from: {', '.join(GAMES)}.")
        now = self._clock.now()
        opened = e.Opened(
            at=now, game=game.name, options=game.complete_options(options), hot_seat=hot_seat
        )
        state = RoomState.opened(opened)
        if len(names) != (wanted := state.size if hot_seat else 1):
            raise Malformed(f"Give {wanted} names." if wanted > 1 else "Give one name.")
        seating = Seating({})
        for seat, name in enumerate(names):
            seating = seating.with_newcomer(seat, clean_name(name), token_hash)
        occupants = seating.occupants
        events: list[e.Event] = [e.Joined(at=now, seat=seat) for seat in occupants]
        if hot_seat:
            events.append(commands.start(state, now))
        state = state.after(events)
        bodies = [e.encode(event) for event in (opened, *events)]

        for _ in range(ATTEMPTS):
            # Ids grow with time, so live logs sit together at the end of the table.
            room_id, code = now << 20 | secrets.randbits(20), new_code()
            with suppress(Conflict):
                await self._services.commit(
                    Append(room_id, code, 0, bodies, state.status, state.deadline, now, occupants)
                )
                return self._keep(code, StoredRoom(room_id, bodies, occupants))
        raise Unavailable("The server could not find a free room code. Try again.")

    async def find(self, typed_code: str) -> Room:
        """Raises `NotFound`, with a message for the person who typed the code."""
        code = typed_code if typed_code in self._live else read_code(typed_code)
        if code is None:
            raise NotFound(
                f"That is not a room code. A code has {LENGTH} letters and digits, "
                "and never O, 0, I, L or 1."
            )
        if room := self._live.get(code):
            room.last_used = self._clock.now()
            return room
        stored = await self._store.load(code)
        if stored is None:
            raise NotFound(f"There is no room {code}. Check the code with whoever invited you.")
        return self._keep(code, stored)

    async def held_by(self, token_hash: str, limit: int) -> list[Room]:
        codes = await self._store.codes_for(token_hash, limit)
        found = await asyncio.gather(*map(self.find, codes), return_exceptions=True)
        return [room for room in found if isinstance(room, Room)]

    def _keep(self, code: str, stored: StoredRoom) -> Room:
        # Another request may have loaded it, and played on, while this one waited for the store.
        if code not in self._live:
            self._live[code] = Room(self._services, code, stored)
        return self._live[code]

    async def _tidy(self, chore: str) -> None:
        now = self._clock.now()
        self._chores.set(chore, now + TIDY_EVERY_MS)
        for code, room in list(self._live.items()):
            if now - room.last_used >= IDLE_MS and not room.in_use:
                del self._live[code]
        with suppress(Unavailable):
            if expired := await self._store.delete_lobbies(now - LOBBY_LIFETIME_MS, self._live):
                log.info("Unused lobbies deleted: %d.", len(expired))

    async def _wake(self, code: str) -> None:
        with suppress(NotFound, Unreadable):
            await (await self.find(code)).catch_up()

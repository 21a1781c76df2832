"""The club as the web layer uses it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from balance.engine import Illegal
from balance.engine.game import Outcome
from balance.server.club.live_cache import Hall
from balance.server.club.reconciler import Conductor, winners_of
from balance.server.club.rules.night import MemberId, Night
from balance.server.club.rules.results import Result
from balance.server.club.storage import members, ratings
from balance.server.club.storage.night_rows import editing_night, load_night
from balance.server.club.storage.transactions import Header, Ledger
from balance.server.errors import Stale, Unavailable
from balance.server.rooms.audience import Visitor
from balance.server.rooms.booking import FORFEITED, STOPPED
from balance.server.rooms.registry import Rooms
from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Alarms
from balance.server.store.log import Store

T = TypeVar("T")

LOOK_EVERY_MS = 1000
"""While a night is on: for the games' progress, and for what other processes changed."""


class Club:
    def __init__(self, store: Store, rooms: Rooms, clock: Clock) -> None:
        self.ledger = Ledger(store)
        self.hall = Hall(self.ledger, self._after_change)
        self._store, self._rooms, self._clock = store, rooms, clock
        self._conductor = Conductor(self.ledger, self.hall, rooms, clock)
        self._chores = Alarms(clock, self._do_chore)
        self._rating = asyncio.Lock()
        self._rated_version = -1
        rooms.wake_club = self.wake

    @property
    def header(self) -> Header:
        return self.hall.header

    async def start(self) -> None:
        await self.hall.refresh()

    async def stop(self) -> None:
        self._rooms.wake_club = lambda: None
        await self._chores.stop()

    def wake(self) -> None:
        self._chores.set("conduct", self._clock.now())

    async def change(self, work: Callable[[Connection], T]) -> T:
        """Returns once the change is stored and, if all is well, has taken effect."""
        result = await self.ledger.change(work)
        await self._settle()
        return result

    async def edit(self, night_id: int, edit: Callable[[Night], None]) -> None:
        def work(connection: Connection) -> None:
            with editing_night(connection, night_id) as night:
                edit(night)

        await self.change(work)

    async def check_away_from_game(self, member: MemberId) -> None:
        """Or an organiser could approve a phone of their own, and read an opponent's secret."""
        board = self.hall.scene.night.game_of(member) if self.hall.scene else None
        if board and (room := await self._conductor.room_of(board)):
            seen = room.audience.snapshot(Visitor(None))
            if seen.status == "playing" and seen.players[board.players.index(member)].connected:
                raise Illegal(
                    "That member is playing on another device right now. "
                    "If it has just died, try again in a minute."
                )

    async def erase(self, member: MemberId) -> None:
        now = self._clock.now()
        await self.change(lambda connection: members.erase(connection, member, now))
        await self._store.forget_erased()

    async def end_game(
        self, night_id: int, round_: int, number: int, result: Result, *, started: bool
    ) -> None:
        """`started` is what the organiser saw of the game."""
        night = await self.ledger.read(lambda connection: load_night(connection, night_id))
        if room := await self._conductor.room_of(night.board(round_, number)):
            reason = STOPPED if result.rated else FORFEITED
            await room.stop(Outcome(winners_of(result), reason), started=started)
            await self._settle()
            return

        def decide(night: Night) -> None:
            if (board := night.board(round_, number)).result:
                raise Stale("That game already has its result.")
            night.note_result(self._clock.now(), "ended", board, result)
            night.record(board, result, played=False)

        await self.edit(night_id, decide)

    async def _settle(self) -> None:
        try:
            await self._conductor.settle()
        except Unavailable:
            self.wake()

    def _after_change(self) -> None:
        if self.header.name is not None:
            self._chores.set("conduct", self._clock.now() + LOOK_EVERY_MS)
            if self._rated_version != self.header.version:
                self._rated_version = self.header.version
                self._chores.set("rate", self._clock.now())

    async def _do_chore(self, chore: str) -> None:
        if chore == "rate":
            async with self._rating:
                await ratings.catch_up(self.ledger, self._rooms.thinker)
            return
        scene = self.hall.scene
        if self.hall.followers or (scene and scene.night.status != "final"):
            self._chores.set(chore, self._clock.now() + LOOK_EVERY_MS)
        await self._conductor.settle()

"""The club as the web layer uses it."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from balance.engine import Illegal
from balance.engine.game import Outcome
from balance.server.club.backups import Backups
from balance.server.club.live_cache import LiveCache
from balance.server.club.reconciler import Reconciler, winners_of
from balance.server.club.restores import Restores
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Result
from balance.server.club.storage import members, past_nights, ratings
from balance.server.club.storage.night_rows import corrected_result, editing_night, load_night
from balance.server.club.storage.transactions import Transactions
from balance.server.errors import Stale, Unavailable
from balance.server.rooms.booking import FORFEITED, STOPPED
from balance.server.rooms.registry import Rooms
from balance.server.rooms.room import Room
from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Scheduler
from balance.server.store import erasures
from balance.server.store.log import Store
from balance.server.store.sqlite.store import SqliteStore

log = logging.getLogger(__name__)

T = TypeVar("T")

POLL_EVERY_MS = 1000
"""While a night is on: for the games' progress, and for what other processes changed."""
IDLE_POLL_EVERY_MS = 30_000
"""Between nights, so that what a command changed is backed up though nobody opens a page."""


class Club:
    def __init__(self, store: Store, rooms: Rooms, clock: Clock) -> None:
        self.transactions = Transactions(store)
        self.read, self.now = store.read, clock.now
        self.cache = LiveCache(self.transactions, self._after_change)
        self.backups = Backups(store, clock) if isinstance(store, SqliteStore) else None
        """None on PostgreSQL."""
        self.restores = Restores(self.backups, rooms, self.reconcile) if self.backups else None
        self._store, self._rooms = store, rooms
        self._reconciler = Reconciler(self.transactions, self.cache, rooms, clock)
        self._jobs = Scheduler(clock, self._do_job)
        self._rating = asyncio.Lock()
        self._seen_version = -1
        rooms.wake_club = self.wake

    async def start(self) -> None:
        await self.cache.refresh()
        if self.cache.header.name is not None:  # The last run may have been killed in mid-erasure.
            self._jobs.set("forget", self.now())
        if self.backups:
            await self.backups.start()

    async def stop(self) -> None:
        self._rooms.wake_club = lambda: None
        await self._jobs.stop()

    def wake(self) -> None:
        self._jobs.set("reconcile", self.now())

    async def change(self, work: Callable[[Connection], T]) -> T:
        """Returns once the change is stored and, if all is well, has taken effect."""
        result = await self.transactions.change(work)
        await self.reconcile()
        return result

    async def edit(self, night_id: int, edit: Callable[[Night], None]) -> None:
        def work(connection: Connection) -> None:
            with editing_night(connection, night_id) as night:
                edit(night)

        await self.change(work)

    async def check_away_from_game(self, member: MemberId, public_until: int) -> None:
        """Refuses a new device for a member who may be playing on another.

        Otherwise an organiser could approve their own, and read an opponent's secret. The owner
        can cut off anyone who came through a tunnel, which was last open at `public_until`.
        """
        board = self.cache.view.night.game_of(member) if self.cache.view else None
        if board and (room := await self._reconciler.room_of(board)):
            seen = room.snapshot()
            if seen.status == "playing" and seen.players[board.players.index(member)].connected:
                raise Illegal(
                    "That member is playing on another device right now. "
                    "If it has just died, try again in a minute."
                )
            if seen.status == "playing" and room.state.opened_at <= public_until:
                raise Illegal(
                    "That member may be playing over the internet. They can get their seat back "
                    "with the code on their old page, or you can approve them after their game."
                )

    async def erase(self, member: MemberId) -> None:
        """Erases a member's name from the database, and from every copy that the server keeps."""
        name = (await self.read(lambda connection: members.member_by_id(connection, member))).name
        namesakes = await self.backups.namesakes(name) if self.backups else set()

        def work(connection: Connection) -> None:
            members.erase(connection, member, self.now())
            erasures.record_members(connection, [member], namesakes)

        await self.change(work)
        if self.backups:
            await self.backups.scrub()
        await self.forget_erased()

    async def delete_night(self, night_id: int, code: str) -> None:
        """Deletes a night that has ended, after making a backup."""
        if self.backups:
            await self.backups.before_big_change()
        room_codes = await self.change(lambda c: past_nights.delete(c, night_id, code))
        await self._rooms.forget(room_codes)

    async def end_game(
        self, night_id: int, round_: int, number: int, result: Result, *, started: bool
    ) -> None:
        """`started` is what the organiser saw of the game."""
        night = await self.read(lambda connection: load_night(connection, night_id))
        if room := await self._reconciler.room_of(night.board(round_, number)):
            reason = STOPPED if result.rated else FORFEITED
            if result.rated:  # They may have played it with real cards instead.
                started = room.state.status == "playing"
            await room.stop(Outcome(winners_of(result), reason), started=started)
            await self.reconcile()
            return

        def decide(night: Night) -> None:
            if (board := night.board(round_, number)).result:
                raise Stale("That game already has its result.")
            night.note_result(self.now(), "ended", board, result)
            night.record(board, result, played=False)

        await self.edit(night_id, decide)

    async def give_more_time(self, night_id: int, round_: int) -> None:
        """Starts the wait afresh at every board of the round where someone is not ready."""
        night = await self.read(lambda connection: load_night(connection, night_id))
        if night.paused:
            raise Stale("Nobody forfeits while the clocks are paused.")
        boards = (board for board in night.unfinished if board.round == round_)
        rooms = await asyncio.gather(*map(self._reconciler.room_of, boards))
        extended = await asyncio.gather(*(room.wait_again() for room in rooms if room))
        await self.reconcile()
        if not any(extended):
            raise Stale("No board is waiting for a player any more.")

    async def correction_of(self, room: Room) -> Result | None:
        """What a club game counts as, if the organiser has changed that. Its room never does."""
        if not (room.state.kind.belongs_to_club and room.state.status == "over"):
            return None
        return await self.read(lambda connection: corrected_result(connection, room.code))

    async def forget_erased(self) -> None:
        """Removes from the database's files what has been deleted from its tables."""
        try:
            await self._store.forget_erased()
        except Unavailable as cause:
            log.warning("An erased name is still on disk, and this will be tried again: %s", cause)
            self._jobs.set("forget", self.now())

    async def reconcile(self) -> None:
        """Has what was stored take effect: now, or if that fails, in the background."""
        try:
            await self._reconciler.reconcile()
        except Exception:  # The change is stored, and the job will log what went wrong.
            self.wake()

    def _after_change(self) -> None:
        if self.cache.header.name is not None:
            self._jobs.set("reconcile", self.now() + POLL_EVERY_MS)
            if self._seen_version != self.cache.header.version:
                self._seen_version = self.cache.header.version
                self._jobs.set("rate", self.now())
                if self.backups:
                    self.backups.note_change(night_is_open=self._night_is_open)

    @property
    def _night_is_open(self) -> bool:
        return self.cache.view is not None and self.cache.view.night.status != "final"

    async def _do_job(self, job: str) -> None:
        if job == "forget":
            await self._store.forget_erased()
        elif job == "rate":
            async with self._rating:
                await ratings.catch_up(self.transactions, self._rooms.workers)
        else:
            is_watched = self.cache.subscribers or self._night_is_open
            self._jobs.set(job, self.now() + (POLL_EVERY_MS if is_watched else IDLE_POLL_EVERY_MS))
            await self._reconciler.reconcile()

"""Moves a night along: records results, keeps its rooms in step with it, and pairs each round.

It remembers nothing. Each pass compares what is stored with what should be, and each change checks
again inside its transaction. So a kill loses no step, and two servers never take one twice.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import Connection

from balance.engine.game import Outcome, Seat
from balance.server.club.featuring import feature
from balance.server.club.live_cache import LiveCache
from balance.server.club.night_view import NightView, Progress
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import Board
from balance.server.club.rules.results import Mark, Result
from balance.server.club.storage.check_in import expire_claims
from balance.server.club.storage.night_rows import editing_night, latest_night_id
from balance.server.club.storage.rounds import basis_of
from balance.server.club.storage.transactions import Transactions
from balance.server.errors import NotFound, Stale, Unreadable
from balance.server.rooms.booking import FORFEITED, STOPPED
from balance.server.rooms.phases import Over, Walkover
from balance.server.rooms.registry import Rooms
from balance.server.rooms.room import Room
from balance.server.runtime.clock import Clock
from balance.server.runtime.workers import PAIRING

_PLAYED = {(0,): Result.FIRST, (1,): Result.SECOND, (): Result.DRAW}


def winners_of(result: Result) -> tuple[Seat, ...]:
    return tuple(s for s, mark in enumerate(result.marks) if mark in (Mark.WON, Mark.FORFEIT_WIN))


class Reconciler:
    def __init__(
        self, transactions: Transactions, cache: LiveCache, rooms: Rooms, clock: Clock
    ) -> None:
        self._transactions, self._cache, self._rooms, self._clock = (
            transactions,
            cache,
            rooms,
            clock,
        )
        self._lock = asyncio.Lock()
        self._started = self._finished = 0
        self._seats_version = -1

    async def reconcile(self) -> None:
        """Returns once all that was due at the call is done. Callers who wait share one pass."""
        called_after = self._started
        async with self._lock:
            if self._finished <= called_after:
                self._started += 1
                while await self._step():
                    pass
                self._finished = self._started

    async def room_of(self, board: Board) -> Room | None:
        """None with real cards or a damaged record, which leaves the result to the organiser."""
        with suppress(NotFound, Unreadable):
            return await self._rooms.find(board.room_code) if board.room_code else None
        return None

    async def _step(self) -> bool:
        """Returns whether the night has changed."""
        await self._cache.refresh()
        await self._reseat()
        if (view := self._cache.view) is None:
            return False
        if view.claims_good_until is not None and view.claims_good_until < self._clock.now():
            await self._transactions.change(lambda c: expire_claims(c, self._clock.now()))
            return True
        night = view.night
        boards = night.unfinished
        found = await asyncio.gather(*map(self.room_of, boards))
        rooms = {board: room for board, room in zip(boards, found, strict=True) if room}
        await self._show_games(view, rooms)
        if night.between_rounds:
            return await self._pair(night)
        if not await self._set_clocks(night, rooms.values()):
            return True
        await asyncio.gather(*(_stop_if_gone(view, *each) for each in rooms.items()))
        over = {
            board: room.state.phase
            for board, room in rooms.items()
            if isinstance(room.state.phase, Over | Walkover)
        }
        if over:
            # Beside a busy event loop, the transaction's thread would hold the database for long.
            await self._cache.notified()
            now = self._clock.now()
            await self._transactions.change(
                lambda connection: _record(connection, night.id, over, now)
            )
            return True
        return False

    async def _show_games(self, view: NightView, rooms: dict[Board, Room]) -> None:
        room = await self.room_of(view.featured.board) if view.featured else None
        shown = (view.featured, room) if view.featured and room else None
        progress = {
            # A finished game's result comes next, and the phones need hear of it only once.
            room.code: view.progress.get(room.code, Progress())
            if room.state.status == "over"
            else Progress.of(room)
            for room in rooms.values()
        }
        self._cache.show_games(progress, feature(view.night, rooms, shown, self._clock.now()))

    async def _set_clocks(self, night: Night, rooms: Iterable[Room]) -> bool:
        """Returns False if it is `night` that is behind: another server has paused or resumed."""
        live = (room for room in rooms if room.state.status != "over")
        if astray := [room for room in live if room.state.kind.is_paused != night.paused]:
            await self._cache.refresh()
            if self._cache.view is None or self._cache.view.night.paused != night.paused:
                return False
            await asyncio.gather(*(room.set_paused(night.paused) for room in astray))
        return True

    async def _reseat(self) -> None:
        version = self._cache.header.seats_version
        if version != self._seats_version:
            for room in self._rooms.booked():
                with suppress(NotFound, Unreadable):
                    await room.refresh()
            self._seats_version = version

    async def _pair(self, night: Night) -> bool:
        basis, format_ = basis_of(night), night.next_format
        if basis == night.pairing_basis:
            return False
        field = format_.field(night)
        pairs = await self._rooms.workers.run(PAIRING, format_.pair, field)

        def propose(connection: Connection) -> None:
            if latest_night_id(connection) != night.id:  # It was called off meanwhile.
                return
            with editing_night(connection, night.id) as current:
                if current.between_rounds and current.next_format.field(current) == field:
                    current.propose(pairs, basis)

        await self._transactions.change(propose)
        return True


async def _stop_if_gone(view: NightView, board: Board, room: Room) -> None:
    """Nobody need wait for a player who has gone home, or who has lost their seat."""
    started = room.state.status == "playing"
    staying = tuple(
        seat
        for seat, member in enumerate(board.players)
        if member not in view.removed
        and (started or view.night.entries[member].status != "withdrawn")
    )
    if room.state.status != "over" and len(staying) < len(board.players):
        with suppress(Stale):
            outcome = Outcome(staying, FORFEITED if started else "withdrawn")
            await room.stop(outcome, started=started)


def _record(
    connection: Connection, night_id: int, over: dict[Board, Over | Walkover], now: int
) -> None:
    """Gives each of these boards the result of its room, unless it has one."""
    with editing_night(connection, night_id) as night:
        for earlier_board, phase in over.items():
            board = night.board(earlier_board.round, earlier_board.number)
            if board.result:
                continue
            outcome, played = phase.outcome, isinstance(phase, Over)
            finished = played and outcome.reason not in ("abandoned", FORFEITED)
            contested = finished or outcome.reason == STOPPED
            result = _PLAYED[outcome.winners] if contested else Result.by_forfeit(outcome.winners)
            if outcome.reason in (STOPPED, FORFEITED):
                night.note_result(now, "ended", board, result)
            night.record(board, result, played=played)

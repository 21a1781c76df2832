"""Makes rooms and finds them, keeping in memory the ones in use."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from balance.engine import Malformed
from balance.engine.game import Seat
from balance.engine.pace import LIVE, SLOW
from balance.server.errors import NotFound, NotSeated, Unavailable, Unreadable
from balance.server.identity.codes import LENGTH, new_code, read_code
from balance.server.rooms import reactions
from balance.server.rooms.audience import Visitor
from balance.server.rooms.bot_seats import play_for_bot
from balance.server.rooms.cluster import Cluster
from balance.server.rooms.commands import CHANCE
from balance.server.rooms.opening import RoomPlan, first_append, open_room
from balance.server.rooms.outages import Outages
from balance.server.rooms.replay import Replayed, replay
from balance.server.rooms.room import ATTEMPTS, BUSY, Room
from balance.server.rooms.services import Services
from balance.server.rooms.slow_clocks import SlowClocks
from balance.server.rooms.uptime import Uptime
from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Scheduler
from balance.server.runtime.topics import Topics, notes_of
from balance.server.runtime.workers import Workers
from balance.server.store import deals, notes
from balance.server.store.deadlines import all_live
from balance.server.store.log import Store
from balance.server.store.own_games import OwnRoom, attempts, open_rooms
from balance.server.store.records import Conflict, StoredRoom
from balance.server.store.statements import announce

log = logging.getLogger(__name__)

TIDY_EVERY_MS = 30_000
IDLE_MS = 120_000
"""A room that nobody has looked at for this long leaves memory. Its clock runs on."""
SECOND_TAP_MS = 60_000


class Rooms:
    """All the rooms of one server."""

    def __init__(
        self, store: Store, clock: Clock, bot_delay_ms: int, longest_log: int | None
    ) -> None:
        self._store = store
        self._clock = clock
        self.workers = Workers()
        self.topics = Topics()
        deadlines, bot_moves = Scheduler(clock, self._wake), Scheduler(clock, self._wake_bot)
        self.wake_club: Callable[[], None] = lambda: None
        """Called when a club game moves on, or when the club may have changed elsewhere."""
        self._uptime = Uptime(store, clock, self._is_idle, self._after_absence)
        self._services = Services(
            store, clock, self.topics, self._uptime, deadlines, bot_moves, bot_delay_ms,
            longest_log, lambda: self.wake_club(), self._note_presence,
        )  # fmt: skip
        self._jobs = Scheduler(clock, self._tidy)
        self._live: dict[str, Room] = {}
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._starting_over = asyncio.Lock()
        self._fresh_starts = 0
        self._damaged: set[str] = set()
        """Rooms whose clocks stay overdue, since they cannot be read."""
        self._only_woken: set[str] = set()
        """Rooms that are in memory for their deadline, and that nobody has asked for."""
        self._slow_clocks = SlowClocks(store, clock, self._wake_slow, self._damaged)
        self._cluster = store.peers and Cluster(
            store.peers, self._services, self._live, self._damaged
        )

    async def start(self) -> None:
        self._jobs.set("tidy", self._clock.now() + TIDY_EVERY_MS)
        await self._uptime.start()
        self._slow_clocks.start()
        if self._cluster:  # The clocks that are running have their servers, or are found later.
            await self._cluster.start()
        else:
            await self._resume_clocks()

    async def start_over(self, replace: Callable[[], Awaitable[object]] | None = None) -> None:
        """Forgets all that was read from the database, and has every socket connect again.

        No room is changed or loaded while `replace` gives the database its new content. A move
        that was stored meanwhile could leave a hole in a restored log.
        """
        async with self._starting_over:
            try:
                await asyncio.gather(*(room.retire() for room in self._live.values()))
                await self._uptime.stop()
                if replace:
                    await replace()
            finally:
                self._fresh_starts += 1
                for room in self._live.values():
                    room.audience.dismiss()
                self._live.clear()
                self._damaged.clear()
                self.topics.publish_all()
                await self._uptime.start()
        await self._resume_clocks()

    async def stop(self) -> None:
        if self._cluster:
            await self._cluster.stop()
        await self._slow_clocks.stop()
        await self._services.deadlines.stop()
        await self._services.bot_moves.stop()
        await self._jobs.stop()
        await self._uptime.beat()
        await self._uptime.stop()
        await self.workers.stop()

    def in_memory(self) -> int:
        return len(self._live)

    def outages(self) -> Outages:
        return self._uptime.outages()

    def listing(self, player_id: str) -> Callable[[Connection], list[OwnRoom]]:
        """Makes the query for a player's open rooms, as they are listed now."""
        now = self._clock.now()
        served_ago = partial(self.outages().earlier_by, now=now)
        return partial(open_rooms, player_id=player_id, now=now, served_ago=served_ago)

    @property
    def is_cut_off(self) -> bool:
        """Whether this server has lost a database on which others may still run its clocks."""
        return self._cluster is not None and not self._uptime.can_write

    async def check_health(self) -> None:
        """Checks that moves can be stored, and raises `Unavailable` if not."""
        await self._store.check(writing=not self._uptime.can_write)
        await self._uptime.settle()

    async def create(self, plan: RoomPlan, player_id: str, form_nonce: str = "") -> Room:
        """Makes a room, or returns the one that the same request has just made.

        Requests with one plan, player and nonce within a minute get one room, on any server. For
        a shared deal, a player only ever gets one room.
        """
        now = self._clock.now()
        game, options = plan.rules()
        deal = None
        if shared := game.shared_deal(options):
            if now not in shared.on_offer:
                raise Malformed(shared.too_early_or_late)
            tried = await self._store.read(
                lambda connection: attempts(connection, player_id, game.name)
            )
            if shared.key in tried:
                return await self.find(tried[shared.key].code)
            drawn, form_nonce = game.deal(options, CHANCE), shared.key
            deal = await self._store.write(partial(deals.settle, game.name, shared.key, drawn))
        events, state, seating = open_room(plan, player_id, now, deal)
        for attempt in range(ATTEMPTS):
            # A page left open may have used up the codes that its nonce gives.
            seeded = form_nonce and attempt < ATTEMPTS // 2
            code = new_code(f"{player_id} {form_nonce} {plan} {attempt}" if seeded else None)
            first = first_append(code, events, state, seating)
            with suppress(Conflict):
                await self._services.commit(first)
                stored = StoredRoom(first.room_id, first.events, seating.occupants)
                return self._keep(code, stored, replay(code, stored))
            with suppress(NotFound, Unreadable):
                made = await self.find(code)
                ours = form_nonce and made.seating.seat_of(player_id) is not None
                if ours and now - made.state.opened_at < SECOND_TAP_MS:
                    return made
        raise Unavailable("The server could not find a free room code. Try again.")

    async def find(self, typed_code: str) -> Room:
        """Returns the room with that code, or raises `NotFound` with a message for who typed it."""
        code = typed_code if typed_code in self._live else read_code(typed_code)
        if code is None:
            raise NotFound(
                "That is not a room code. A code has %(length)s letters and digits, "
                "and never O, 0, I, L or 1.",
                length=LENGTH,
            )
        if room := self._live.get(code):
            room.last_used = self._clock.now()
        elif not (room := await self._load(code)):
            raise NotFound(
                "There is no room %(code)s. Check the code with whoever invited you.", code=code
            )
        self._only_woken.discard(code)
        if self._cluster:  # Whoever asks may have just changed it through another server.
            await self._freshen(room)
        return room

    async def reread(self, codes: Iterable[str]) -> None:
        """Has those of these rooms that are in memory take in a change to the table of seats."""
        rooms = [self._live[code] for code in self._live.keys() & codes]
        await asyncio.gather(*map(self._freshen, rooms))

    async def forget(self, codes: Iterable[str]) -> None:
        """Drops deleted rooms from memory, and has their sockets connect again."""
        for room in [self._live.pop(code) for code in self._live.keys() & codes]:
            await room.retire()
            room.audience.dismiss()

    async def seats_in_view(self, room_id: int, code: str) -> frozenset[Seat]:
        """Finds the seats whose player has a room in view, on any server, without loading it."""
        room = self._live.get(code)
        here = room.audience.here.in_view if room else frozenset()
        peers = self._store.peers
        return here | (await peers.presence_elsewhere(room_id)).in_view if peers else here

    async def react(self, room: Room, visitor: Visitor, phrase: str) -> None:
        """Passes a phrase to everyone in the room, on any server."""
        seat = await reactions.react(self._store, room, visitor, phrase, self._clock.now())
        if self._cluster:
            await self._cluster.pass_on(room.code, seat, phrase)

    async def edit_notes(
        self, room: Room, visitor: Visitor, game: int, seat: Seat, changes: Mapping[str, str]
    ) -> dict[str, str] | None:
        """Changes a seat's notes, and returns them all unless they are outdated or covered."""
        holder = room.seating.occupants.get(seat)
        if holder is None or holder.player_id is None or holder.player_id != visitor.player_id:
            raise NotSeated("Those are not your notes.")
        if game != room.state.games_started:
            return None
        news = []
        if changes and not room.state.kind.has_cover:  # Under a cover, one page has the notes.
            news = [f"{notes_of(room.id, holder.player_id)}={visitor.id}"]

        def edit(connection: Connection) -> dict[str, str]:
            announce(connection, news)
            return notes.edit(room.id, seat, game, changes, connection)

        marks = await self._store.write(edit)
        self.topics.publish(news)
        return marks if room.snapshot(visitor).you == seat else None

    def booked(self) -> list[Room]:
        """Lists the club's rooms that are in memory."""
        return [room for room in self._live.values() if room.state.kind.belongs_to_club]

    def _is_idle(self) -> bool:
        """Tells whether no clock runs and nobody can be waiting. Other servers may have players."""
        is_needed = self._cluster or self._live or self._slow_clocks.any_running
        return not is_needed and self._services.deadlines.is_empty

    def _after_absence(self) -> None:
        """Brings clocks, pages and the club up to date once this server is back in service."""
        self._services.deadlines.run_all()
        for room in self._live.values():
            room.audience.notify_all()  # Pages have gone on counting.
        if self._cluster:  # A move that was refused in an outage may have been stored.
            self._cluster.changed(list(self._live))
        self.wake_club()

    async def _resume_clocks(self) -> None:
        deadlines = await self._store.read(all_live)
        for code, deadline in deadlines.items():
            self._services.deadlines.set(code, deadline)
        if deadlines:
            log.info("Games whose clocks were running, and now resume: %d.", len(deadlines))

    async def _freshen(self, room: Room) -> None:
        """Has a room read the end of its log, if the database can be reached."""
        try:
            await room.refresh()
        except Unreadable:
            raise
        except Unavailable:
            pass  # In an outage, the room is shown as it was last known.

    def _note_presence(self, code: str) -> None:
        if self._cluster:
            self._cluster.note_presence(code)

    async def _load(self, code: str) -> Room | None:
        """Replays a room off the event loop, once for all who ask meanwhile: a long log is slow."""
        async with self._loading.setdefault(code, asyncio.Lock()):
            fresh_starts = self._fresh_starts
            if code in self._live or not (stored := await self._store.load(code)):
                return self._live.get(code)
            replayed = await asyncio.to_thread(replay, code, stored)
            if fresh_starts != self._fresh_starts:  # It may be of the content that was replaced.
                raise Unavailable(BUSY)
            return self._keep(code, stored, replayed)

    def _keep(self, code: str, stored: StoredRoom, replayed: Replayed) -> Room:
        """Keeps a replayed room in memory, and returns the one object for its code."""
        if self._starting_over.locked():
            raise Unavailable(BUSY)
        # Another request may have loaded it, and played on, while this one waited for the store.
        if code not in self._live:
            self._live[code] = Room(self._services, code, stored, replayed)
        return self._live[code]

    async def _tidy(self, job: str) -> None:
        """Drops idle rooms from memory, and deletes lobbies that nobody has used for long."""
        now = self._clock.now()
        self._jobs.set(job, now + TIDY_EVERY_MS)
        if self._starting_over.locked():
            return
        for room in list(self._live.values()):
            if now - room.last_used >= IDLE_MS and not room.in_use:
                self._let_go(room)
        with suppress(Unavailable):
            await self._uptime.settle()
            for pace in (LIVE, SLOW):
                since = self._uptime.outages().earlier_by(pace.lobby_ms, now)
                if expired := await self._store.delete_lobbies(pace.is_slow, since, self._live):
                    log.info("Unused lobbies deleted: %d.", len(expired))

    def _let_go(self, room: Room) -> None:
        del self._live[room.code]
        if room.state.pace.is_slow:  # `SlowClocks` finds it again.
            self._services.deadlines.set(room.code, None)

    async def _wake(self, code: str) -> None:
        """Has a room, in memory or not, store what its clock has made due."""
        if code in self._only_woken:  # `_wake_slow` is seeing to it.
            return
        try:
            with suppress(NotFound):
                await (await self.find(code)).catch_up()
        except Unreadable:
            self._damaged.add(code)

    async def _wake_slow(self, code: str) -> None:
        """Wakes a slow room, and leaves it in memory only if someone has asked for it."""
        if code in self._live:
            return await self._wake(code)
        self._only_woken.add(code)
        try:
            with suppress(NotFound):
                if room := await self._load(code):
                    await room.catch_up()
                    if code in self._only_woken and self._live.get(code) is room:
                        self._let_go(room)
        except Unreadable:
            self._damaged.add(code)
        finally:
            self._only_woken.discard(code)

    async def _wake_bot(self, code: str) -> None:
        with suppress(NotFound, Unreadable):
            await play_for_bot(await self.find(code), self.workers)

"""A live room: the one path by which anything in it changes."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from balance.engine import Malformed, Refused
from balance.engine.game import Action, Outcome, Seat, View
from balance.engine.messages import gettext
from balance.server.errors import BadToken, Forbidden, NotFound, NotSeated, Stale, Unavailable
from balance.server.rooms import acts, booking, commands, notices, stand_ins, uncovered
from balance.server.rooms.audience import Audience, Visitor
from balance.server.rooms.events import Event, Handed, Joined, Left, encode
from balance.server.rooms.outages import Outages
from balance.server.rooms.phases import Playing
from balance.server.rooms.quota import Quota
from balance.server.rooms.replay import AcceptedActs, Replayed, note_acts, replay_tail
from balance.server.rooms.seating import Seating
from balance.server.rooms.services import Services
from balance.server.rooms.snapshot import Player, Snapshot, players_of, snapshot_of
from balance.server.rooms.state import CREATOR, RoomState
from balance.server.rooms.summaries import game_summaries
from balance.server.store.records import Append, Conflict, StoredRoom, as_bits

ATTEMPTS = 8
IDLE_ACTS_KEPT = 32
BOT_HEAD_START_MS = 1000
"""How long a bot's move is left to the server that stored the move before it."""

BUSY = gettext("The room is busy. Try again.")


class Change(NamedTuple):
    """What a command wants stored: events, and the new seating if that changes."""

    events: Sequence[Event]
    seating: Seating | None = None


class BotTurn(NamedTuple):
    """A move that a bot owes, with all that the bot may know."""

    seat: Seat
    level: str
    step: int
    view: View


class Room:
    """A room in memory: its state, its seating and its visitors.

    Each command hands `_run` a function `decide`, which returns the change and has no effects.
    """

    def __init__(
        self, services: Services, code: str, stored: StoredRoom, replayed: Replayed
    ) -> None:
        self.code = code
        self.last_used = services.clock.now()
        self._services = services
        self._lock = asyncio.Lock()
        self._retired = False
        self.id = stored.room_id
        self.state, events = replayed
        """The whole state, secrets included. What is sent to anyone comes from `snapshot`."""
        self._quota, self._accepted = Quota(services.longest_log), AcceptedActs()
        self._acts_without_effect: dict[str | None, tuple[str, ...]] = {}
        """Each player's latest acts that changed nothing. Resent after a later one, they might."""
        self._count(events)
        self.seating = Seating(stored.occupants)
        self.audience = Audience()
        self._players: tuple[Player, ...] = ()
        self._players_from: object = None
        self._bot_scheduled_for_step: int | None = None
        self._schedule()
        if commands.is_set_back(self.state, self.last_used):
            services.deadlines.set(code, self.last_used)

    @property
    def in_use(self) -> bool:
        return not self.audience.is_empty or self._lock.locked()

    @property
    def deadline(self) -> int | None:
        """When the clock runs out. After an outage, the log may still have an earlier time."""
        return self._services.uptime.outages().deadline_of(self.state.phase.timer)

    @property
    def remaining_ms(self) -> int | None:
        return self.state.remaining_ms(self._services.clock.now(), self._services.uptime.outages())

    def snapshot(self, visitor: Visitor | None = None) -> Snapshot:
        """Builds what the visitor may know of the room, or with no visitor, what a watcher may."""
        state = self.state
        facts = self.seating, self.audience.present, state.seats
        if facts != self._players_from:
            self._players_from, self._players = facts, players_of(*facts)
        seat = self.seating.seat_of(visitor.player_id) if visitor else None
        you = self.audience.player_behind(visitor, seat, state) if visitor else None
        now = self._services.clock.now()
        outages = self._services.uptime.outages()
        return snapshot_of(self.code, state, self._players, seat is not None, you, now, outages)

    def bot_turn(self) -> BotTurn | None:
        """Finds a move that a bot owes now."""
        phase, bots = self.state.phase, self.state.seats.bots
        if isinstance(phase, Playing):
            for seat in phase.deciding:
                if seat in bots:
                    return BotTurn(seat, bots[seat], self.state.step, phase.position.view(seat))
        return None

    async def enter(self, visitor: Visitor) -> None:
        """Starts telling a visitor of changes. A hot-seat device always arrives at the cover."""

        def decide(now: int) -> Change:
            seat = self.seating.seat_of(visitor.player_id)
            return Change([] if seat is None else stand_ins.welcome_back(self.state, now, seat))

        if self.state.kind.has_cover and self.seating.holder(visitor.player_id):
            self.audience.cover_is_due = True
        with suppress(Unavailable):
            await self._run(decide)
        self.audience.add(visitor, seat := self.seating.seat_of(visitor.player_id))
        if seat is not None:
            self._services.on_presence(self.code)
        if self._retired:
            visitor.on_dismissed()

    async def leave(self, visitor: Visitor) -> None:
        """Stops telling a visitor of changes, and lowers a cover that they had lifted."""
        self.last_used = self._services.clock.now()
        self.audience.remove(visitor)
        self._services.on_presence(self.code)
        if visitor is self.audience.uncovered_for:
            self.audience.cover_is_due = True
            with suppress(Unavailable):  # The room's alarm tries again.
                await self.catch_up()

    def set_in_view(self, visitor: Visitor, in_view: bool) -> None:
        self.audience.set_in_view(visitor, in_view)
        self._services.on_presence(self.code)

    async def retire(self) -> None:
        """Stops this object from storing any more events, whoever still holds it."""
        async with self._lock:
            self._retired = True

    async def catch_up(self) -> None:
        """Stores whatever the clock has made due."""
        await uncovered.check_lifter(self.audience, self.deadline, self._services.clock)
        await self._run(lambda now: Change([]))
        self._set_alarm()

    async def join(self, name: str, player_id: str) -> Seat:
        """Seats a newcomer. A player who already holds a seat keeps it."""

        def decide(now: int) -> Change:
            if self.seating.seat_of(player_id) is not None:
                return Change([])
            joined = commands.join(self.state, now)
            return Change([joined], self.seating.with_newcomer(joined.seat, name, player_id))

        await self._run(decide)
        seat = self.seating.seat_of(player_id)
        assert seat is not None
        return seat

    async def add_bot(self, player_id: str, level: str) -> Seat:
        """Seats a bot at the creator's request, and starts the game if all the others are ready."""

        def decide(now: int) -> Change:
            seat = self.seating.seat_of(player_id)
            if seat is None:
                raise BadToken("That token holds no seat in this room.")
            if seat != CREATOR:
                raise Forbidden("Only the room's creator can add a bot.")
            joined = commands.join(self.state, now, level)
            events = [joined, *commands.start_if_last(self.state, now, joined.seat)]
            name = self.state.game.bot_name(level)
            return Change(events, self.seating.with_newcomer(joined.seat, name, None))

        joined, *_ = await self._run(decide)
        assert isinstance(joined, Joined)
        return joined.seat

    async def act_for_bot(self, turn: BotTurn, action: Action) -> None:
        """Plays a bot's move. Raises `Stale` if the move is no longer owed."""

        def decide(now: int) -> Change:
            if turn.seat not in self.state.seats.bots or turn.seat not in self.state.phase.deciding:
                raise Stale("Its player is back, or another server has moved for it.")
            return Change(acts.play(self.state, now, turn.seat, turn.step, action))

        await self._run(decide)

    async def set_paused(self, paused: bool) -> None:
        outages = self._services.uptime.outages
        await self._run(lambda now: Change(booking.pause(self.state, now, paused, outages())))

    async def wait_again(self) -> bool:
        """Gives a club game's missing players their whole wait again. False if none is running."""
        return bool(await self._run(lambda now: Change(booking.wait_again(self.state, now))))

    async def stop(self, outcome: Outcome, *, started: bool) -> None:
        """Ends a club game with the organiser's result. See `booking.stop`."""
        await self._run(lambda now: Change(booking.stop(self.state, now, outcome, started=started)))

    async def refresh(self) -> None:
        """Takes in what was stored without this object's knowledge."""
        async with self._lock:
            if not self._retired:
                await self._reread()

    async def act(self, visitor: Visitor, act_id: str, step: object, action: object) -> None:
        """Carries out a player's action, once however often it is sent, or raises `Refused`."""

        def decide(now: int) -> Change:
            seat = self.seating.seat_of(visitor.player_id)
            if (seat, act_id) in self._accepted:  # While this one waited for the lock.
                return Change([])
            if seat is None:
                raise NotSeated("You are watching this room, so you cannot play in it.")
            player = self.audience.player_behind(visitor, seat, self.state)
            present, outages = self.audience.present, self._services.uptime.outages()
            events = acts.act(self.state, now, seat, player, step, action, present, outages)
            for first in events[:1]:
                first.act = seat, act_id
                if isinstance(first, Left):
                    return Change(events, self.seating.without(first.seat))
            return Change(events)

        sender = visitor.player_id
        without_effect = self._acts_without_effect.get(sender, ())
        if (self.seating.seat_of(sender), act_id) in self._accepted or act_id in without_effect:
            return
        if not (events := await self._run(decide)):
            self._acts_without_effect[sender] = (*without_effect, act_id)[-IDLE_ACTS_KEPT:]
        elif isinstance(events[0], Handed):
            self.audience.uncovered_for = visitor
            self._set_alarm()

    async def _run(self, decide: Callable[[int], Change]) -> Sequence[Event]:
        """Takes a command along the command path, and returns the events that it stored.

        Deadlines come first. Then the command is decided, applied and committed, and only then is
        anyone told. If another server stored an event meanwhile, it all starts again.
        """
        uptime = self._services.uptime
        async with self._lock:
            if self._retired:
                raise Unavailable(BUSY)
            for _ in range(ATTEMPTS):
                now = self.last_used = self._services.clock.now()
                outages = uptime.outages()
                if self.state.deadline and not uptime.is_settled():
                    await uptime.settle()
                    continue
                try:
                    if due := self._overdue(now, outages):
                        await self._commit(Change(due), now)
                    change = decide(now)
                    if change.events:
                        self._quota.check(self.state.game, change.events[0])
                        await self._commit(change, now)
                    return change.events
                except Conflict:
                    await self._reread()
                except (Malformed, Unavailable):
                    raise
                except Refused:  # Perhaps only for want of news from another server.
                    if not (self._services.store.peers and await self._reread()):
                        raise
        raise Unavailable(BUSY)

    def _overdue(self, now: int, outages: Outages) -> list[Event]:
        if self.state.kind.uncovered_seat is None:
            return commands.overdue(self.state, now, outages)
        return uncovered.overdue(self.state, now, outages, self.audience)

    async def _commit(self, change: Change, now: int) -> None:
        """Stores a change, and adopts it once it is on disk."""
        state = self.state.after(change.events)
        bodies = [encode(event) for event in change.events]
        before = len(self.state.finished)
        finished = [*game_summaries(self.id, state, before)] if len(state.finished) > before else ()
        is_public = state.public_changes != self.state.public_changes
        news = self.seating.topics if is_public else ()
        append = Append(
            room_id=self.id,
            code=self.code,
            first_seq=self._quota.length,
            events=bodies,
            status=state.stored_status,
            # A slow room is found by its deadline alone, and a bot's move must outlive a restart.
            deadline=now if state.pace.is_slow and state.waits_only_for_bots else state.deadline,
            is_slow=state.pace.is_slow,
            at=now,
            occupants=change.seating.occupants if change.seating else None,
            awaited=as_bits(state.awaited),
            finished=finished,
            news=(*{*news, *change.seating.topics},) if change.seating else news,
            notices=notices.for_change(self.state, state, change.events, self.audience.in_view),
        )
        await self._services.commit(append)
        self._count(change.events)
        self._adopt(state, change.seating, change.events, ours=True)

    async def _reread(self) -> bool:
        """Reads the end of the log and who is connected, and returns whether anything was new."""
        tail = await self._services.store.tail(self.id, self._quota.length)
        if tail is None:
            raise NotFound("This room is gone.")
        state, events = replay_tail(self.code, self.state, tail)
        reseated = tail.occupants != self.seating.occupants
        if events or reseated:
            self._count(events)
            self._adopt(state, Seating(tail.occupants) if reseated else None, events, ours=False)
        return self.audience.set_elsewhere(tail.elsewhere) or bool(events) or reseated

    def _count(self, events: Sequence[Event]) -> None:
        self._quota.count(events)
        note_acts(self._accepted, events)

    def _adopt(
        self, state: RoomState, seating: Seating | None, causes: Sequence[Event], *, ours: bool
    ) -> None:
        """Makes a stored state the room's own, and tells the visitors, the bots and the club."""
        before, self.state = self.state, state
        if seating:
            self.seating = seating
            self.audience.reseat(seating, causes)
            self._services.on_presence(self.code)
        self.audience.notify(before, state, causes)
        self._schedule(0 if ours else BOT_HEAD_START_MS)
        if state.kind.belongs_to_club and (
            state.status != before.status or state.seats.ready != before.seats.ready
        ):
            self._services.wake_club()

    def _set_alarm(self) -> None:
        """Has `catch_up` called when the clock, or an uncovered hand, next needs it."""
        state = self.state
        when = None if state.waits_only_for_bots else state.deadline
        if state.kind.uncovered_seat is not None:
            when = uncovered.next_check(self.audience, when, self._services.clock.now())
        self._services.deadlines.set(self.code, when)

    def _schedule(self, wait_ms: int = 0) -> None:
        """Sets the alarm, and schedules any move that a bot owes, at least `wait_ms` from now."""
        state, phase, services = self.state, self.state.phase, self._services
        self._set_alarm()
        if not isinstance(phase, Playing) or state.seats.people.issuperset(phase.deciding):
            self._bot_scheduled_for_step = None
        elif self._bot_scheduled_for_step != state.step:
            self._bot_scheduled_for_step = state.step
            # The pause lets people take in the last move, and a new game has had none.
            pause = services.bot_delay_ms if state.step > phase.first_step else 0
            if phase.timer:
                pause = min(pause, phase.timer.allowance // 4)
                wait_ms = min(wait_ms, phase.timer.allowance // 4)
            services.bot_moves.set(self.code, services.clock.now() + pause + wait_ms)

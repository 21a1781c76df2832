"""A live room: the one path by which anything in it changes, and who is looking at it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from balance.engine.game import Action, Game, Seat, View
from balance.server.errors import BadToken, Forbidden, NotFound, NotSeated, Unavailable
from balance.server.rooms import commands
from balance.server.rooms import events as e
from balance.server.rooms.replay import AcceptedActs, note_acts, replay
from balance.server.rooms.seating import Seating
from balance.server.rooms.services import Services
from balance.server.rooms.snapshot import Player, Snapshot
from balance.server.rooms.state import CREATOR, RoomState
from balance.server.store.records import Append, Conflict, StoredRoom

ATTEMPTS = 3


@dataclass(eq=False, slots=True)
class Visitor:
    """One connection or one page load."""

    token_hash: str | None
    on_change: Callable[[], None] = lambda: None
    on_unseated: Callable[[NotSeated], None] = lambda reason: None


class Change(NamedTuple):
    events: Sequence[e.Event]
    seating: Seating | None = None


class BotTurn(NamedTuple):
    seat: Seat
    level: str
    step: int
    view: View


class Room:
    _id: int
    _length: int
    _state: RoomState
    _accepted: AcceptedActs
    _seating: Seating
    _views: dict[Seat | None, View]
    """Of the current position, shared by a seat's tabs and by all watchers."""
    _players: tuple[Player, ...] | None
    """Kept between snapshots, until something in it changes."""

    def __init__(self, services: Services, code: str, stored: StoredRoom) -> None:
        self.code = code
        self.last_used = services.clock.now()
        self._services = services
        self._lock = asyncio.Lock()
        self._visitors: dict[Visitor, Seat | None] = {}
        # Only the connection that lifted a hot-seat cover sees under it.
        self._uncovered_for: Visitor | None = None
        self._restore(stored)

    @property
    def in_use(self) -> bool:
        return bool(self._visitors) or self._lock.locked()

    @property
    def watchers(self) -> int:
        return sum(seat is None for seat in self._visitors.values())

    @property
    def public_seq(self) -> int:
        return self._state.public_changes

    @property
    def game(self) -> Game:
        return self._state.game

    @property
    def finished_games(self) -> int:
        return len(self._state.finished)

    def seat_of(self, token_hash: str | None) -> Seat | None:
        return self._seating.seat_of(token_hash)

    def snapshot(self, visitor: Visitor) -> Snapshot:
        state = self._state
        seat = self.seat_of(visitor.token_hash)
        you = self._player_behind(visitor, seat)
        return Snapshot(
            code=self.code,
            game=state.game.name,
            options=state.options,
            hot_seat=state.hot_seat,
            guided=state.guided and state.games <= 1,
            allows_hints=state.allows_hints,
            size=state.size,
            status=state.status,
            games=state.games,
            players=self._players or self._list_players(),
            seated=seat is not None,
            you=you,
            deciding=state.deciding,
            seq=state.seq_for(None if state.hot_seat else you),
            step=state.step,
            remaining_ms=self.remaining_ms(),
            view=self._view(you),
        )

    def finished_game(self, number: int) -> Snapshot:
        """The room as a watcher would see it, with the view at the end of that game."""
        if not 1 <= number <= self.finished_games:
            raise NotFound(
                f"Game {number} of room {self.code} has not finished. "
                "A game can be reviewed once it is over."
            )
        view = self._state.finished[number - 1].view(None)
        return replace(self.snapshot(Visitor(None)), games=number, view=view)

    def bot_turn(self) -> BotTurn | None:
        state = self._state
        for seat in state.deciding:
            if seat in state.bots and (view := self._view(seat)):
                return BotTurn(seat, state.bots[seat], state.step, view)
        return None

    def remaining_ms(self) -> int | None:
        timer = self._state.timer
        if timer is None or timer.deadline is None:
            return None
        return timer.remaining(self._services.clock.now())

    async def enter(self, visitor: Visitor) -> None:
        """Starts telling a visitor of changes. A hot-seat device always arrives at the cover."""
        seat = self.seat_of(visitor.token_hash)
        with suppress(Unavailable):
            await (self.catch_up() if seat is None else self._cover())
        seat = self.seat_of(visitor.token_hash)
        if seat is not None and seat not in self._visitors.values():
            self._tell_everyone()
        self._visitors[visitor], self._players = seat, None
        visitor.on_change()

    async def leave(self, visitor: Visitor) -> None:
        self.last_used = self._services.clock.now()
        seat, self._players = self._visitors.pop(visitor, None), None
        if seat is not None and seat not in self._visitors.values():
            self._tell_everyone()
        if visitor is self._uncovered_for:
            self._uncovered_for = None
            with suppress(Unavailable):
                await self._cover()

    async def catch_up(self) -> None:
        """Stores whatever the clock has made due."""
        await self._run(lambda now: Change([]))
        self._services.alarms.set(self.code, self._state.deadline)

    async def join(self, name: str, token_hash: str) -> Seat:
        """Seats a newcomer. A token that already holds a seat keeps it."""

        def decide(now: int) -> Change:
            if self.seat_of(token_hash) is not None:
                return Change([])
            joined = commands.join(self._state, now)
            return Change([joined], self._seating.with_newcomer(joined.seat, name, token_hash))

        await self._run(decide)
        seat = self.seat_of(token_hash)
        assert seat is not None
        return seat

    async def add_bot(self, token_hash: str, level: str) -> Seat:
        def decide(now: int) -> Change:
            seat = self.seat_of(token_hash)
            if seat is None:
                raise BadToken("That token holds no seat in this room.")
            if seat != CREATOR:
                raise Forbidden("Only the room's creator can add a bot.")
            joined = commands.join(self._state, now, level)
            events = [joined, *commands.start_if_ready(self._state.after([joined]), now)]
            return Change(events, self._seating.with_bot(joined.seat, level))

        joined, *_ = await self._run(decide)
        assert isinstance(joined, e.Joined)
        return joined.seat

    async def act_for_bot(self, turn: BotTurn, action: Action) -> None:
        request = turn.seat, turn.seat, turn.step, action.to_json()
        await self._run(lambda now: Change(commands.act(self._state, now, *request)))

    async def offer_seat(self, token_hash: str, link_hash: str) -> None:
        await self._rekey(lambda now: self._seating.with_link(token_hash, link_hash, now))

    async def take_seat(self, token_hash: str, link_hash: str) -> None:
        await self._rekey(lambda now: self._seating.after_link_used(token_hash, link_hash, now))
        self._tell_everyone()

    async def act(self, visitor: Visitor, act_id: str, step: object, action: object) -> None:
        """Returns once the action is stored, now or earlier. Raises `Refused` otherwise."""

        def accepted_before() -> bool:
            return (self.seat_of(visitor.token_hash), act_id) in self._accepted

        def decide(now: int) -> Change:
            if accepted_before():
                return Change([])
            seat = self.seat_of(visitor.token_hash)
            if seat is None:
                raise NotSeated("You are watching this room, so you cannot play in it.")
            player = self._player_behind(visitor, seat)
            events = commands.act(self._state, now, seat, player, step, action)
            first = events[0]
            first.act = seat, act_id
            if isinstance(first, e.Left):
                return Change(events, self._seating.without(first.seat))
            return Change(events)

        if not accepted_before():
            events = await self._run(decide)
            if events and isinstance(events[0], e.Handed):
                self._uncovered_for = visitor

    async def _rekey(self, change: Callable[[int], tuple[Seat, Seating]]) -> None:
        def decide(now: int) -> Change:
            seat, seating = change(now)
            return Change([e.Rekeyed(at=now, seat=seat)], seating)

        await self._run(decide)

    async def _cover(self) -> None:
        await self._run(lambda now: Change(commands.cover(self._state, now)))

    async def _run(self, decide: Callable[[int], Change]) -> Sequence[e.Event]:
        """The command path: deadlines first, then validate, apply, commit, and only then tell."""
        async with self._lock:
            for _ in range(ATTEMPTS):
                now = self.last_used = self._services.clock.now()
                try:
                    if due := commands.overdue(self._state, now, self._services.uptime.since(now)):
                        await self._commit(Change(due), now)
                    change = decide(now)
                    if change.events:
                        self._check_length(change.events[0])
                        await self._commit(change, now)
                    return change.events
                except Conflict:
                    await self._reread()
        raise Unavailable("The room is busy. Try again.")

    def _check_length(self, event: e.Event) -> None:
        if limit := self._services.longest_log:
            commands.check_length(self._state, self._length, limit, event)

    async def _commit(self, change: Change, now: int) -> None:
        before = self._state
        state = before.after(change.events)
        bodies = [e.encode(event) for event in change.events]
        append = Append(
            self._id, self.code, self._length, bodies, state.status, state.deadline, now,
            change.seating.occupants if change.seating else None,
        )  # fmt: skip
        await self._services.commit(append)
        self._state = state
        self._length += len(bodies)
        note_acts(self._accepted, change.events)
        if state.position is not before.position:
            self._views = {}
        if state.ready != before.ready or state.wins != before.wins:
            self._players = None
        if state.holder != before.holder:
            self._uncovered_for = None
        if change.seating:
            self._reseat(change.seating, change.events[0])
        self._services.alarms.set(self.code, state.deadline)
        if state.bots and (state.step, state.deciding) != (before.step, before.deciding):
            self._call_bot()
        public = state.public_changes != before.public_changes
        for visitor, seat in self._visitors.items():
            viewer = None if public else self._player_behind(visitor, seat)
            if public or state.seq_for(viewer) != before.seq_for(viewer):
                visitor.on_change()

    async def _reread(self) -> None:
        stored = await self._services.store.load(self.code)
        if stored is None:
            raise NotFound("This room is gone.")
        self._restore(stored)
        self._uncovered_for = None
        self._tell_everyone()

    def _restore(self, stored: StoredRoom) -> None:
        self._state, self._accepted = replay(self.code, stored)
        self._id, self._length, self._views = stored.room_id, len(stored.events), {}
        self._reseat(Seating(stored.occupants))
        self._call_bot()
        self._services.alarms.set(self.code, self._state.deadline)

    def _call_bot(self) -> None:
        if not self._state.bots.keys().isdisjoint(self._state.deciding):
            pause = self._services.bot_delay_ms
            if timer := self._state.timer:
                pause = min(pause, timer.allowance // 4)
            self._services.bot_alarms.set(self.code, self._services.clock.now() + pause)

    def _reseat(self, seating: Seating, cause: e.Event | None = None) -> None:
        self._seating, self._players = seating, None
        for visitor, old_seat in self._visitors.items():
            seat = self._visitors[visitor] = self.seat_of(visitor.token_hash)
            if seat is None and old_seat is not None and (why := _why_unseated(cause)):
                visitor.on_unseated(NotSeated(why))

    def _view(self, viewer: Seat | None) -> View | None:
        position = self._state.position
        if position and viewer not in self._views:
            self._views[viewer] = position.view(viewer)
        return self._views.get(viewer)

    def _list_players(self) -> tuple[Player, ...]:
        present, state = set(self._visitors.values()), self._state
        self._players = tuple(
            Player(
                seat,
                occupant.name,
                seat in state.bots or self.seat_of(occupant.token_hash) in present,
                seat in state.ready,
                state.wins[seat],
                state.bots.get(seat),
            )
            for seat, occupant in self._seating.occupants.items()
        )
        return self._players

    def _player_behind(self, visitor: Visitor, seat: Seat | None) -> Seat | None:
        if seat is None or not self._state.hot_seat:
            return seat
        return self._state.holder if visitor is self._uncovered_for else None

    def _tell_everyone(self) -> None:
        for visitor in self._visitors:
            visitor.on_change()


def _why_unseated(cause: e.Event | None) -> str | None:
    if isinstance(cause, e.Left):
        by_choice = cause.act is not None and cause.act[0] == cause.seat
        return None if by_choice else "The room's creator removed you from your seat."
    return "Your seat has moved to another device."

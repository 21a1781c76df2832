"""Who is looking at a room, what each may see of it, and when they are told that it changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from balance.engine.game import Seat, View
from balance.server.errors import NotFound, NotSeated
from balance.server.rooms import events as e
from balance.server.rooms.seating import Seating
from balance.server.rooms.snapshot import Player, Snapshot
from balance.server.rooms.state import RoomState
from balance.server.runtime.clock import Clock


@dataclass(eq=False, slots=True)
class Visitor:
    """One connection or one page load."""

    token_hash: str | None
    on_change: Callable[[], None] = lambda: None
    on_unseated: Callable[[NotSeated], None] = lambda reason: None


class Audience:
    """It is shown a state only once that is stored."""

    def __init__(self, code: str, clock: Clock, state: RoomState, seating: Seating) -> None:
        self.state = state
        self.seating = seating
        self.uncovered_for: Visitor | None = None
        """Only the connection that lifted a hot-seat cover sees under it."""
        self._code = code
        self._clock = clock
        self._visitors: dict[Visitor, Seat | None] = {}
        self._elsewhere: frozenset[Seat] = frozenset()
        # These two are kept between snapshots, until something in them changes.
        self._views: dict[Seat | None, View] = {}
        self._players: tuple[Player, ...] | None = None

    @property
    def is_empty(self) -> bool:
        return not self._visitors

    @property
    def watchers(self) -> int:
        return sum(seat is None for seat in self._visitors.values())

    @property
    def present_here(self) -> set[Seat]:
        return {seat for seat in self._visitors.values() if seat is not None}

    @property
    def present(self) -> set[Seat]:
        return self.present_here | self._elsewhere

    def show_elsewhere(self, seats: frozenset[Seat]) -> bool:
        """Given the seats connected to other servers, returns whether anyone came or went."""
        before, self._elsewhere = self.present, seats
        if changed := self.present != before:
            self._tell_of_presence()
        return changed

    def add(self, visitor: Visitor) -> None:
        seat = self.seating.seat_of(visitor.token_hash)
        self._note_presence(seat)
        self._visitors[visitor] = seat
        visitor.on_change()

    def remove(self, visitor: Visitor) -> None:
        self._note_presence(self._visitors.pop(visitor, None))

    def show(self, state: RoomState, seating: Seating | None, causes: Sequence[e.Event]) -> None:
        """Tells those who may know of the change. With no causes, a name may have changed."""
        before, self.state = self.state, state
        if state.position is not before.position:
            self._views = {}
        if seating or _roll_of(state) != _roll_of(before):
            self._players = None
        if self.uncovered_for and (state.holder is None or e.Handed in map(type, causes)):
            self.uncovered_for = None
        if seating:
            self._reseat(seating, causes)
        public = not causes or state.public_changes != before.public_changes
        for visitor, seat in self._visitors.items():
            viewer = None if public else self.player_behind(visitor, seat)
            if public or state.seq_for(viewer) != before.seq_for(viewer):
                visitor.on_change()

    def snapshot(self, visitor: Visitor) -> Snapshot:
        state = self.state
        seat = self.seating.seat_of(visitor.token_hash)
        you = self.player_behind(visitor, seat)
        return Snapshot(
            code=self._code,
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
            view=self.view(you),
            booking=state.booking,
            paused=state.paused,
            walkover=state.walkover,
        )

    def finished_game(self, number: int) -> Snapshot:
        """The room as a watcher would see it, with the view at the end of that game."""
        if not 1 <= number <= len(self.state.finished):
            raise NotFound(
                f"Game {number} of room {self._code} has not finished. "
                "A game can be reviewed once it is over."
            )
        view = self.state.finished[number - 1].view(None)
        return replace(self.snapshot(Visitor(None)), games=number, view=view)

    def view(self, viewer: Seat | None) -> View | None:
        position = self.state.position
        if position and viewer not in self._views:
            self._views[viewer] = position.view(viewer)
        return self._views.get(viewer)

    def remaining_ms(self) -> int | None:
        timer = self.state.timer
        if timer is None or timer.deadline is None:
            return None
        return timer.remaining(self._clock.now())

    def player_behind(self, visitor: Visitor, seat: Seat | None) -> Seat | None:
        if seat is None or not self.state.hot_seat:
            return seat
        return self.state.holder if visitor is self.uncovered_for else None

    def _note_presence(self, seat: Seat | None) -> None:
        """Called while the visitor who comes or goes is not on the list."""
        if seat is not None and seat not in self._visitors.values() and seat not in self._elsewhere:
            self._tell_of_presence()

    def _tell_of_presence(self) -> None:
        self._players = None
        for visitor in self._visitors:
            visitor.on_change()

    def _reseat(self, seating: Seating, causes: Sequence[e.Event]) -> None:
        self.seating = seating
        moved = False
        for visitor, old_seat in self._visitors.items():
            seat = self._visitors[visitor] = seating.seat_of(visitor.token_hash)
            moved |= seat != old_seat
            if seat is None and old_seat is not None and (why := _why_unseated(old_seat, causes)):
                visitor.on_unseated(NotSeated(why))
        if moved:  # Then presence has changed, which everyone may know.
            self._tell_of_presence()

    def _list_players(self) -> tuple[Player, ...]:
        present, state = self.present, self.state
        self._players = tuple(
            Player(
                seat,
                occupant.name,
                seat in state.bots or self.seating.seat_of(occupant.token_hash) in present,
                seat in state.ready,
                state.wins[seat],
                state.bots.get(seat),
                seat in state.stand_ins,
            )
            for seat, occupant in self.seating.occupants.items()
        )
        return self._players


_roll_of = attrgetter("ready", "wins", "bots")


def _why_unseated(seat: Seat, causes: Sequence[e.Event]) -> str | None:
    for cause in causes:
        if isinstance(cause, e.Left) and cause.seat == seat:
            by_choice = cause.act is not None and cause.act[0] == seat
            return None if by_choice else "The room's creator removed you from your seat."
    return "Your seat has moved to another device." if causes else "This device has lost its seat."

"""A room as the replay of its log. Live play and restart both go through `RoomState.after`."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from operator import attrgetter

from balance.engine.catalog import GAMES
from balance.engine.game import Game, Json, Seat, State, View
from balance.engine.pace import Pace, pace_of
from balance.server.rooms import events
from balance.server.rooms.kinds import Booked, HotSeat, RoomKind, kind_of
from balance.server.rooms.outages import Outages
from balance.server.rooms.phases import (
    Closed,
    FinishedGame,
    Lobby,
    Over,
    Phase,
    Playing,
    Status,
    Walkover,
)
from balance.server.rooms.seats import Bot, Controller, Person, Seats, StandIn
from balance.server.rooms.timer import Timer

CREATOR: Seat = 0
CHALLENGED: Seat = 1


@dataclass(slots=True)
class RoomState:
    """All that a room's log says, hidden information included.

    Treat it as a value: `after` changes only its own copy, and every field is immutable.
    """

    game: Game
    options: Json
    opened_at: int
    kind: RoomKind
    phase: Phase
    seats: Seats
    finished: tuple[FinishedGame, ...]
    step: int
    """Names the open decision, so that an act meant for an earlier one is refused."""
    public_changes: int
    """How many events everyone may know of."""
    private_changes: tuple[int, ...]
    """By seat, how many events no other seat may know of."""

    @staticmethod
    def opened(event: events.Opened) -> "RoomState":
        """Builds the state after a log's first event."""
        game, kind = GAMES[event.game], kind_of(event)
        size = game.seats(event.options)
        timer = Timer.of_seconds(kind.seconds_to_get_ready)
        return RoomState(
            game=game,
            options=event.options,
            opened_at=event.at,
            kind=kind,
            phase=Lobby(timer and timer.started(event.at)),
            seats=Seats(size, taken={}),
            finished=(),
            step=0,
            public_changes=0,
            private_changes=(0,) * size,
        )

    @property
    def status(self) -> Status:
        return self.phase.status

    @property
    def pace(self) -> Pace:
        return pace_of(self.options.get("turn_seconds"))

    @property
    def stored_status(self) -> str:
        """The status in the table of rooms, where lists tell a closed room from a finished one."""
        return "closed" if isinstance(self.phase, Closed) else self.phase.status

    @property
    def games_started(self) -> int:
        return len(self.finished) + isinstance(self.phase, Playing)

    @property
    def deadline(self) -> int | None:
        """When the clock runs out according to the log, or None while no clock runs."""
        timer = self.phase.timer
        return timer.deadline if timer else None

    @property
    def awaited(self) -> Iterable[Seat]:
        """The seats that must act before anything can happen, or are offered a rematch."""
        return self.phase.awaited(self.seats)

    @property
    def waits_only_for_bots(self) -> bool:
        """Whether only bots are deciding. They never time out: if one is late, the server is."""
        deciding = self.phase.deciding
        return bool(deciding) and self.seats.people.isdisjoint(deciding)

    @property
    def allows_talk(self) -> bool:
        """Whether players may send each other reactions now."""
        return self.kind.allows_talk(self.game, playing=isinstance(self.phase, Playing))

    def watchers_view(self, position: State, now: int) -> View:
        """Builds a watcher's view of a position. A shared deal is sealed while others play it."""
        shared = self.game.shared_deal(self.options) if self.kind.has_shared_deal else None
        view = position.view(None)
        return shared.seal(view) if shared and now < shared.secret_until else view

    def remaining_ms(self, now: int, outages: Outages) -> int | None:
        """Returns the time left on the clock, or None while no clock runs."""
        timer = self.phase.timer
        if timer is None or (deadline := outages.deadline_of(timer)) is None:
            return None
        return min(max(deadline - now, 0), timer.allowance)

    def seq_for(self, viewer: Seat | None) -> int:
        """Counts the events that a seat, or for None a watcher, may know of."""
        return self.public_changes + (0 if viewer is None else self.private_changes[viewer])

    def after(self, new_events: Iterable[events.Event]) -> "RoomState":
        """Returns the state after these events. Raises `Illegal` for an action the game refuses."""
        state = RoomState(*_every_field(self))
        for event in new_events:
            known_only_to = state._apply(event)
            if known_only_to is None:
                state.public_changes += 1
            else:
                counts = list(state.private_changes)
                counts[known_only_to] += 1
                state.private_changes = tuple(counts)
        return state

    def _apply(self, event: events.Event) -> Seat | None:
        """Changes this copy by one event, which must fit its phase and its kind.

        Returns the one seat that may know of the event, if it is private.
        """
        phase, kind = self.phase, self.kind
        match event:
            case events.Acted() if isinstance(phase, Playing):
                action = event.parsed_by(self.game)
                if self.seats.has_stand_in(event.seat):
                    steps = phase.stand_in_steps | {phase.position.step}
                    phase = replace(phase, stand_in_steps=steps)
                if event.seat in phase.timed_out:
                    phase = replace(phase, timed_out=phase.timed_out - {event.seat})
                self._move_to(phase.position.play(event.seat, action), phase, event.at)
                return event.seat if action.private else None
            case events.RanOutOfTime() if isinstance(phase, Playing):
                phase = replace(phase, timed_out=phase.timed_out | {event.seat})
                self._move_to(phase.position.time_out(event.seat), phase, event.at)
            case events.Stopped() if isinstance(phase, Playing):
                self._move_to(phase.position.stop(event.outcome), phase, event.at)
            case events.Stopped() if isinstance(phase, Lobby):
                self._end(Walkover(event.outcome))
            case events.Started() if isinstance(phase, Lobby | Over):
                self._start(self.game.start(self.options, event.deal), event.at)
            case events.Closed() if isinstance(phase, Lobby):
                self.phase = Closed(event.declined)
            case events.OptionsChanged() if isinstance(phase, Lobby | Over):
                agreed = phase.must_agree_again | (self.seats.ready & self.seats.people)
                self.options, self.seats = event.options, self.seats.with_nobody_ready()
                self.phase = replace(phase, options_changed=True, must_agree_again=agreed)
                self.step += 1  # So that a page's `ready` cannot agree to what it has not shown.

            case events.Joined():
                newcomer = Bot(event.bot) if event.bot else Person()
                self.seats = self.seats.with_controller(event.seat, newcomer)
            case events.Left():
                self.seats = self.seats.without(event.seat)
                self._stop_asking(event.seat)
                self.step += 1  # So that a late `remove` cannot hit the seat's next occupant.
            case events.Readied():
                self.seats = self.seats.with_ready(event.seat, True)
                self._stop_asking(event.seat)
            case events.Unreadied():
                self.seats = self.seats.with_ready(event.seat, False)
            case events.Prepared() if isinstance(phase, Lobby | Over):
                action = self.game.parse_action(event.action)
                self.seats = self.seats.with_prepared(event.seat, action)
                return event.seat
            case events.StoodIn():
                self.seats = self.seats.with_controller(event.seat, self._controller_after(event))
            case events.Rekeyed():
                return event.seat  # Only the table of seats changes.

            case events.Extended() if isinstance(phase, Lobby | Playing) and phase.timer:
                self.phase = replace(phase, timer=phase.timer.extended(event.deadline, event.at))
            case events.Handed() if isinstance(kind, HotSeat):
                self._become(HotSeat(uncovered=event.seat), event.at)
            case events.Paused() if isinstance(kind, Booked):
                self._become(Booked(kind.booking, event.paused), event.at)
            case _:
                raise ValueError(f"This {self.status} room cannot take the event {event.type}.")
        return None

    def _stop_asking(self, seat: Seat) -> None:
        """Takes a seat off those that must agree again to changed options."""
        phase = self.phase
        if isinstance(phase, Lobby | Over) and seat in phase.must_agree_again:
            self.phase = replace(phase, must_agree_again=phase.must_agree_again - {seat})

    def _controller_after(self, event: events.StoodIn) -> Controller:
        if event.bot is None:
            return Person()
        requester = event.act[0] if event.act else event.seat
        by_teammate = not self.kind.speaks_for(requester, event.seat)
        return StandIn(event.bot, asked_by_teammate=by_teammate)

    def _start(self, position: State, at: int) -> None:
        """Begins a game from its first position."""
        if self.finished:
            self.kind = self.kind.for_rematch()
        self.seats = self.seats.with_nobody_ready()
        dealt = Playing(
            position,
            timer=None,
            deciding=(),
            deciding_since=at,
            first_step=self.step + 1,
            stand_in_steps=frozenset(),
        )
        self._move_to(position, dealt, at)

    def _move_to(self, position: State, before: Playing, at: int) -> None:
        """Takes the game to its next position, with a fresh clock if that is a new decision."""
        step_before, self.step = self.step, before.first_step + position.step
        if outcome := position.outcome:
            game = FinishedGame(position, outcome, self.options, before.stand_in_steps, at)
            self.finished += (game,)
            self._end(Over(game))
            return
        deciding = self.kind.called_to_decide(position.deciding)
        timer, deciding_since = before.timer, before.deciding_since
        # Within one step, a seat that had to wait for the screen gets a clock of its own.
        if self.step != step_before or not set(deciding).issubset(before.deciding):
            timer = self._run_or_stop(Timer.of_seconds(position.seconds), deciding, at)
            deciding_since = at
        self.phase = Playing(
            position,
            timer,
            deciding,
            deciding_since,
            before.first_step,
            before.stand_in_steps,
            before.timed_out,
        )

    def _end(self, phase: Over | Walkover) -> None:
        self.phase, self.kind = phase, self.kind.after_game()
        self.seats = self.seats.with_win_for(phase.outcome.winners)

    def _become(self, kind: RoomKind, at: int) -> None:
        """Takes on a changed kind, which may start or stop the clock."""
        self.kind, phase = kind, self.phase
        if isinstance(phase, Lobby | Playing):
            self.phase = replace(phase, timer=self._run_or_stop(phase.timer, phase.deciding, at))

    def _run_or_stop(
        self, timer: Timer | None, deciding: tuple[Seat, ...], at: int
    ) -> Timer | None:
        """Returns the timer running or stopped, as the kind says."""
        if timer is None:
            return None
        return timer.started(at) if self.kind.runs_clock_for(deciding) else timer.stopped(at)


_every_field = attrgetter(*[field.name for field in fields(RoomState)])

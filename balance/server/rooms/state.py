"""A room as the replay of its log. Live play and restart both go through `RoomState.after`."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal, NamedTuple

from balance.engine.catalog import GAMES
from balance.engine.game import Game, Json, Outcome, Seat, State, View
from balance.server.rooms import events as e
from balance.server.rooms.outages import Outages
from balance.server.rooms.timer import Timer

Status = Literal["lobby", "playing", "over"]

CREATOR: Seat = 0


class FinishedGame(NamedTuple):
    position: State
    options: Json
    stand_in_steps: frozenset[int]
    ended_at: int


@dataclass(slots=True)
class RoomState:
    """Treat it as a value: `after` changes only its own copy, and every field is immutable."""

    game: Game
    options: Json
    hot_seat: bool
    guided: bool
    wins: tuple[int, ...]
    """By seat, over all the games played here."""
    private_changes: tuple[int, ...]
    """By seat, the events that no other seat may know of."""
    bots: Mapping[Seat, str]
    """Their levels."""
    opened_at: int
    public_changes: int = 0
    status: Status = "lobby"
    seated: frozenset[Seat] = frozenset()
    ready: frozenset[Seat] = frozenset()
    position: State | None = None
    games: int = 0
    finished: tuple[FinishedGame, ...] = ()
    step: int = 0
    first_step: int = 0
    """The room's step when this game began."""
    deciding: tuple[Seat, ...] = ()
    """Whom the clock is for. On one screen, seats that could decide at once take turns."""
    deciding_since: int = 0
    timer: Timer | None = None
    holder: Seat | None = None
    """Who has a hot-seat screen. None while it is covered."""
    booking: e.Booking | None = None
    paused: bool = False
    walkover: Outcome | None = None
    """The result of a booked game that never began."""
    stand_ins: frozenset[Seat] = frozenset()
    """Those of `bots` whose seat is still a person's."""
    missed: frozenset[Seat] = frozenset()
    """Those of `stand_ins` that a teammate asked for."""
    stand_in_steps: frozenset[int] = frozenset()
    """The steps of this game, as its position counts them, at which a stand-in moved."""
    options_changed: bool = False
    """Since the last game began."""
    closed: bool = False
    shared_deal: Json | None = None

    @staticmethod
    def opened(event: e.Opened) -> "RoomState":
        game = GAMES[event.game]
        zeros = (0,) * game.seats(event.options)
        state = RoomState(
            game, event.options, event.hot_seat, event.guided, zeros, zeros, {}, event.at
        )
        state.shared_deal = event.deal
        if event.booking:
            state.booking = event.booking
            state._set_timer(event.booking.wait_seconds, event.at)
        return state

    @property
    def size(self) -> int:
        return len(self.wins)

    @property
    def stored_status(self) -> str:
        return "closed" if self.closed else self.status

    @property
    def deadline(self) -> int | None:
        return self.timer.deadline if self.timer else None

    @property
    def waits_only_for_bots(self) -> bool:
        """A bot never runs out of time: if it is late, the server's workers are."""
        return bool(self.bots and self.deciding) and self.bots.keys() >= set(self.deciding)

    @property
    def awaited(self) -> Iterable[Seat]:
        """The seats that must act before anything can happen, or are offered a rematch."""
        if self.status == "playing":
            return self.deciding
        gathered = self.status == "lobby" and len(self.seated) == self.size
        offered = self.games and self.ready.difference(self.bots)
        return self.seated - self.ready if gathered or offered else ()

    def watchers_view(self, position: State, now: int) -> View:
        shared = self.game.shared_deal(self.options) if self.shared_deal else None
        view = position.view(None)
        return shared.seal(view) if shared and now < shared.secret_until else view

    @property
    def allows_hints(self) -> bool:
        """Never between people on different screens, who could not see each other asking."""
        return self.hot_seat or len(self.bots) == self.size - 1

    @property
    def allows_talk(self) -> bool:
        return not self.hot_seat and (self.game.allows_talk or self.status != "playing")

    def remaining_ms(self, now: int, outages: Outages) -> int | None:
        """None while no clock runs."""
        if self.timer is None or (deadline := outages.deadline_of(self.timer)) is None:
            return None
        return min(max(deadline - now, 0), self.timer.allowance)

    def waited_ms(self, now: int, outages: Outages) -> int:
        """How long those who are deciding have kept the table waiting."""
        return outages.served_ms(self.deciding_since, now) if self.deciding else 0

    def seq_for(self, viewer: Seat | None) -> int:
        return self.public_changes + (0 if viewer is None else self.private_changes[viewer])

    def after(self, events: Iterable[e.Event]) -> "RoomState":
        """Raises `Illegal` for an action that the game refuses."""
        state = RoomState(*_every_field(self))
        for event in events:
            only_knower = state._apply(event)
            if only_knower is None:
                state.public_changes += 1
            else:
                state.private_changes = _one_more(state.private_changes, [only_knower])
        return state

    def _apply(self, event: e.Event) -> Seat | None:
        """Returns the seat that alone may know of the event, if it is private."""
        match event:
            case e.Acted() if self.position:
                action = event.parsed_by(self.game)
                if event.seat in self.stand_ins:
                    self.stand_in_steps |= {self.position.step}
                self._move_to(self.position.play(event.seat, action), event.at)
                return event.seat if action.private else None
            case e.RanOutOfTime() if self.position:
                self._move_to(self.position.time_out(event.seat), event.at)
            case e.Readied():
                self.ready |= {event.seat}
            case e.Unreadied():
                self.ready -= {event.seat}
            case e.OptionsChanged():
                self.options, self.ready = event.options, frozenset(self.bots)
                self.options_changed = True
                self.step += 1  # So that a page's `ready` cannot agree to what it has not shown.
            case e.Closed():
                self.status, self.closed = "over", True
            case e.Started():
                self.status, self.first_step = "playing", self.step + 1
                self.ready, self.stand_in_steps = frozenset(self.bots), frozenset()
                self.games, self.options_changed = self.games + 1, False
                self._move_to(self.game.start(self.options, event.deal), event.at)
            case e.Joined():
                self.seated |= {event.seat}
                self._set_bot(event.seat, event.bot)
            case e.StoodIn():
                self.stand_ins ^= {event.seat}
                self.missed -= {event.seat}
                if event.bot and event.act and event.act[0] != event.seat and not self.hot_seat:
                    self.missed |= {event.seat}
                self._set_bot(event.seat, event.bot)
            case e.Left():
                self.seated -= {event.seat}
                self._set_bot(event.seat, None)
                self.step += 1  # So that a late `remove` cannot hit the seat's next occupant.
            case e.Rekeyed():
                return event.seat
            case e.Extended() if self.timer:
                self.timer = self.timer._replace(deadline=event.deadline, counted_from=event.at)
            case e.Handed():
                self.holder = event.seat
                self._run_or_stop_timer(event.at)
            case e.Paused():
                self.paused = event.paused
                self._run_or_stop_timer(event.at)
            case e.Stopped() if self.position:
                self._move_to(self.position.stop(Outcome(event.winners, event.reason)), event.at)
            case e.Stopped():
                self.walkover = Outcome(event.winners, event.reason)
                self._end(self.walkover)
            case _:
                raise ValueError(f"A {self.status} room cannot take the event {event.type}.")
        return None

    def _set_bot(self, seat: Seat, level: str | None) -> None:
        if level:
            self.bots, self.ready = {**self.bots, seat: level}, self.ready | {seat}
        else:
            self.bots = {each: bot for each, bot in self.bots.items() if each != seat}
            self.ready -= {seat}

    def _move_to(self, position: State, at: int) -> None:
        step = self.first_step + position.step
        deciding = position.deciding[:1] if self.hot_seat else position.deciding
        new_decision = step != self.step or (self.hot_seat and deciding != self.deciding)
        self.position, self.step, self.deciding = position, step, deciding
        if outcome := position.outcome:
            self._end(outcome)
            self.finished += (FinishedGame(position, self.options, self.stand_in_steps, at),)
        elif new_decision:
            self.deciding_since = at
            self._set_timer(position.seconds, at)

    def _end(self, outcome: Outcome) -> None:
        self.status, self.timer, self.holder, self.paused = "over", None, None, False
        self.wins = _one_more(self.wins, outcome.winners)

    def _set_timer(self, seconds: int | None, at: int) -> None:
        self.timer = Timer(seconds * 1000, seconds * 1000) if seconds else None
        self._run_or_stop_timer(at)

    def _run_or_stop_timer(self, at: int) -> None:
        if self.timer:
            runs = not self.paused and (not self.hot_seat or self.holder in self.deciding)
            self.timer = self.timer.started(at) if runs else self.timer.stopped(at)


_every_field = attrgetter(*[field.name for field in fields(RoomState)])


def _one_more(counts: tuple[int, ...], seats: Container[Seat]) -> tuple[int, ...]:
    return tuple(count + (seat in seats) for seat, count in enumerate(counts))

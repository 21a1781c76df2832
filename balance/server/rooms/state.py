"""A room as the replay of its log. Live play and restart both go through `RoomState.after`."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from balance.engine.catalog import GAMES
from balance.engine.game import Game, Json, Seat, State
from balance.server.rooms import events as e
from balance.server.rooms.timer import Timer

Status = Literal["lobby", "playing", "over"]

CREATOR: Seat = 0


class RoomState(NamedTuple):
    game: Game
    options: Json
    hot_seat: bool
    wins: tuple[int, ...]
    """By seat, over all the games played here."""
    changes: tuple[int, ...]
    """How many events each seat may know of, and last, how many a watcher may."""
    seated: frozenset[Seat] = frozenset()
    ready: frozenset[Seat] = frozenset()
    position: State | None = None
    games: int = 0
    first_step: int = 0
    timer: Timer | None = None
    holder: Seat | None = None
    """Who has a hot-seat screen. None while it is covered."""

    @staticmethod
    def opened(event: e.Opened) -> "RoomState":
        game = GAMES[event.game]
        size = game.seats(event.options)
        return RoomState(game, event.options, event.hot_seat, (0,) * size, (0,) * (size + 1))

    @property
    def size(self) -> int:
        return len(self.wins)

    @property
    def status(self) -> Status:
        return "lobby" if self.position is None else "over" if self.position.outcome else "playing"

    @property
    def step(self) -> int:
        return self.first_step + (self.position.step if self.position else 0)

    @property
    def deadline(self) -> int | None:
        return self.timer.deadline if self.timer else None

    @property
    def deciding(self) -> tuple[Seat, ...]:
        """Whom the clock is for. On one screen, seats that could decide at once take turns."""
        seats = self.position.deciding if self.position else ()
        return seats[:1] if self.hot_seat else seats

    def seq_for(self, viewer: Seat | None) -> int:
        return self.changes[-1 if viewer is None else viewer]

    def after_all(self, events: Iterable[e.Event]) -> "RoomState":
        state = self
        for event in events:
            state = state.after(event)
        return state

    def after(self, event: e.Event) -> "RoomState":
        """Raises `Illegal` for an action that the game refuses."""
        only_knower = None
        match event:
            case e.Acted(seat=seat) if self.position:
                action = self.game.parse_action(event.action)
                state = self._moved_to(self.position.play(seat, action), event.at)
                only_knower = seat if action.private else None
            case e.TimedOut(seat=seat) if self.position:
                state = self._moved_to(self.position.time_out(seat), event.at)
            case e.Joined(seat=seat):
                state = self._replace(seated=self.seated | {seat})
            case e.Left(seat=seat):
                # A new step, so that a late `remove` cannot hit the seat's next occupant.
                state = self._replace(
                    seated=self.seated - {seat}, ready=self.ready - {seat}, first_step=self.step + 1
                )
            case e.Rekeyed(seat=seat):
                state, only_knower = self, seat
            case e.Readied(seat=seat):
                state = self._replace(ready=self.ready | {seat})
            case e.Started(deal=deal):
                fresh = self._replace(
                    ready=frozenset(), position=None, games=self.games + 1, first_step=self.step + 1
                )
                state = fresh._moved_to(self.game.start(self.options, deal), event.at)
            case e.Extended(deadline=deadline) if self.timer:
                state = self._replace(timer=self.timer._replace(deadline=deadline))
            case e.Handed(seat=seat):
                state = self._replace(holder=seat)._with_timer(self.timer, event.at)
            case _:
                raise ValueError(f"A {self.status} room cannot take the event {event.type}.")
        return state._replace(
            changes=tuple(
                [n + (only_knower in (None, seat)) for seat, n in enumerate(self.changes)]
            )
        )

    def _moved_to(self, position: State, at: int) -> "RoomState":
        if outcome := position.outcome:
            wins = tuple(won + (seat in outcome.winners) for seat, won in enumerate(self.wins))
            return self._replace(position=position, wins=wins, timer=None, holder=None)
        state = self._replace(position=position)
        same_step = self.position is not None and self.position.step == position.step
        if same_step and (not self.hot_seat or state.deciding == self.deciding):
            return state
        allowance = position.seconds and position.seconds * 1000
        return state._with_timer(Timer(allowance, allowance) if allowance else None, at)

    def _with_timer(self, timer: Timer | None, at: int) -> "RoomState":
        if timer:
            runs = not self.hot_seat or self.holder in self.deciding
            timer = timer.started(at) if runs else timer.stopped(at)
        return self._replace(timer=timer)

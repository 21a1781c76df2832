"""Who controls each seat of a room, as its log tells. Names and players are in `seating.py`."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import ClassVar, Final, NamedTuple

from balance.engine.game import Action, Seat


@dataclass(frozen=True, slots=True)
class Person:
    """A person or a program, playing for themselves."""

    ready: bool = False
    """They have agreed to the next game."""


@dataclass(frozen=True, slots=True)
class Bot:
    """A bot in a seat of its own."""

    level: str
    ready: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class StandIn:
    """A bot that plays for a person until they take their seat back."""

    level: str
    asked_by_teammate: bool
    """A teammate asked for it, so the person gets the seat back just by returning."""
    ready: ClassVar[bool] = True


Controller = Person | Bot | StandIn


class TakenSeat(NamedTuple):
    controller: Controller
    wins: int = 0
    """How many of the room's games the seat has won."""
    prepared: Action | None = None
    """Its setup for the next game, which is secret. Any change of controller drops it."""


class Seats:
    """All the seats of a room, as an immutable value."""

    __slots__ = ("bots", "people", "ready", "size", "taken")

    def __init__(self, size: int, taken: Mapping[Seat, TakenSeat]) -> None:
        self.size: Final = size
        self.taken: Final = taken
        """The seats that are taken, in the order in which they were. The rest follows from it."""
        bots, ready = {}, set()
        for seat, (controller, _, _) in taken.items():
            if not isinstance(controller, Person):
                bots[seat] = controller.level
            if controller.ready:
                ready.add(seat)
        self.bots: Final[Mapping[Seat, str]] = bots
        """The level of the bot in each seat that one plays, stand-ins included."""
        self.people: Final = frozenset(taken).difference(bots)
        """The seats that no bot plays."""
        self.ready: Final = frozenset(ready)
        """The seats that have agreed to the next game. A bot always has."""

    @property
    def are_full(self) -> bool:
        return len(self.taken) == self.size

    @property
    def own_bots(self) -> Mapping[Seat, str]:
        """The level of each bot that has a seat of its own, the first to join first."""
        return {seat: level for seat, level in self.bots.items() if not self.has_stand_in(seat)}

    def controller(self, seat: Seat) -> Controller:
        return self.taken[seat].controller

    def has_stand_in(self, seat: Seat) -> bool:
        return seat in self.bots and isinstance(self.controller(seat), StandIn)

    def with_controller(self, seat: Seat, controller: Controller) -> "Seats":
        """Gives a seat, free or taken, to that controller. The seat keeps its wins."""
        wins = self.taken[seat].wins if seat in self.taken else 0
        return Seats(self.size, {**self.taken, seat: TakenSeat(controller, wins)})

    def with_ready(self, seat: Seat, ready: bool) -> "Seats":
        """Records whether a person agrees to the next game."""
        return self.with_controller(seat, Person(ready)) if seat in self.people else self

    def with_prepared(self, seat: Seat, action: Action) -> "Seats":
        return Seats(self.size, {**self.taken, seat: self.taken[seat]._replace(prepared=action)})

    def with_nobody_ready(self) -> "Seats":
        """Has every person agree again."""
        unready = {seat: TakenSeat(Person(), self.taken[seat].wins) for seat in self.people}
        return Seats(self.size, {**self.taken, **unready})

    def with_win_for(self, winners: Container[Seat]) -> "Seats":
        counted = {
            seat: TakenSeat(controller, wins + 1 if seat in winners else wins)
            for seat, (controller, wins, _) in self.taken.items()
        }
        return Seats(self.size, counted)

    def without(self, leaving: Seat) -> "Seats":
        staying = {seat: taken for seat, taken in self.taken.items() if seat != leaving}
        return Seats(self.size, staying)

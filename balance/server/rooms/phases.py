"""The phases of a room's life. Each holds only what means something in it.

    Lobby ──> Playing <──> Over
      ├─────> Walkover
      └─────> Closed

Every phase answers `status`, `timer`, `deciding` and `awaited`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from balance.engine.game import Json, Outcome, Seat, State
from balance.server.rooms.seats import Seats
from balance.server.rooms.timer import Timer

Status = Literal["lobby", "playing", "over"]
"""A phase as programs and lists know it."""


class FinishedGame(NamedTuple):
    position: State
    outcome: Outcome
    options: Json
    stand_in_steps: frozenset[int]
    ended_at: int


@dataclass(frozen=True, slots=True)
class Lobby:
    """The phase in which the players gather for the first game."""

    timer: Timer | None = None
    """Whoever is not ready when it runs out forfeits."""
    options_changed: bool = False
    must_agree_again: frozenset[Seat] = frozenset()
    """The seats that were ready until the options changed, and have not said so since."""

    status: ClassVar[Status] = "lobby"
    deciding: ClassVar[tuple[Seat, ...]] = ()

    def awaited(self, seats: Seats) -> Iterable[Seat]:
        """Returns the seats that are not ready, once every seat is taken."""
        return seats.people - seats.ready if seats.are_full else ()


@dataclass(frozen=True, slots=True)
class Playing:
    """The phase in which a game is under way."""

    position: State
    timer: Timer | None
    deciding: tuple[Seat, ...]
    """The seats that the clock is for."""
    deciding_since: int
    first_step: int
    """The room's step when this game began."""
    stand_in_steps: frozenset[int]
    """The steps, as the position counts them, at which a stand-in moved."""
    timed_out: frozenset[Seat] = frozenset()
    """The seats that ran out of time, and have not moved since."""

    status: ClassVar[Status] = "playing"

    def awaited(self, seats: Seats) -> Iterable[Seat]:
        """Returns the seats that have to move."""
        return self.deciding


class _Ended:
    """Gives the answers that `Over`, `Walkover` and `Closed` share."""

    __slots__ = ()

    status: ClassVar[Status] = "over"
    timer: ClassVar[None] = None
    deciding: ClassVar[tuple[Seat, ...]] = ()

    def awaited(self, seats: Seats) -> Iterable[Seat]:
        return ()


@dataclass(frozen=True, slots=True)
class Over(_Ended):
    """The phase after a game has ended, when a rematch may follow."""

    game: FinishedGame
    options_changed: bool = False
    """Whether the options have changed since that game."""
    must_agree_again: frozenset[Seat] = frozenset()
    """The seats whose offer of a rematch that change cancelled, and who have made none since."""

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome

    def awaited(self, seats: Seats) -> Iterable[Seat]:
        """Returns the seats that are offered a rematch."""
        return seats.people - seats.ready if seats.people & seats.ready else ()


@dataclass(frozen=True, slots=True)
class Walkover(_Ended):
    """The phase of a club game that got its result without being played."""

    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Closed(_Ended):
    """The phase of a room that was called off before its first game."""

    declined: bool = False
    """By the player who was challenged, and not by its creator."""


Phase = Lobby | Playing | Over | Walkover | Closed

"""What a room's log records. These are stored for good: add to them, and never change one."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import orjson
from pydantic import Field, TypeAdapter

from balance.engine.game import Action, Game, Json, Outcome, Seat


@dataclass(slots=True, kw_only=True)
class _Event:
    at: int
    act: tuple[Seat, str] | None = None
    """The seat and id of the `act` message behind it, so that a resent one counts once."""


@dataclass(frozen=True, slots=True)
class Booking:
    """What a tournament fixed for a room's one game."""

    title: str
    wait_seconds: int
    """Whoever is not ready after this long forfeits."""
    first: Seat


@dataclass(slots=True, kw_only=True)
class Opened(_Event):
    """A room was made. This is the first event of every log."""

    type: Literal["opened"] = "opened"
    format: Literal[1] = 1
    game: str
    options: Json
    hot_seat: bool
    guided: bool = False
    """Its first game is a lesson for a newcomer."""
    challenge: bool = False
    """Its second seat is kept for the creator's rival."""
    booking: Booking | None = None
    deal: Json | None = None
    """The deal that it shares with other rooms, if it does."""


@dataclass(slots=True, kw_only=True)
class Joined(_Event):
    type: Literal["joined"] = "joined"
    seat: Seat
    bot: str | None = None
    """The level of the bot that took the seat."""


@dataclass(slots=True, kw_only=True)
class Left(_Event):
    type: Literal["left"] = "left"
    seat: Seat


@dataclass(slots=True, kw_only=True)
class Readied(_Event):
    type: Literal["readied"] = "readied"
    seat: Seat


@dataclass(slots=True, kw_only=True)
class Unreadied(_Event):
    type: Literal["unreadied"] = "unreadied"
    seat: Seat


@dataclass(slots=True, kw_only=True)
class Prepared(_Event):
    """A seat that is ready set up its side of the next game. See early_setup.py."""

    type: Literal["prepared"] = "prepared"
    seat: Seat
    action: Json


@dataclass(slots=True, kw_only=True)
class OptionsChanged(_Event):
    """The next game got new options. Whoever had agreed to the old ones has to agree again."""

    type: Literal["options_changed"] = "options_changed"
    options: Json


@dataclass(slots=True, kw_only=True)
class Closed(_Event):
    """The room was called off before its first game."""

    type: Literal["closed"] = "closed"
    declined: bool = False
    """By the player who was challenged, and not by its creator."""


@dataclass(slots=True, kw_only=True)
class Started(_Event):
    type: Literal["started"] = "started"
    deal: Json


@dataclass(slots=True, kw_only=True)
class Acted(_Event):
    type: Literal["acted"] = "acted"
    seat: Seat
    action: Json
    _parsed: Any = None  # The underscore keeps it out of the log.

    def parsed_by(self, game: Game) -> Action:
        """Returns the action as the game takes it. Live play has parsed it already."""
        action: Action = self._parsed or game.parse_action(self.action)
        return action


@dataclass(slots=True, kw_only=True)
class RanOutOfTime(_Event):
    type: Literal["timed_out"] = "timed_out"
    seat: Seat


@dataclass(slots=True, kw_only=True)
class Extended(_Event):
    """The running clock got a new deadline, for time that was not its player's to lose."""

    type: Literal["extended"] = "extended"
    deadline: int


@dataclass(slots=True, kw_only=True)
class Handed(_Event):
    """A hot-seat screen was uncovered by a seat, or covered for None."""

    type: Literal["handed"] = "handed"
    seat: Seat | None


@dataclass(slots=True, kw_only=True)
class Rekeyed(_Event):
    """A link to move this seat was made or used. Only older logs have it."""

    type: Literal["rekeyed"] = "rekeyed"
    seat: Seat


@dataclass(slots=True, kw_only=True)
class Paused(_Event):
    """The clock was stopped from outside, or set going again."""

    type: Literal["paused"] = "paused"
    paused: bool


@dataclass(slots=True, kw_only=True)
class Stopped(_Event):
    """The game was given a result from outside its rules, perhaps before it began."""

    type: Literal["stopped"] = "stopped"
    winners: tuple[Seat, ...]
    reason: str

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.winners, self.reason)


@dataclass(slots=True, kw_only=True)
class StoodIn(_Event):
    """A bot of this level began to play for a seat's person, or for None, they took it back."""

    type: Literal["stood_in"] = "stood_in"
    seat: Seat
    bot: str | None


Event = (Opened | Joined | Left | Rekeyed | Readied | Unreadied | OptionsChanged | Closed) | (
    Prepared | Started | Acted | RanOutOfTime | Extended | Handed | Paused | Stopped | StoodIn
)

_CODEC: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])


def encode(event: Event) -> str:
    return orjson.dumps(event).decode()


def decode(body: str) -> Event:
    return _CODEC.validate_json(body)

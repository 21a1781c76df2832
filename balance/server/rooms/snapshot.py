"""All that one viewer may know of a room. Frames and pages are made from this alone."""

from dataclasses import dataclass
from typing import NamedTuple

from balance.engine.game import Json, Outcome, Seat, View
from balance.server.rooms.events import Booking
from balance.server.rooms.state import Status


class Player(NamedTuple):
    seat: Seat
    name: str
    connected: bool
    ready: bool
    wins: int
    bot: str | None
    """Its level, if it is a bot."""
    stand_in: bool
    """The bot is playing for the person named."""


@dataclass(slots=True)
class Snapshot:
    code: str
    game: str
    options: Json
    hot_seat: bool
    guided: bool
    allows_hints: bool
    size: int
    status: Status
    games: int
    players: tuple[Player, ...]
    seated: bool
    """Whether the viewer holds a seat. In hot-seat they hold them all."""
    you: Seat | None
    """Whose view this is: None for a watcher, and under a hot-seat cover."""
    deciding: tuple[Seat, ...]
    seq: int
    step: int
    remaining_ms: int | None
    view: View | None
    booking: Booking | None
    paused: bool
    walkover: Outcome | None

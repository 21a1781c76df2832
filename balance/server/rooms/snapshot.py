"""All that one viewer may know of a room. Frames and pages are made from this alone."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from balance.engine.game import Json, Outcome, Seat, View
from balance.server.rooms.events import Booking
from balance.server.rooms.outages import Outages
from balance.server.rooms.seating import Seating
from balance.server.rooms.state import RoomState, Status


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
    options_changed: bool
    closed: bool
    waited_ms: int
    """For those who are deciding."""
    stand_in_steps: frozenset[int]
    may_react: bool


def players_of(
    seating: Seating,
    present: Container[Seat],
    ready: Container[Seat],
    wins: Sequence[int],
    bots: Mapping[Seat, str],
    stand_ins: frozenset[Seat],
) -> tuple[Player, ...]:
    """Lists the seats that are taken. A room keeps the result until an argument changes."""
    return tuple(
        Player(
            seat,
            occupant.name,
            seat in bots or seating.seat_of(occupant.token_hash) in present,
            seat in ready,
            wins[seat],
            bots.get(seat),
            seat in stand_ins,
        )
        for seat, occupant in seating.occupants.items()
    )


def snapshot_of(
    code: str,
    state: RoomState,
    players: tuple[Player, ...],
    seated: bool,
    you: Seat | None,
    now: int,
    outages: Outages,
) -> Snapshot:
    view = None
    if position := state.position:
        view = state.watchers_view(position, now) if you is None else position.view(you)
    return Snapshot(  # By position, since so many keywords would triple its cost.
        code,
        state.game.name,
        state.options,
        state.hot_seat,
        state.guided and state.games <= 1,
        state.allows_hints,
        state.size,
        state.status,
        state.games,
        players,
        seated,
        you,
        state.deciding,
        state.seq_for(None if state.hot_seat else you),
        state.step,
        state.remaining_ms(now, outages),
        view,
        state.booking,
        state.paused,
        state.walkover,
        state.options_changed,
        state.closed,
        state.waited_ms(now, outages),
        state.stand_in_steps,
        seated and state.allows_talk and len(state.seated) - len(state.bots) > 1,
    )

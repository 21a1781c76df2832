"""All that one viewer may know of a room. Frames and pages are made from this alone."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from balance.engine.game import Json, Outcome, Seat, View
from balance.server.rooms.events import Booking
from balance.server.rooms.kinds import Booked
from balance.server.rooms.outages import Outages
from balance.server.rooms.phases import Closed, Lobby, Over, Playing, Status, Walkover
from balance.server.rooms.seating import Seating
from balance.server.rooms.seats import Seats
from balance.server.rooms.state import RoomState
from balance.server.store.stored_names import shown_name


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
    seats: Seats,
    clubs: bool,
) -> tuple[Player, ...]:
    """Lists the seats that are taken. A room keeps the result until an argument changes."""
    own_seats, bots = seats.own_bots, seats.bots
    return tuple(
        Player(
            seat,
            shown_name(occupant.name, seat, bot=seat in own_seats, clubs=clubs),
            seat in bots or seating.seat_of(occupant.token_hash) in present,
            seat in seats.ready,
            seats.taken[seat].wins,
            bots.get(seat),
            seats.has_stand_in(seat),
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
    kind, phase, position = state.kind, state.phase, None
    waited_ms, stand_in_steps = 0, frozenset[int]()
    if isinstance(phase, Playing):
        position, stand_in_steps = phase.position, phase.stand_in_steps
        waited_ms = outages.served_ms(phase.deciding_since, now)
    elif isinstance(phase, Over):
        position, stand_in_steps = phase.game.position, phase.game.stand_in_steps
    view = None
    if position:
        view = state.watchers_view(position, now) if you is None else position.view(you)
    return Snapshot(
        code=code,
        game=state.game.name,
        options=state.options,
        hot_seat=kind.shares_screen,
        guided=kind.has_coach,
        allows_hints=kind.allows_hints(state.seats),
        size=state.seats.size,
        status=phase.status,
        games=state.games_started,
        players=players,
        seated=seated,
        you=you,
        deciding=phase.deciding,
        seq=state.seq_for(None if kind.has_cover else you),
        step=state.step,
        remaining_ms=state.remaining_ms(now, outages),
        view=view,
        booking=kind.booking if isinstance(kind, Booked) else None,
        paused=kind.is_paused,
        walkover=phase.outcome if isinstance(phase, Walkover) else None,
        options_changed=isinstance(phase, Lobby | Over) and phase.options_changed,
        closed=isinstance(phase, Closed),
        waited_ms=waited_ms,
        stand_in_steps=stand_in_steps,
        may_react=seated and state.allows_talk and len(state.seats.people) > 1,
    )

"""A bot plays for someone who has left, until they take their seat back. Nothing has effects."""

from collections.abc import Container

from balance.engine import Illegal, Malformed
from balance.engine.game import Json, Seat
from balance.server.rooms.commands import cover, start_if_last
from balance.server.rooms.events import Event, Extended, StoodIn
from balance.server.rooms.outages import Outages
from balance.server.rooms.phases import Playing
from balance.server.rooms.seats import StandIn
from balance.server.rooms.state import RoomState

IDLE_MS = 120_000
"""Once a connected player has kept the table waiting this long, a bot may stand in."""


def stand_in(
    state: RoomState,
    now: int,
    requester: Seat,
    action: Json,
    present: Container[Seat],
    outages: Outages,
) -> list[Event]:
    """Has a bot take over the requester's seat, or that of a teammate who is gone or idle."""
    seat, kind = _target_seat(state, requester, action), state.kind
    if state.game.stand_in_level is None:
        raise Illegal("In this game, a bot cannot play for someone else.")
    if state.status == "lobby":
        raise Illegal("The game has not started yet. Free the seat, and add a bot.")
    if seat in state.seats.bots:
        raise Illegal("A bot is already playing that seat.")
    is_taking_part = seat in present and not _is_idle(state, seat, now, outages)
    if is_taking_part and not kind.speaks_for(requester, seat):
        raise Illegal(
            "That player is connected. A bot plays only for someone who has left, "
            "or who has kept the table waiting for %(minutes)s minutes.",
            minutes=IDLE_MS // 60_000,
        )
    staying = state.seats.people - {seat}
    if not any(kind.shares_screen or person in present for person in staying):
        raise Illegal("Someone who is connected has to stay at the table.")
    events = [StoodIn(at=now, seat=seat, bot=state.game.stand_in_level), *cover(state, now)]
    if state.status == "over" and not kind.shares_screen:  # The others may be waiting to rematch.
        events += start_if_last(state, now, seat)
    return events


def take_back(state: RoomState, now: int, requester: Seat, action: Json) -> list[Event]:
    """Gives the requester their seat back from a stand-in."""
    seat = _target_seat(state, requester, action)
    if not (state.kind.speaks_for(requester, seat) and state.seats.has_stand_in(seat)):
        raise Illegal("You can take back only your own seat, from a bot that stands in.")
    return _hand_back(state, now, seat)


def welcome_back(state: RoomState, now: int, seat: Seat) -> list[Event]:
    """Lowers any cover as a player connects, and ends a stand-in that a teammate asked for."""
    controller = state.seats.controller(seat)
    if isinstance(controller, StandIn) and controller.asked_by_teammate:
        return [*cover(state, now), *_hand_back(state, now, seat)]
    return cover(state, now)


def _target_seat(state: RoomState, requester: Seat, action: Json) -> Seat:
    """Returns the seat that the action names, or else the requester's."""
    seat = action.get("seat", requester)
    if type(seat) is not int or seat not in state.seats.taken:
        raise Malformed('Name a seat that is taken, like {"type": "stand_in", "seat": 1}.')
    return seat


def _is_idle(state: RoomState, seat: Seat, now: int, outages: Outages) -> bool:
    """Tells whether the seat has kept the table waiting for too long."""
    phase = state.phase
    if not isinstance(phase, Playing) or seat not in phase.deciding:
        return False
    # The wait is negative if the time of day was set back.
    return abs(outages.served_ms(phase.deciding_since, now)) >= IDLE_MS


def _hand_back(state: RoomState, now: int, seat: Seat) -> list[Event]:
    """Gives a seat back to its person, with time to move if a late bot has used it all up."""
    returned, timer = StoodIn(at=now, seat=seat, bot=None), state.phase.timer
    if seat in state.phase.deciding and timer and timer.deadline and timer.deadline <= now:
        return [returned, Extended(at=now, deadline=now + timer.grace)]
    return [returned]

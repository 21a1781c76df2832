"""A bot plays for someone who has left, until they take their seat back. Nothing has effects."""

from collections.abc import Container

from balance.engine import Illegal, Malformed
from balance.engine.game import Json, Seat
from balance.engine.pace import MINUTE_MS
from balance.server.rooms.commands import cover, start_if_last
from balance.server.rooms.events import Event, Extended, StoodIn
from balance.server.rooms.outages import Outages
from balance.server.rooms.phases import Playing
from balance.server.rooms.seats import StandIn
from balance.server.rooms.state import RoomState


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
    if not kind.speaks_for(requester, seat):
        _check_has_left(state, seat, now, present, outages)
    staying = state.seats.people - {seat}
    if not any(kind.shares_screen or state.pace.is_slow or each in present for each in staying):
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


def _check_has_left(
    state: RoomState, seat: Seat, now: int, present: Container[Seat], outages: Outages
) -> None:
    """Refuses a stand-in for a teammate who is still taking part."""
    phase, patience_ms = state.phase, state.pace.stand_in_after_ms
    if patience_ms is None:
        if not (isinstance(phase, Playing) and seat in phase.timed_out):
            raise Illegal("In a slow game, a bot plays only for someone whose time has run out.")
        return
    waited_ms = 0
    if isinstance(phase, Playing) and seat in phase.deciding:
        # It is negative if the time of day was set back.
        waited_ms = abs(outages.served_ms(phase.deciding_since, now))
    if seat in present and waited_ms < patience_ms:
        raise Illegal(
            "That player is connected. A bot plays only for someone who has left, "
            "or who has kept the table waiting for %(minutes)s minutes.",
            minutes=patience_ms // MINUTE_MS,
        )


def _hand_back(state: RoomState, now: int, seat: Seat) -> list[Event]:
    """Gives a seat back to its person, with time to move if a late bot has used it all up."""
    returned, timer = StoodIn(at=now, seat=seat, bot=None), state.phase.timer
    if seat in state.phase.deciding and timer and timer.deadline and timer.deadline <= now:
        return [returned, Extended(at=now, deadline=now + timer.grace)]
    return [returned]

"""A bot plays for someone who has left, until they take their seat back. Nothing has effects."""

from collections.abc import Container

from balance.engine import Illegal, Malformed
from balance.engine.game import Json, Seat
from balance.server.rooms import events as e
from balance.server.rooms.commands import cover, start_if_last
from balance.server.rooms.outages import Outages
from balance.server.rooms.state import RoomState

IDLE_MS = 120_000


def welcome_back(state: RoomState, now: int, seat: Seat) -> list[e.Event]:
    """A player arrives under any cover, and takes over from a stand-in that others asked for."""
    missed = _hand_back(state, now, seat) if seat in state.missed else []
    return [*cover(state, now), *missed]


def _seat_in(action: Json, state: RoomState, asker: Seat) -> tuple[Seat, bool]:
    """And whether it is the asker's own."""
    seat = action.get("seat", asker)
    if type(seat) is not int or seat not in state.seated:
        raise Malformed('Name a seat that is taken, like {"type": "stand_in", "seat": 1}.')
    return seat, seat == asker or state.hot_seat


def take_back(state: RoomState, now: int, asker: Seat, action: Json) -> list[e.Event]:
    seat, own = _seat_in(action, state, asker)
    if not own or seat not in state.stand_ins:
        raise Illegal("You can take back only your own seat, from a bot that stands in.")
    return _hand_back(state, now, seat)


def _hand_back(state: RoomState, now: int, seat: Seat) -> list[e.Event]:
    """Gives a seat back to its person, with time to move if a late bot has used it all up."""
    returned = e.StoodIn(at=now, seat=seat, bot=None)
    if state.timer and seat in state.deciding and state.deadline and state.deadline <= now:
        return [returned, e.Extended(at=now, deadline=now + state.timer.grace)]
    return [returned]


def stand_in(
    state: RoomState,
    now: int,
    asker: Seat,
    action: Json,
    present: Container[Seat],
    outages: Outages,
) -> list[e.Event]:
    seat, own = _seat_in(action, state, asker)
    if state.game.stand_in_level is None:
        raise Illegal("In this game, a bot cannot play for someone else.")
    if state.status == "lobby":
        raise Illegal("The game has not started yet. Free the seat, and add a bot.")
    if seat in state.bots:
        raise Illegal("A bot is already playing that seat.")
    idle = seat in state.deciding and abs(state.waited_ms(now, outages)) >= IDLE_MS
    if not own and seat in present and not idle:
        raise Illegal(
            "That player is connected. A bot plays only for someone who has left, "
            "or who has kept the table waiting for %(minutes)s minutes.",
            minutes=IDLE_MS // 60_000,
        )
    people = state.seated - {seat, *state.bots}
    if not any(state.hot_seat or person in present for person in people):
        raise Illegal("Someone who is connected has to stay at the table.")
    stood_in = e.StoodIn(at=now, seat=seat, bot=state.game.stand_in_level)
    rematch = state.status == "over" and not state.hot_seat
    return [stood_in, *cover(state, now), *(start_if_last(state, now, seat) if rematch else ())]

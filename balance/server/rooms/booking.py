"""Rooms that a tournament books: it seats the players, and may pause or stop their one game."""

from collections.abc import Sequence

from balance.engine.game import Json, Outcome
from balance.server.errors import Stale
from balance.server.rooms.commands import extension
from balance.server.rooms.events import Booking, Event, Extended, Joined, Opened, Paused, Stopped
from balance.server.rooms.opening import first_append
from balance.server.rooms.outages import Outages
from balance.server.rooms.seating import Seating
from balance.server.rooms.state import RoomState
from balance.server.store.records import Append, Occupant

# The reasons in the outcome of a game that was ended by the organiser.
STOPPED = "stopped"
FORFEITED = "forfeit"


def book(
    code: str, game: str, options: Json, booking: Booking, players: Sequence[Occupant], now: int
) -> Append:
    """Makes a new room's first events, for the caller to store along with its own record."""
    opened = Opened(at=now, game=game, options=options, hot_seat=False, booking=booking)
    joined = [Joined(at=now, seat=seat) for seat in range(len(players))]
    state = RoomState.opened(opened).after(joined)
    return first_append(code, [opened, *joined], state, Seating(dict(enumerate(players))))


def pause(state: RoomState, now: int, paused: bool, outages: Outages) -> list[Event]:
    """Returns the events that stop the clock, or set it going again."""
    if state.kind.is_paused == paused or state.status == "over":
        return []
    return [*extension(state, now, outages), Paused(at=now, paused=paused)]


def wait_again(state: RoomState, now: int) -> list[Event]:
    """Returns the event that starts the wait for a missing player afresh, if one is running."""
    timer = state.phase.timer
    if state.status != "lobby" or timer is None or timer.deadline is None:
        return []
    return [Extended(at=now, deadline=now + timer.allowance)]


def stop(state: RoomState, now: int, outcome: Outcome, *, started: bool) -> list[Event]:
    """Returns the event that gives the game this result.

    `started` is what the caller believes, since a forfeit must not end a game that began.
    """
    if state.status == "over":
        raise Stale("That game has just ended by itself.")
    if started and state.status != "playing":
        raise Stale("That game has not started. Look again.")
    if not started and state.status == "playing":
        raise Stale("That game has just started. Look again.")
    return [Stopped(at=now, winners=outcome.winners, reason=outcome.reason)]

"""The events for joining, starting and running out of time. Nothing here has effects."""

from secrets import SystemRandom

from balance.engine import Malformed
from balance.engine.game import Seat
from balance.server.errors import Full
from balance.server.rooms import early_setup
from balance.server.rooms.events import (
    Event,
    Extended,
    Handed,
    Joined,
    RanOutOfTime,
    Started,
    Stopped,
)
from balance.server.rooms.outages import Outages
from balance.server.rooms.phases import Closed
from balance.server.rooms.state import RoomState
from balance.server.store.heartbeats import CLOCKS_AGREE_MS

CHANCE = SystemRandom()


def checked_level(state: RoomState, level: str | None) -> str:
    """Returns the level, or refuses if the game has no such bot."""
    if not state.game.bot_levels:
        raise Malformed("This game has no bots.")
    if level is None or level not in state.game.bot_levels:
        raise Malformed(
            "A bot's level is one of: %(levels)s.", levels=", ".join(state.game.bot_levels)
        )
    return level


def join(state: RoomState, now: int, bot: str | None = None) -> Joined:
    """Returns the event that gives the first free seat to a person, or to a bot of that level."""
    if bot is not None:
        checked_level(state, bot)
    if isinstance(state.phase, Closed):
        raise Full("This room was closed before its game began.")
    state.kind.check_join()
    if state.seats.are_full:
        raise Full("Every seat in this room is taken. You can still watch.")
    free = set(range(state.seats.size)) - state.seats.taken.keys()
    return Joined(at=now, seat=min(free), bot=bot)


def start_if_last(state: RoomState, now: int, newly_ready: Seat) -> list[Event]:
    """Starts the game if no other seat is awaited. One screen speaks for all of its seats."""
    missing = set(range(state.seats.size)) - state.seats.ready
    is_last = all(state.kind.speaks_for(newly_ready, seat) for seat in missing)
    return [start(state, now), *early_setup.carry_over(state, now)] if is_last else []


def start(state: RoomState, now: int) -> Started:
    kind = state.kind.for_rematch() if state.games_started else state.kind
    return Started(at=now, deal=kind.deal(state.game, state.options, CHANCE))


def cover(state: RoomState, now: int) -> list[Event]:
    """Lowers the cover, if a hand is showing."""
    return [] if state.kind.uncovered_seat is None else [Handed(at=now, seat=None)]


def is_set_back(state: RoomState, now: int) -> bool:
    """Tells whether the time of day is earlier than when the running clock started."""
    if (timer := state.phase.timer) is None or timer.deadline is None:
        return False
    return timer.deadline - timer.allowance > now + CLOCKS_AGREE_MS


def extension(state: RoomState, now: int, outages: Outages) -> list[Event]:
    """Moves the deadline, after an outage or a change to the time of day."""
    timer = state.phase.timer
    if timer is None or (deadline := outages.deadline_of(timer)) is None:
        return []
    if is_set_back(state, now):
        return [Extended(at=now, deadline=now + timer.allowance)]
    return [] if deadline == timer.deadline else [Extended(at=now, deadline=deadline)]


def overdue(state: RoomState, now: int, outages: Outages) -> list[Event]:
    """Returns the events that the clock has made due. They are stored before any command."""
    timer = state.phase.timer
    if timer is None or timer.deadline is None:
        return []
    # Every server works out the same deadline from the stored outages, so the log can wait.
    # Lists show a slow room's deadline, and add only the outages since its last change.
    is_near = timer.deadline <= now or timer.deadline < outages.back_at + timer.grace
    if not (is_near or state.pace.is_slow or is_set_back(state, now)):
        return []
    extended = extension(state, now, outages)
    return [*extended, *_timeouts(state.after(extended), now)]


def _timeouts(state: RoomState, now: int) -> list[Event]:
    if state.deadline is None or now < state.deadline or state.waits_only_for_bots:
        return []
    if state.status == "lobby":
        return [Stopped(at=now, winners=tuple(sorted(state.seats.ready)), reason="no_show")]
    people = [seat for seat in state.phase.deciding if seat in state.seats.people]
    return [*cover(state, now), *(RanOutOfTime(at=now, seat=seat) for seat in people)]

"""The events for joining, starting and running out of time. Nothing here has effects."""

from secrets import SystemRandom

from balance.engine import Malformed
from balance.engine.game import Seat
from balance.server.errors import Full
from balance.server.rooms import events as e
from balance.server.rooms.outages import Outages
from balance.server.rooms.state import RoomState
from balance.server.store.heartbeats import CLOCKS_AGREE_MS

CHANCE = SystemRandom()


def checked_level(state: RoomState, level: str | None) -> str:
    if not state.game.bot_levels:
        raise Malformed("This game has no bots.")
    if level is None or level not in state.game.bot_levels:
        raise Malformed(
            "A bot's level is one of: %(levels)s.", levels=", ".join(state.game.bot_levels)
        )
    return level


def join(state: RoomState, now: int, bot: str | None = None) -> e.Joined:
    if bot is not None:
        checked_level(state, bot)
    if state.closed:
        raise Full("This room was closed before its game began.")
    if state.hot_seat:
        raise Full("This game is being played on one screen, so nobody else can join it.")
    if len(state.seated) == state.size:
        raise Full("Every seat in this room is taken. You can still watch.")
    return e.Joined(at=now, seat=min(set(range(state.size)) - state.seated), bot=bot)


def start_if_last(state: RoomState, now: int, newly_ready: Seat) -> list[e.Event]:
    """Starts the game if no other seat is awaited. One screen speaks for all of its seats."""
    last = state.hot_seat or len(state.ready | {newly_ready}) == state.size
    return [start(state, now)] if last else []


def start(state: RoomState, now: int) -> e.Started:
    first = state.booking.first if state.booking else None
    return e.Started(
        at=now, deal=state.shared_deal or state.game.deal(state.options, CHANCE, first)
    )


def cover(state: RoomState, now: int) -> list[e.Event]:
    return [] if state.holder is None else [e.Handed(at=now, seat=None)]


def is_set_back(state: RoomState, now: int) -> bool:
    """Whether the time of day is earlier than when the running clock started."""
    if (timer := state.timer) is None or timer.deadline is None:
        return False
    return timer.deadline - timer.allowance > now + CLOCKS_AGREE_MS


def extension(state: RoomState, now: int, outages: Outages) -> list[e.Event]:
    """Moves the deadline, after an outage or a change to the time of day."""
    timer = state.timer
    if timer is None or (deadline := outages.deadline_of(timer)) is None:
        return []
    if is_set_back(state, now):
        return [e.Extended(at=now, deadline=now + timer.allowance)]
    return [] if deadline == timer.deadline else [e.Extended(at=now, deadline=deadline)]


def overdue(state: RoomState, now: int, outages: Outages) -> list[e.Event]:
    """What the clock has made due. It is stored before any other command is looked at."""
    timer = state.timer
    if timer is None or timer.deadline is None:
        return []
    # Every server works out the same deadline from the stored outages, so the log can wait.
    is_near = timer.deadline <= now or timer.deadline < outages.back_at + timer.grace
    if not (is_near or is_set_back(state, now)):
        return []
    extended = extension(state, now, outages)
    return [*extended, *_timeouts(state.after(extended), now)]


def _timeouts(state: RoomState, now: int) -> list[e.Event]:
    if state.deadline is None or now < state.deadline or state.waits_only_for_bots:
        return []
    if state.status == "lobby":
        return [e.Stopped(at=now, winners=tuple(sorted(state.ready)), reason="no_show")]
    people = [seat for seat in state.deciding if seat not in state.bots]
    return [*cover(state, now), *(e.RanOutOfTime(at=now, seat=seat) for seat in people)]

"""Watches over a hand that is uncovered on one screen, so that a silent network cut costs no time.

A page that loses its network hides the hand, and cannot say so. So the clock runs out only once the
socket that lifted the cover has been heard after the deadline.
"""

from balance.server.rooms import commands
from balance.server.rooms.audience import Audience
from balance.server.rooms.events import Event, Extended
from balance.server.rooms.outages import Outages
from balance.server.rooms.state import RoomState
from balance.server.runtime.clock import Clock

PING_AFTER_MS = 2000
LONGEST_SILENCE_MS = 10_000
TAKEOVER_MS = 5000
"""How long past the deadline the server that has the socket gets, to ping it twice."""


def next_check(audience: Audience, deadline: int | None, now: int) -> int | None:
    """Returns the next time at which `check_lifter` or `overdue` may have something to do."""
    if lifter := audience.uncovered_for:
        ping_at = max(lifter.heard_at + PING_AFTER_MS, now + 1)
        return min(ping_at, deadline or ping_at)
    return _takeover_at(deadline) if audience.elsewhere.connected else now


async def check_lifter(audience: Audience, deadline: int | None, clock: Clock) -> None:
    """Pings a quiet socket. Its cover is due if it fails at the deadline, or for too long."""
    lifter, now = audience.uncovered_for, clock.now()
    if lifter is None or audience.cover_is_due:
        return
    needed_by = deadline if deadline and deadline <= now else 0
    if lifter.heard_at >= needed_by and abs(now - lifter.heard_at) < PING_AFTER_MS:
        return
    if await lifter.ping():
        lifter.heard_at = clock.now()
    elif lifter is audience.uncovered_for:
        silence = clock.now() - lifter.heard_at
        audience.cover_is_due |= lifter.heard_at < needed_by or silence >= LONGEST_SILENCE_MS


def overdue(state: RoomState, now: int, outages: Outages, audience: Audience) -> list[Event]:
    """Returns the events that are due while a hand is uncovered, in place of `commands.overdue`."""
    deadline = outages.deadline_of(state.phase.timer)
    if lifter := audience.uncovered_for:
        if deadline and lifter.heard_at >= deadline:
            return commands.overdue(state, now, outages)
        if audience.cover_is_due:
            return _cover(state, now, outages, lifter.heard_at)
    elif audience.cover_is_due or not _is_watched_elsewhere(audience, deadline, now):
        # Its own server would have noticed a longer silence, unless that server was away itself.
        was_away = state.phase.timer and outages.since(state.phase.timer.counted_from)
        return _cover(state, now, outages, 0 if was_away else now - LONGEST_SILENCE_MS)
    return commands.extension(state, now, outages)


def _takeover_at(deadline: int | None) -> int | None:
    """Returns when this server takes over a hand that was uncovered through another one."""
    return deadline and deadline + TAKEOVER_MS


def _is_watched_elsewhere(audience: Audience, deadline: int | None, now: int) -> bool:
    takeover_at = _takeover_at(deadline)
    return bool(audience.elsewhere.connected) and (takeover_at is None or now < takeover_at)


def _cover(state: RoomState, now: int, outages: Outages, heard_at: int) -> list[Event]:
    """Lowers the cover, and leaves the clock what it had when the screen was last heard."""
    covered = commands.cover(state, now)
    if state.phase.timer is None or (deadline := outages.deadline_of(state.phase.timer)) is None:
        return covered
    deadline += now - max(heard_at, state.phase.timer.counted_from, outages.back_at)
    if deadline == state.deadline:
        return covered
    return [Extended(at=now, deadline=deadline), *covered]

"""Decides whom a change in a room is news for. Nothing here has effects.

A notice is only a kind and a seat, so it cannot give away a card or an answer.
"""

from collections.abc import Iterator, Sequence, Set

from balance.engine.game import Seat
from balance.server.rooms.events import Event, Joined, RanOutOfTime, Readied
from balance.server.rooms.phases import Closed, Lobby, Over, Playing
from balance.server.rooms.state import CHALLENGED, CREATOR, RoomState
from balance.server.store.records import Notice


def for_new_room(state: RoomState) -> list[Notice]:
    if state.kind.belongs_to_club:
        return [Notice(seat, "called") for seat in state.seats.people]
    return [Notice(CHALLENGED, "challenge")] if state.kind.is_challenge else []


def for_change(
    before: RoomState, state: RoomState, causes: Sequence[Event], in_view: Set[Seat]
) -> list[Notice]:
    """Lists the notices for those who do not have the room in view, and any reminders."""
    people = state.seats.people
    if not state.pace.is_slow and (people <= in_view or len(people) == 1):
        return []
    if state.kind.shares_screen:
        return []
    return [
        notice
        for notice in _news(before, state, causes)
        if notice.seat in people and (notice.delay_ms or notice.seat not in in_view)
    ]


def _news(before: RoomState, state: RoomState, causes: Sequence[Event]) -> Iterator[Notice]:
    phase = state.phase
    arrived = {cause.seat for cause in causes if isinstance(cause, Joined | Readied)}
    if isinstance(phase, Playing) and state.step != before.step:
        delay_ms = phase.timer and state.pace.reminder_after_ms(phase.timer.allowance)
        for seat in phase.deciding:
            yield Notice(seat, "turn")
            if delay_ms:
                yield Notice(seat, "reminder", delay_ms)
        late = {cause.seat for cause in causes if isinstance(cause, RanOutOfTime)}
        yield from (Notice(seat, "timeout") for seat in late.difference(phase.deciding))
    elif isinstance(phase, Over) and before.status == "playing":
        yield from (Notice(seat, "over") for seat in state.seats.taken)
    elif isinstance(phase, Over) and arrived:
        yield from (Notice(seat, "rematch") for seat in state.awaited)
    elif isinstance(phase, Lobby) and arrived and not state.kind.belongs_to_club:
        # Whoever is challenged was told so, and has heard nothing new when the challenger is ready.
        told = {CHALLENGED} if state.kind.is_challenge else set()
        yield from (Notice(seat, "arrived") for seat in set(state.awaited) - arrived - told)
    elif isinstance(phase, Closed) and phase.declined:
        yield Notice(CREATOR, "declined")

"""Rebuilds a room from its stored log."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from balance.engine.game import Seat
from balance.server.errors import Unreadable
from balance.server.rooms.events import Event, Left, Opened, decode
from balance.server.rooms.state import RoomState
from balance.server.store.records import Occupant, StoredRoom, Tail

AcceptedActs = set[tuple[Seat, str]]
Replayed = tuple[RoomState, list[Event]]


def replay(code: str, stored: StoredRoom) -> Replayed:
    """Replays a stored room, and checks its seats against its log. Raises `Unreadable`."""
    state, events = replay_log(code, stored.events, stored.title)
    _check_seats(code, state, stored.occupants)
    return state, events


def replay_log(code: str, bodies: Iterable[str], title: str | None = None) -> Replayed:
    """Returns the state after a whole log, and its decoded events. Raises `Unreadable`."""
    with _failing_as_unreadable(code):
        opened, *events = map(decode, bodies)
        if not isinstance(opened, Opened):
            raise ValueError("A log starts by opening its room.")
        if opened.booking and title:
            opened.booking = replace(opened.booking, title=title)
        return RoomState.opened(opened).after(events), [opened, *events]


def replay_tail(code: str, state: RoomState, tail: Tail) -> Replayed:
    """Returns the state after the newest part of a log, and that part's decoded events."""
    with _failing_as_unreadable(code):
        events = [decode(body) for body in tail.events]
        after = state.after(events) if events else state
    _check_seats(code, after, tail.occupants)
    return after, events


@contextmanager
def _failing_as_unreadable(code: str) -> Iterator[None]:
    """Turns any failure to replay into `Unreadable`."""
    try:
        yield
    except Exception as error:
        # The error's own text may quote the log, and so a secret.
        raise Unreadable.logged(code, type(error).__name__) from None


def _check_seats(code: str, state: RoomState, occupants: Mapping[int, Occupant]) -> None:
    if state.seats.taken.keys() != occupants.keys():
        raise Unreadable.logged(code, "its seats do not match its log")


def note_acts(accepted: AcceptedActs, events: Iterable[Event]) -> None:
    """Adds the acts behind these events to `accepted`, so that a resent one counts once."""
    for event in events:
        if event.act:
            accepted.add(event.act)
        if isinstance(event, Left):  # Whoever sits there next may pick the same ids.
            accepted -= {act for act in accepted if act[0] == event.seat}

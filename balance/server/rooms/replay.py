"""Rebuilds a room from its stored log."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from balance.engine.game import Seat
from balance.server.errors import Unreadable
from balance.server.rooms import events as e
from balance.server.rooms.state import RoomState
from balance.server.store.records import Occupant, StoredRoom, Tail

AcceptedActs = set[tuple[Seat, str]]
Replayed = tuple[RoomState, list[e.Event]]


def replay(code: str, stored: StoredRoom) -> Replayed:
    state, events = replay_log(code, stored.events, stored.title)
    _check_seats(code, state, stored.occupants)
    return state, events


def replay_log(code: str, bodies: Iterable[str], title: str | None = None) -> Replayed:
    with _readable(code):
        opened, *events = map(e.decode, bodies)
        if not isinstance(opened, e.Opened):
            raise ValueError("A log starts by opening its room.")
        if opened.booking and title:
            opened.booking = replace(opened.booking, title=title)
        return RoomState.opened(opened).after(events), [opened, *events]


def replay_tail(code: str, state: RoomState, tail: Tail) -> tuple[RoomState, list[e.Event]]:
    with _readable(code):
        events = [e.decode(body) for body in tail.events]
        after = state.after(events) if events else state
    _check_seats(code, after, tail.occupants)
    return after, events


@contextmanager
def _readable(code: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # The error's own text may quote the log, and so a secret.
        raise Unreadable.logged(code, type(error).__name__) from None


def _check_seats(code: str, state: RoomState, occupants: Mapping[int, Occupant]) -> None:
    if state.seated != occupants.keys():
        raise Unreadable.logged(code, "its seats do not match its log")


def note_acts(accepted: AcceptedActs, events: Iterable[e.Event]) -> None:
    for event in events:
        if event.act:
            accepted.add(event.act)
        if isinstance(event, e.Left):  # Whoever sits there next may pick the same ids.
            accepted -= {act for act in accepted if act[0] == event.seat}

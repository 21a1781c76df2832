"""Rebuilds a room from its stored log."""

from collections.abc import Iterable

from balance.engine.game import Seat
from balance.server.errors import Unreadable
from balance.server.rooms import events as e
from balance.server.rooms.state import RoomState
from balance.server.store.records import StoredRoom

AcceptedActs = set[tuple[Seat, str]]


def replay(code: str, stored: StoredRoom) -> tuple[RoomState, AcceptedActs]:
    try:
        opened, *events = map(e.decode, stored.events)
        if not isinstance(opened, e.Opened):
            raise ValueError("A log starts by opening its room.")
        state = RoomState.opened(opened).after(events)
    except Exception as error:
        # The error's own text may quote the log, and so a secret.
        raise Unreadable.logged(code, type(error).__name__) from None
    if state.seated != stored.occupants.keys():
        raise Unreadable.logged(code, "its seats do not match its log")
    accepted: AcceptedActs = set()
    note_acts(accepted, events)
    return state, accepted


def note_acts(accepted: AcceptedActs, events: Iterable[e.Event]) -> None:
    for event in events:
        if event.act:
            accepted.add(event.act)
        if isinstance(event, e.Left):  # Whoever sits there next may pick the same ids.
            accepted -= {act for act in accepted if act[0] == event.seat}

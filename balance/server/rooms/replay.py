"""Rebuilds a room from its stored log."""

import logging
from collections.abc import Iterable, Sequence

from balance.engine.game import Seat
from balance.server.errors import Unavailable
from balance.server.rooms import events as e
from balance.server.rooms.state import RoomState

log = logging.getLogger(__name__)

AcceptedActs = set[tuple[Seat, str]]


class Unreadable(Unavailable):
    """The log is damaged, or was written by a newer version."""


def replay(code: str, bodies: Sequence[str]) -> tuple[RoomState, AcceptedActs]:
    try:
        opened, *events = map(e.decode, bodies)
        if not isinstance(opened, e.Opened):
            raise ValueError("A log starts by opening its room.")
        state = RoomState.opened(opened).after_all(events)
    except Exception as error:
        # The error's own text may quote the log, and so a secret.
        log.error("Room %s cannot be read (%s). It is left as it is.", code, type(error).__name__)
        raise Unreadable(
            "This room's record is damaged, or comes from a newer version of Balance."
        ) from None
    accepted: AcceptedActs = set()
    note_acts(accepted, events)
    return state, accepted


def note_acts(accepted: AcceptedActs, events: Iterable[e.Event]) -> None:
    for event in events:
        if event.act:
            accepted.add(event.act)
        if isinstance(event, e.Left):  # Whoever sits there next may pick the same ids.
            accepted -= {act for act in accepted if act[0] == event.seat}

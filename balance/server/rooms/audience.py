"""Who is looking at a room, and when they are told that it changed."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from balance.engine.game import Seat
from balance.engine.messages import gettext
from balance.server.errors import NotSeated
from balance.server.rooms.events import Event, Handed, Left
from balance.server.rooms.seating import Seating
from balance.server.rooms.state import RoomState
from balance.server.runtime.pinging import Ping
from balance.server.store.records import Presence

MOST_REACTIONS, REACTION_WINDOW_MS = 3, 15_000


async def _always_answers() -> bool:
    return True


@dataclass(eq=False, slots=True)
class Visitor:
    """One connection or one page load."""

    player_id: str | None
    on_change: Callable[[], None] = lambda: None
    on_unseated: Callable[[NotSeated], None] = lambda reason: None
    on_dismissed: Callable[[], None] = lambda: None
    """Tells it to connect again, since this copy of the room is no longer used."""
    on_reaction: Callable[[Seat, str], None] | None = None
    ping: Ping = _always_answers
    heard_at: int = 0
    in_view: bool = True
    """False for a hidden tab, a locked phone, or another page than the room's own."""
    id: str = field(default_factory=partial(secrets.token_hex, 8))
    """Tells it from any other, on any server."""


class Audience:
    """The visitors of one room on this server."""

    def __init__(self) -> None:
        self.uncovered_for: Visitor | None = None
        """The connection that lifted a hot-seat cover. No other sees under it."""
        self.cover_is_due = False
        """That connection has left, gone silent or been replaced, and the log has yet to say so."""
        self.present: frozenset[Seat] = frozenset()
        """The seats that are connected, to this server or another."""
        self.in_view: frozenset[Seat] = frozenset()
        """Those of them whose player has the room in view."""
        self.elsewhere = Presence()
        self._visitors: dict[Visitor, Seat | None] = {}
        self._reactions: tuple[tuple[Seat, int], ...] = ()

    @property
    def is_empty(self) -> bool:
        return not self._visitors

    @property
    def here(self) -> Presence:
        """Who is on this server."""
        seated = {visitor: seat for visitor, seat in self._visitors.items() if seat is not None}
        in_view = [seat for visitor, seat in seated.items() if visitor.in_view]
        return Presence(frozenset(seated.values()), frozenset(in_view))

    def add(self, visitor: Visitor, seat: Seat | None) -> None:
        self._visitors[visitor] = seat
        self._update_presence()
        visitor.on_change()

    def remove(self, visitor: Visitor) -> None:
        self._visitors.pop(visitor, None)
        self._update_presence()

    def set_in_view(self, visitor: Visitor, in_view: bool) -> None:
        visitor.in_view = in_view
        self._update_presence()

    def notify_all(self) -> None:
        for visitor in self._visitors:
            visitor.on_change()

    def dismiss(self) -> None:
        self.uncovered_for = None
        for visitor in self._visitors:
            visitor.on_dismissed()

    def set_elsewhere(self, presence: Presence) -> bool:
        """Notes the seats connected to other servers, and returns whether anyone came or went."""
        self.elsewhere = presence
        return self._update_presence()

    def reseat(self, seating: Seating, causes: Sequence[Event]) -> None:
        """Finds each visitor's seat again, and tells those who have lost theirs why."""
        for visitor, old_seat in self._visitors.items():
            seat = self._visitors[visitor] = seating.seat_of(visitor.player_id)
            if seat is None and old_seat is not None and (why := _why_unseated(old_seat, causes)):
                visitor.on_unseated(NotSeated(why))
            if seat != old_seat:
                visitor.on_change()
        self._update_presence()

    def notify(self, before: RoomState, state: RoomState, causes: Sequence[Event]) -> None:
        """Tells those who may know of the change. With no causes, a name may have changed."""
        kind = state.kind
        if kind.has_cover and (kind.uncovered_seat is None or Handed in map(type, causes)):
            self.uncovered_for, self.cover_is_due = None, False
        public = not causes or state.public_changes != before.public_changes
        for visitor, seat in self._visitors.items():
            viewer = None if public else self.player_behind(visitor, seat, state)
            if public or state.seq_for(viewer) != before.seq_for(viewer):
                visitor.on_change()

    def pass_on_reaction(self, seat: Seat, phrase: str, now: int) -> bool:
        """Passes a reaction to the visitors, or returns False if it is one too many.

        Reactions that came through other servers count too.
        """
        recent = [(by, at) for by, at in self._reactions if 0 <= now - at < REACTION_WINDOW_MS]
        if sum(by == seat for by, _ in recent) >= MOST_REACTIONS:
            return False
        self._reactions = *recent, (seat, now)
        for visitor in self._visitors:
            if visitor.on_reaction:
                visitor.on_reaction(seat, phrase)
        return True

    def player_behind(self, visitor: Visitor, seat: Seat | None, state: RoomState) -> Seat | None:
        """Returns the seat whose hand a visitor in that seat may see, or None for no hand."""
        if seat is None or not state.kind.has_cover:
            return seat
        return state.kind.uncovered_seat if visitor is self.uncovered_for else None

    def _update_presence(self) -> bool:
        """Works out who is connected, tells everyone of a change, and returns whether it did."""
        here, before = self.here, self.present
        self.present = here.connected | self.elsewhere.connected
        self.in_view = here.in_view | self.elsewhere.in_view
        if changed := self.present != before:
            self.notify_all()
        return changed


def _why_unseated(seat: Seat, causes: Sequence[Event]) -> str | None:
    """Returns the message for someone who has lost that seat, or None if they gave it up."""
    for cause in causes:
        if isinstance(cause, Left) and cause.seat == seat:
            by_choice = cause.act is not None and cause.act[0] == seat
            removed = gettext("The room's creator removed you from your seat.")
            return None if by_choice else removed
    return gettext("This device has lost its seat.")

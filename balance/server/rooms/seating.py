"""Who holds each seat. It is stored beside the log, so that a person can be erased."""

from collections.abc import Mapping

from balance.engine import Illegal
from balance.engine.game import Seat
from balance.engine.messages import gettext
from balance.server.errors import Forbidden, NotSeated
from balance.server.identity.names import distinct_name
from balance.server.store.records import Occupant

LINK_LIFETIME_MS = 15 * 60_000
BAD_LINK = gettext(
    "That link has been used, has expired or is incomplete. "
    "Make a new one on the device that has the seat."
)


class Seating:
    """Immutable. A hot-seat device holds every seat, and is known by the first."""

    __slots__ = ("_by_token", "occupants")

    def __init__(self, occupants: Mapping[Seat, Occupant]) -> None:
        self.occupants = dict(sorted(occupants.items()))
        self._by_token = {o.token_hash: seat for seat, o in reversed(self.occupants.items())}

    def seat_of(self, token_hash: str | None) -> Seat | None:
        return self._by_token.get(token_hash) if token_hash else None

    def holder(self, token_hash: str | None) -> str | None:
        """The same hash, if it holds a seat."""
        return token_hash if token_hash in self._by_token else None

    def with_newcomer(self, seat: Seat, name: str, token_hash: str | None) -> "Seating":
        shown = distinct_name(name, [other.name for other in self.occupants.values()])
        return Seating({**self.occupants, seat: Occupant(shown, token_hash)})

    def without(self, leaving: Seat) -> "Seating":
        return Seating({seat: o for seat, o in self.occupants.items() if seat != leaving})

    def with_link(self, token_hash: str, link_hash: str, now: int) -> tuple[Seat, "Seating"]:
        """A seat has one link at a time, so a new one cancels the last."""
        seat = self.seat_of(token_hash)
        if seat is None:
            raise NotSeated("This device has no seat in that room, so it has none to move.")
        offered = Occupant(self.occupants[seat].name, token_hash, link_hash, now + LINK_LIFETIME_MS)
        return seat, Seating({**self.occupants, seat: offered})

    def seat_offered_by(self, link_hash: str, now: int) -> Seat | None:
        live = (s for s, o in self.occupants.items() if now < (o.link_expires_at or 0))
        return next((seat for seat in live if self.occupants[seat].link_hash == link_hash), None)

    def after_link_used(self, token_hash: str, link_hash: str, now: int) -> tuple[Seat, "Seating"]:
        if (seat := self.seat_offered_by(link_hash, now)) is None:
            raise Forbidden(BAD_LINK)
        if self.seat_of(token_hash) not in (None, seat):
            raise Illegal("This device already has another seat in that room.")
        old = self.occupants[seat].token_hash
        return seat, Seating(
            {
                each: Occupant(o.name, token_hash) if o.token_hash == old else o
                for each, o in self.occupants.items()
            }
        )

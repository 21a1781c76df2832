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
    """The name and token in each taken seat, as an immutable value.

    A hot-seat device holds every seat, and is known by the first.
    """

    __slots__ = ("_by_token", "occupants")

    def __init__(self, occupants: Mapping[Seat, Occupant]) -> None:
        self.occupants = dict(sorted(occupants.items()))
        self._by_token = {
            occupant.token_hash: seat for seat, occupant in reversed(self.occupants.items())
        }

    def seat_of(self, token_hash: str | None) -> Seat | None:
        return self._by_token.get(token_hash) if token_hash else None

    def holder(self, token_hash: str | None) -> str | None:
        """Returns the token's hash if it holds a seat, and otherwise None."""
        return token_hash if token_hash in self._by_token else None

    def with_newcomer(self, seat: Seat, name: str, token_hash: str | None) -> "Seating":
        shown = distinct_name(name, [other.name for other in self.occupants.values()])
        return Seating({**self.occupants, seat: Occupant(shown, token_hash)})

    def without(self, leaving: Seat) -> "Seating":
        return Seating({seat: self.occupants[seat] for seat in self.occupants.keys() - {leaving}})

    def with_link(self, token_hash: str, link_hash: str, now: int) -> tuple[Seat, "Seating"]:
        """Offers the token's seat to whoever has a link, and returns the seat and the new seating.

        A seat has one link at a time, so a new one cancels the last.
        """
        seat = self.seat_of(token_hash)
        if seat is None:
            raise NotSeated("This device has no seat in that room, so it has none to move.")
        offered = Occupant(self.occupants[seat].name, token_hash, link_hash, now + LINK_LIFETIME_MS)
        return seat, Seating({**self.occupants, seat: offered})

    def seat_offered_by(self, link_hash: str, now: int) -> Seat | None:
        """Finds the seat that a link offers, unless the link has expired."""
        for seat, occupant in self.occupants.items():
            if occupant.link_hash == link_hash and now < (occupant.link_expires_at or 0):
                return seat
        return None

    def after_link_used(self, token_hash: str, link_hash: str, now: int) -> tuple[Seat, "Seating"]:
        """Moves the offered seat to this token, and returns the seat and the new seating."""
        if (seat := self.seat_offered_by(link_hash, now)) is None:
            raise Forbidden(BAD_LINK)
        if self.seat_of(token_hash) not in (None, seat):
            raise Illegal("This device already has another seat in that room.")
        old_hash = self.occupants[seat].token_hash
        moved = {  # In hot-seat, that is every person's seat.
            held_seat: Occupant(occupant.name, token_hash)
            for held_seat, occupant in self.occupants.items()
            if occupant.token_hash == old_hash
        }
        return seat, Seating(self.occupants | moved)

"""Who holds each seat. It is stored beside the log, so that a person can be erased."""

from collections.abc import Mapping

from balance.engine.game import Seat
from balance.server.identity.names import distinct_name
from balance.server.runtime.topics import lists_of
from balance.server.store.records import Occupant


class Seating:
    """The name and player in each taken seat, as an immutable value.

    On one screen, one player holds every seat, and is known by the first.
    """

    __slots__ = ("_by_player", "occupants", "topics")

    def __init__(self, occupants: Mapping[Seat, Occupant]) -> None:
        self.occupants = dict(sorted(occupants.items()))
        self._by_player = {
            occupant.player_id: seat for seat, occupant in reversed(self.occupants.items())
        }
        self.topics = tuple(lists_of(player_id) for player_id in self._by_player if player_id)
        """Those of the players whose lists of games show this room."""

    def seat_of(self, player_id: str | None) -> Seat | None:
        return self._by_player.get(player_id) if player_id else None

    def holder(self, player_id: str | None) -> str | None:
        """Returns the player's id if they hold a seat, and otherwise None."""
        return player_id if player_id in self._by_player else None

    def with_newcomer(self, seat: Seat, name: str, player_id: str | None) -> "Seating":
        shown = distinct_name(name, [other.name for other in self.occupants.values()])
        return Seating({**self.occupants, seat: Occupant(shown, player_id)})

    def without(self, leaving: Seat) -> "Seating":
        return Seating({seat: self.occupants[seat] for seat in self.occupants.keys() - {leaving}})

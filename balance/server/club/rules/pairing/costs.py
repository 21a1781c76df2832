"""What a format tells the matching: the cost of each game and of each bye."""

from typing import Protocol

from balance.server.club.rules.night import Pair
from balance.server.club.rules.pairing.field import Entrant

_TIER_BITS = 32
"""Room for one tier's sum over every board."""


class Costs(Protocol):
    def game_cost(self, one: Entrant, other: Entrant) -> int | None:
        """None if the two may not meet."""

    def bye_cost(self, player: Entrant) -> int: ...

    def seat(self, one: Entrant, other: Entrant) -> Pair:
        """Gives one of them the first turn."""


def tiers(count: int) -> list[int]:
    """Units of cost, dearest first. One of each outweighs any amount of those after it."""
    return [1 << _TIER_BITS * tier for tier in reversed(range(count))]


def side_clash(one: Entrant, other: Entrant) -> int:
    """If both are owed the same side, how much the one who goes without it is owed."""
    return min(abs(one.lead), abs(other.lead)) if one.lead * other.lead > 0 else 0


def seat_by_turns(one: Entrant, other: Entrant) -> Pair:
    """The first turn goes to whoever is owed it more, then to whoever last went second."""
    first, second = sorted((one, other), key=lambda it: (it.lead, it.last_side, it.ticket))
    return first.member, second.member

"""What a format tells the matching: the cost of each game and of each bye."""

from typing import Protocol

from balance.server.club.rules.pairing.field import Entrant
from balance.server.club.rules.record import Pair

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


def turn_order(one: Entrant, other: Entrant) -> tuple[Entrant, Entrant]:
    """The first turn goes to whoever is owed it more, then to whoever last went second."""
    owed = (one.lead, one.last_sides[0], one.ticket) < (
        other.lead,
        other.last_sides[0],
        other.ticket,
    )
    return (one, other) if owed else (other, one)


def side_clash(first: Entrant, second: Entrant) -> int:
    """How much the two are owed the sides that they would go without."""
    return max(first.lead, 0) + max(-second.lead, 0)

"""A Swiss round's priorities."""

from collections import Counter

from balance.server.club.rules.night import Pair
from balance.server.club.rules.pairing.costs import seat_by_turns, side_clash, tiers
from balance.server.club.rules.pairing.field import Entrant, Field

_EXTRA_BYE, _REPEAT, _MEETINGS, _PAST_REPEATS, _IDLE_BYE, _HIGH_BYE, _GAP, _CLASH = tiers(8)


class Swiss:
    def __init__(self, field: Field) -> None:
        self._meetings = {player.member: Counter(player.met) for player in field.players}

    def game_cost(self, one: Entrant, other: Entrant) -> int:
        cost = _GAP * (one.half_points - other.half_points) ** 2 + _CLASH * side_clash(one, other)
        if meetings := self._meetings[one.member].get(other.member):
            past_repeats = self._repeats(one) + self._repeats(other)
            cost += _REPEAT + _MEETINGS * meetings**2 + _PAST_REPEATS * past_repeats
        return cost

    def bye_cost(self, player: Entrant) -> int:
        # A latecomer has the lowest score, but came to play and has not earned a free point.
        return _EXTRA_BYE * player.byes + _IDLE_BYE * player.idle + _HIGH_BYE * player.half_points

    def seat(self, one: Entrant, other: Entrant) -> Pair:
        return seat_by_turns(one, other)

    def _repeats(self, player: Entrant) -> int:
        return len(player.met) - len(self._meetings[player.member])

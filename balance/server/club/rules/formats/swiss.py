"""A Swiss: a set number of rounds, in which close scores meet."""

from collections import Counter

from balance.engine.messages import pgettext
from balance.server.club.rules.formats.league import League
from balance.server.club.rules.pairing.costs import Costs, side_clash, tiers, turn_order
from balance.server.club.rules.pairing.field import Entrant, Field
from balance.server.club.rules.record import NightRecord, Pair
from balance.server.club.rules.results import Mark
from balance.server.club.rules.standings import Rounds, Standing, TieBreak, by_points
from balance.server.club.rules.tie_breaks import buchholz

_EXTRA_BYE, _REPEAT, _MEETINGS, _PAST_REPEATS, _IDLE_BYE, _HIGH_BYE, _GAP, _STREAK, _CLASH = tiers(
    9
)


class Swiss(League):
    label = pgettext("a tournament's format", "Swiss")
    bye = Mark.BYE
    fixed_rounds = None

    @property
    def tie_break(self) -> TieBreak:
        return "buchholz"

    def planned_rounds(self, night: NightRecord) -> int:
        return night.rounds

    def costs(self, field: Field) -> Costs:
        return _SwissCosts(field)

    def rank(self, rounds: Rounds) -> list[Standing]:
        return by_points(rounds, self.tie_break, buchholz(rounds))


class _SwissCosts:
    def __init__(self, field: Field) -> None:
        self._meetings = {player.member: Counter(player.met) for player in field.players}

    def game_cost(self, one: Entrant, other: Entrant) -> int:
        first, second = _seated(one, other)
        cost = _GAP * (one.half_points - other.half_points) ** 2
        cost += _STREAK * _streaks(first, second) + _CLASH * side_clash(first, second)
        if meetings := self._meetings[one.member].get(other.member):
            past_repeats = self._repeats(one) + self._repeats(other)
            cost += _REPEAT + _MEETINGS * meetings**2 + _PAST_REPEATS * past_repeats
        return cost

    def bye_cost(self, player: Entrant) -> int:
        # A latecomer has the lowest score, but came to play and has not earned a free point.
        return _EXTRA_BYE * player.byes + _IDLE_BYE * player.idle + _HIGH_BYE * player.half_points

    def seat(self, one: Entrant, other: Entrant) -> Pair:
        first, second = _seated(one, other)
        return first.member, second.member

    def _repeats(self, player: Entrant) -> int:
        return len(player.met) - len(self._meetings[player.member])


def _seated(one: Entrant, other: Entrant) -> tuple[Entrant, Entrant]:
    first, second = turn_order(one, other)
    return (second, first) if _streaks(second, first) < _streaks(first, second) else (first, second)


def _streaks(first: Entrant, second: Entrant) -> int:
    """How many of the two would be on the same side for the third game running."""
    return (first.last_sides == (1, 1)) + (second.last_sides == (-1, -1))

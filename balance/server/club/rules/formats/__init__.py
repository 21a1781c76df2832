"""Who plays whom in a night's next round."""

from balance.server.club.rules.formats.round_robin import RoundRobin
from balance.server.club.rules.formats.swiss import Swiss
from balance.server.club.rules.night import Pair
from balance.server.club.rules.pairing.field import Field, field_of
from balance.server.club.rules.pairing.lookahead import avoid_dead_end
from balance.server.club.rules.pairing.matching import cheapest_games

__all__ = ["Field", "field_of", "pair"]


def pair(field: Field) -> list[Pair]:
    """The boards, best scores first. Whoever is on none has a bye.

    The same field gives the same boards. It is slow enough to belong in a worker process.
    """
    rules = Swiss(field) if field.format == "swiss" else RoundRobin(field)
    games = avoid_dead_end(field, rules, cheapest_games(field.unpinned, rules))
    pairs = [*field.pinned, *(rules.seat(*game) for game in games)]
    points = {player.member: player.half_points for player in field.players}
    return sorted(pairs, key=lambda pair: (sorted(-points[member] for member in pair), pair))

"""What a Swiss and a round robin share: all play in each round, paired at the least cost."""

from abc import abstractmethod

from balance.server.club.rules.formats.base import Format
from balance.server.club.rules.pairing.costs import Costs
from balance.server.club.rules.pairing.field import Field, field_of
from balance.server.club.rules.pairing.lookahead import avoid_dead_end
from balance.server.club.rules.pairing.matching import cheapest_games
from balance.server.club.rules.record import MemberId, NightRecord, Pair
from balance.server.club.rules.standings import Rounds, Standing, player_rounds, published_standings


class League(Format):
    @abstractmethod
    def costs(self, field: Field) -> Costs: ...

    @abstractmethod
    def rank(self, rounds: Rounds) -> list[Standing]:
        """Makes the table by this format's tie-breaks."""

    def standings(self, night: NightRecord) -> list[Standing]:
        return published_standings(night) or self.rank(player_rounds(night))

    def is_complete(self, night: NightRecord) -> bool:
        return night.round >= max(1, self.planned_rounds(night))

    def field(self, night: NightRecord) -> Field:
        return field_of(night, self.planned_rounds(night))

    def pair(self, field: Field) -> list[Pair]:
        """Best scores first."""
        costs = self.costs(field)
        games = avoid_dead_end(field, costs, cheapest_games(field.unpinned, costs))
        pairs = [*field.pinned, *(costs.seat(*game) for game in games)]
        points = {player.member: player.half_points for player in field.players}
        return sorted(pairs, key=lambda pair: (sorted(-points[member] for member in pair), pair))

    def byes(self, night: NightRecord) -> set[MemberId]:
        return set(night.available).difference(*(board.players for board in night.proposal))

"""A round robin: all play all, as near to the circle schedule as they can."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from balance.engine import Illegal
from balance.engine.messages import gettext
from balance.server.club.rules.formats.league import League
from balance.server.club.rules.pairing.costs import Costs, side_clash, tiers, turn_order
from balance.server.club.rules.pairing.field import Entrant, Field
from balance.server.club.rules.record import MOST_ROUNDS, MemberId, NightRecord, Pair
from balance.server.club.rules.standings import Rounds, Standing, TieBreak, by_points
from balance.server.club.rules.tie_breaks import head_to_head, sonneborn_berger

_EXTRA_BYE, _NEWCOMER_BYE, _OFF_SCHEDULE, _CLASH = tiers(4)


class RoundRobin(League):
    label = gettext("Round robin")
    fixed_rounds = MOST_ROUNDS

    @property
    def tie_break(self) -> TieBreak:
        return "sonneborn_berger"

    def planned_rounds(self, night: NightRecord) -> int:
        """It goes on until all who have not withdrawn have met."""
        staying = {member for member, entry in night.entries.items() if entry.status != "withdrawn"}
        owed = Counter(dict.fromkeys(staying, len(staying) - 1))
        for pair in night.meetings():  # After a merge, two may have met twice.
            if pair <= staying:
                owed.subtract(pair)
        seats_a_round = max(2, len(staying) - len(staying) % 2)
        needed = max(0, *owed.values(), ceil(owed.total() / seats_a_round))
        return min(night.rounds, night.round + needed)

    def field(self, night: NightRecord) -> Field:
        paired = [member for board in night.boards_of(1) for member in board.players]
        rested = [member for member in night.entries if night.rests.get((1, member)) is self.bye]
        openers = (*paired, *sorted(rested)) if night.round else ()
        return super().field(night)._replace(openers=openers)

    def costs(self, field: Field) -> Costs:
        return _RoundRobinCosts(field)

    def check_swap(self, night: NightRecord, pair: Pair) -> None:
        if frozenset(pair) in night.meetings():
            raise Illegal("That would repeat a game, which a round robin never does.")

    def rank(self, rounds: Rounds) -> list[Standing]:
        return by_points(rounds, self.tie_break, sonneborn_berger(rounds), head_to_head(rounds))


class _RoundRobinCosts:
    def __init__(self, field: Field) -> None:
        self._met = {player.member: set(player.met) for player in field.players}
        self._circle = _Circle(field.openers)
        self._turn = field.round - 1

    def game_cost(self, one: Entrant, other: Entrant) -> int | None:
        if other.member in self._met[one.member]:
            return None
        due = self._circle.turn_of(one.member, other.member)
        if due == self._turn:
            return 0
        # A game taken from a later round breaks that round too.
        broken = 2 if due is not None and due > self._turn else 1
        return _OFF_SCHEDULE * broken + _CLASH * side_clash(*turn_order(one, other))

    def bye_cost(self, player: Entrant) -> int:
        newcomer = not player.last_sides[0] and player.member not in self._circle
        return _EXTRA_BYE * player.byes + _NEWCOMER_BYE * newcomer

    def seat(self, one: Entrant, other: Entrant) -> Pair:
        if one.lead == other.lead and (pair := self._circle.seat(one.member, other.member)):
            return pair
        first, second = turn_order(one, other)
        return first.member, second.member


class _Circle:
    """The schedule whose turn 0 is round 1 as it was played, so a swap there breaks nothing.

    An odd number of places make a ring about a hub, which is empty in an odd field. In turn t,
    place t meets the hub and place t + k meets place t - k. The sides keep everyone's first turns
    within one of their second turns after every round.
    """

    def __init__(self, openers: Sequence[MemberId]) -> None:
        self._start = self._hub = max(1, len(openers) - 1 + len(openers) % 2)
        boards = list(zip(openers[::2], openers[1::2], strict=False))
        self._places: dict[MemberId, int] = {}
        if len(openers) % 2:
            self._places[openers[-1]] = 0
        elif boards:
            self._places.update(zip(boards.pop(), (0, self._hub), strict=True))
        for k, board in enumerate(boards, 1):
            places = (k, self._start - k) if k % 2 else (self._start - k, k)
            self._places.update(zip(board, places, strict=True))

    def __contains__(self, member: MemberId) -> bool:
        return member in self._places

    def turn_of(self, one: MemberId, other: MemberId) -> int | None:
        """None if either came late."""
        here, there = self._places.get(one), self._places.get(other)
        if here is None or there is None:
            return None
        if self._hub in (here, there):
            return min(here, there)
        return (here + there) * (self._start + 1) // 2 % self._start

    def seat(self, one: MemberId, other: MemberId) -> Pair | None:
        turn = self.turn_of(one, other)
        if turn is None:
            return None
        low, high = sorted((one, other), key=self._places.__getitem__)
        if self._places[high] == self._hub:
            low_first = turn % 2 == 0
        else:
            low_first = (self._places[low] - turn) % self._start % 2 == 1
        return (low, high) if low_first else (high, low)

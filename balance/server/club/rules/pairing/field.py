"""All that the next round's pairing depends on, as plain values."""

from collections import defaultdict
from hashlib import blake2b
from typing import NamedTuple

from balance.server.club.rules.record import MemberId, NightRecord, Pair
from balance.server.club.rules.results import Result

_HALF_POINTS = {result: [int(2 * mark.points) for mark in result.marks] for result in Result}
_RATED = {result for result in Result if result.rated}


class Entrant(NamedTuple):
    member: MemberId
    ticket: int
    """Drawn for this night and round, whoever else is there. It settles ties."""
    half_points: int
    byes: int
    lead: int
    """First turns less second turns. A forfeited board is neither."""
    last_sides: tuple[int, ...]
    """Of their last game and the one before: 1 for the first turn, -1 if not, and 0 if none."""
    idle: bool
    """They played no game in the last round."""
    met: tuple[MemberId, ...]
    """The available players they were paired with, once for each time."""


class Field(NamedTuple):
    round: int
    """The one to be paired."""
    rounds_left: int
    """After that one."""
    players: tuple[Entrant, ...]
    pinned: tuple[Pair, ...]
    openers: tuple[MemberId, ...] = ()
    """Of a round robin: both players of each board of round 1, and then its bye."""

    @property
    def unpinned(self) -> list[Entrant]:
        pinned = {member for pair in self.pinned for member in pair}
        return [player for player in self.players if player.member not in pinned]


def field_of(night: NightRecord, planned_rounds: int) -> Field:
    available = set(night.available)
    half_points: dict[MemberId, int] = defaultdict(int)
    byes: dict[MemberId, int] = defaultdict(int)
    met: dict[MemberId, list[MemberId]] = defaultdict(list)
    # Each game's round, negated for the second turn.
    games: dict[MemberId, list[int]] = defaultdict(list)
    pinned = []
    for board in night.boards.values():
        first, second, result = board.first_id, board.second_id, board.result
        both_here = first in available and second in available
        if board.round > night.round:
            if board.pinned and both_here:
                pinned.append(board.players)
            continue
        if both_here:
            met[first].append(second)
            met[second].append(first)
        if result:
            half_points[first] += _HALF_POINTS[result][0]
            half_points[second] += _HALF_POINTS[result][1]
        if result is None or result in _RATED:
            games[first].append(board.round)
            games[second].append(-board.round)
    for (_, member), mark in night.rests.items():
        half_points[member] += int(2 * mark.points)
        byes[member] += mark.is_bye

    def player(member: MemberId) -> Entrant:
        last, before, *_ = *sorted(games[member], key=abs, reverse=True), 0, 0
        return Entrant(
            member,
            ticket=ticket(night, night.round, member),
            half_points=half_points[member],
            byes=byes[member],
            lead=sum(1 if game > 0 else -1 for game in games[member]),
            last_sides=tuple((game > 0) - (game < 0) for game in (last, before)),
            idle=abs(last) < night.round,
            met=tuple(sorted(met[member])),
        )

    return Field(
        round=night.round + 1,
        rounds_left=max(0, planned_rounds - night.round - 1),
        players=tuple(map(player, sorted(available))),
        pinned=tuple(sorted(pinned)),
    )


def ticket(night: NightRecord, round_: int, member: MemberId) -> int:
    """A lot that comes out the same whenever it is drawn."""
    draw = blake2b(f"{night.code} {round_} {member}".encode(), digest_size=7)
    return int.from_bytes(draw.digest())

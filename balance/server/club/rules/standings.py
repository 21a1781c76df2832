"""A night's table: points, then Buchholz, then wins."""

from typing import NamedTuple

from balance.server.club.rules.night import Board, MemberId, Night
from balance.server.club.rules.results import Mark


class PlayerRound(NamedTuple):
    """One player's round."""

    mark: Mark
    opponent: MemberId | None = None
    board: Board | None = None


class Standing(NamedTuple):
    rank: int
    """Shared by those who are level on all three counts."""
    member: MemberId
    points: float
    buchholz: float
    """The points of everyone they were paired with. A round with no opponent adds nothing."""
    wins: int
    """Games won by playing: not byes or forfeits."""
    rounds: tuple[PlayerRound, ...]


def player_rounds(night: Night) -> dict[MemberId, tuple[PlayerRound, ...]]:
    """Every player's part in each round that has started."""
    known = {key: PlayerRound(mark) for key, mark in night.rests.items()}
    for board in night.boards.values():
        known[board.round, board.first_id] = PlayerRound(board.marks.first, board.second_id, board)
        known[board.round, board.second_id] = PlayerRound(board.marks.second, board.first_id, board)
    late, rounds = PlayerRound(Mark.LATE), range(1, night.round + 1)
    return {
        member: tuple(known.get((round_, member), late) for round_ in rounds)
        for member in sorted(night.entries, key=night.entries.__getitem__)
    }


def standings(night: Night) -> list[Standing]:
    played = player_rounds(night)
    points = {member: sum(each.mark.points for each in row) for member, row in played.items()}
    scores = {
        member: (
            points[member],
            sum(points[each.opponent] for each in row if each.opponent),
            sum(each.mark is Mark.WON for each in row),
        )
        for member, row in played.items()
    }
    ranks: dict[tuple[float, float, int], int] = {}
    order = sorted(scores, key=scores.__getitem__, reverse=True)
    return [
        Standing(ranks.setdefault(scores[member], place), member, *scores[member], played[member])
        for place, member in enumerate(order, 1)
    ]

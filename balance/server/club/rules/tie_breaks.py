"""What parts players who are level on points. It follows FIDE's regulations of 2026."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import takewhile
from math import comb

from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Mark
from balance.server.club.rules.standings import Parts, PlayerRound, Rounds, Scores, points_of


def buchholz(rounds: Rounds) -> Parts:
    """A round without a game counts as one against a player of their own score, up to a limit."""
    points = points_of(rounds)
    adjusted = {member: points[member] + _gone_for(row) / 2 for member, row in rounds.items()}

    def part(member: MemberId, played: PlayerRound) -> float:
        if played.opponent is None:
            return min(points[member], len(rounds[member]) / 2)
        if played.mark in (Mark.FORFEIT_WIN, Mark.FORFEITED):
            return min(points[member], adjusted[played.opponent])
        return adjusted[played.opponent]

    return {member: tuple(part(member, each) for each in row) for member, row in rounds.items()}


def _gone_for(row: tuple[PlayerRound, ...]) -> int:
    """The rounds away after which they never took part again."""
    last = takewhile(lambda each: not each.mark.took_part, reversed(row))
    return sum(each.mark.is_away for each in last)


def opponents_points(rounds: Rounds) -> Parts:
    """Lists the points of each round's opponent, and 0 for a round without one."""
    points = points_of(rounds)
    return {
        member: tuple(points[each.opponent] if each.opponent else 0 for each in row)
        for member, row in rounds.items()
    }


def sonneborn_berger(rounds: Rounds) -> Parts:
    return {
        member: tuple(
            points * each.mark.points for points, each in zip(parts, rounds[member], strict=True)
        )
        for member, parts in opponents_points(rounds).items()
    }


def head_to_head(rounds: Rounds) -> dict[MemberId, Scores]:
    """Points among the tied players, and again within each smaller group that this leaves."""
    scores: dict[MemberId, Scores] = dict.fromkeys(rounds, ())
    groups = list(_level(points_of(rounds)))
    while groups:
        group = groups.pop()
        games = {
            member: tuple(
                each
                for each in rounds[member]
                if each.opponent in group and each.mark is not Mark.PLAYING
            )
            for member in group
        }
        met = {frozenset((member, each.opponent)) for member in group for each in games[member]}
        if len(met) == comb(len(group), 2):
            among = points_of(games)
            for member, points in among.items():
                scores[member] += (("head_to_head", points),)
            groups += [smaller for smaller in _level(among) if smaller != group]
    return scores


def _level(points: Mapping[MemberId, float]) -> Iterator[set[MemberId]]:
    groups = defaultdict(set)
    for member, each in points.items():
        groups[each].add(member)
    return (group for group in groups.values() if len(group) > 1)

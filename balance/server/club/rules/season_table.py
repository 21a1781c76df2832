"""A season's table, from the places that members took on its nights."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from balance.server.club.rules.record import MemberId

PLACE_POINTS = 25, 18, 15, 12, 10, 8, 6, 4, 2, 1
"""The last is also for every lower place."""


class SeasonRow(NamedTuple):
    rank: int
    member: MemberId
    points: int
    nights: int
    counted: tuple[int, ...]
    """How many of the nights that count gave each place, from first down."""


def season_table(places: Mapping[MemberId, Sequence[int]], best: int | None) -> list[SeasonRow]:
    """`places` counts each member's nights as `counted` does. A tie goes to the better places."""
    rows = []
    for member, counts in places.items():
        left, counted = best or sum(counts), []
        for count in counts:
            counted.append(min(count, left))
            left -= counted[-1]
        points = sum(count * worth for count, worth in zip(counted, PLACE_POINTS, strict=True))
        rows.append(SeasonRow(0, member, points, sum(counts), tuple(counted)))
    rows.sort(key=lambda row: (row.points, row.counted), reverse=True)
    ranks: dict[tuple[int, ...], int] = {}
    return [row._replace(rank=ranks.setdefault(row.counted, n)) for n, row in enumerate(rows, 1)]

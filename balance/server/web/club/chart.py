"""Lays out a member's ratings for their chart. Positions are percentages, from the top left."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

MOST_POINTS = 200
MOST_DOTS = 30
MOST_BANDS = 5


class Point(NamedTuple):
    x: float
    y: float


class RatingChart(NamedTuple):
    line: list[Point]
    dots: list[Point]
    levels: dict[int, float]
    """The height of the grid line for each round rating."""
    games: dict[int, float]
    """The place of each labelled number of games."""


def chart_of(ratings: Sequence[int]) -> RatingChart:
    """Lays out the chart of a member's rating.

    `ratings` has the rating at the start, and after each of at least one game.
    """
    low, high, games = min(ratings) - 5, max(ratings) + 5, len(ratings) - 1
    step = _round_step(high - low, 10)
    bottom, top = low // step * step, -(-high // step) * step

    def x(game: int) -> float:
        return round(100 * game / games, 2)

    def y(rating: int) -> float:
        return round(100 * (top - rating) / (top - bottom), 2)

    line = [Point(x(game), y(ratings[game])) for game in _worth_drawing(ratings)]
    return RatingChart(
        line,
        line if games <= MOST_DOTS else line[-1:],
        {rating: y(rating) for rating in range(bottom, top + 1, step)},
        {game: x(game) for game in range(0, games + 1, _round_step(games, 1))},
    )


def _round_step(span: int, least: int) -> int:
    steps: Iterator[int] = (digit * least * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * MOST_BANDS)


def _worth_drawing(ratings: Sequence[int]) -> Sequence[int]:
    """Picks the indexes of the ratings to draw.

    Of a long history, it keeps both ends, and the highest and lowest game of each stretch.
    """
    if len(ratings) <= MOST_POINTS:
        return range(len(ratings))
    stretches = MOST_POINTS // 2 - 1
    edges = [len(ratings) * each // stretches for each in range(stretches + 1)]
    extremes = {
        extreme(range(start, end), key=ratings.__getitem__)
        for start, end in pairwise(edges)
        for extreme in (min, max)
    }
    return sorted({0, len(ratings) - 1} | extremes)

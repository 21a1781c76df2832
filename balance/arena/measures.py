"""The figures that every game's arena reports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist, fmean
from typing import Self

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Proportion:
    """A share of games won, with its 95% Wilson interval."""

    wins: int
    games: int
    rate: float | None
    low: float
    high: float

    @classmethod
    def of(cls, won: Sequence[bool]) -> Self:
        wins, games = sum(won), len(won)
        if not games:
            return cls(0, 0, None, 0.0, 1.0)
        middle = (wins + _Z**2 / 2) / (games + _Z**2)
        reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        return cls(wins, games, wins / games, round(middle - reach, 6), round(middle + reach, 6))


def milliseconds(seconds: Iterable[float]) -> tuple[float | None, float | None]:
    """The mean and the 95th percentile."""
    times = sorted(1000 * each for each in seconds)
    if not times:
        return None, None
    return round(fmean(times), 3), round(times[ceil(0.95 * len(times)) - 1], 3)

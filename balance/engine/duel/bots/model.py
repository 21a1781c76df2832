"""The learned chance of winning a known pair of hands, with the opponent to move.

Its log-odds are a sum of interpolated tables: one over both counts, and one for each player's set
of digits. Counts go in as levels, on a log scale.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from math import exp, log2

from balance.engine.duel.secrets import DIGIT_SETS, SECRETS

Terms = list[tuple[int, float]]
"""Places in a list of weights, each with its multiplier."""

ORDERS = len(SECRETS) // len(DIGIT_SETS)
STEPS = 16
_PRIOR_SLOPE = 0.7 / STEPS


def level(count: float) -> int:
    return round(STEPS * log2(count))


_LEVELS = range(level(len(SECRETS)) + 1)
_FINE = tuple(map(level, (1, 2, 3, 4, 5, 6, 8, 9, 12, 17, 26, 45, 90, 180, 384)))
_COARSE = tuple(map(level, (1, 2, 4, 8, 9, 24, 384)))
_MY_SETS = len(_FINE) ** 2
_THEIR_SETS = _MY_SETS + len(DIGIT_SETS) * len(_COARSE)
WEIGHTS = _THEIR_SETS + len(DIGIT_SETS) * len(_COARSE)


def their_levels(untried: float) -> tuple[int, ...]:
    """The level for each count of theirs, less the share that they have already guessed."""
    return _levels_by_count(round(untried * STEPS))


@cache
def _levels_by_count(untried_steps: int) -> tuple[int, ...]:
    share = untried_steps / STEPS
    return (0, *(level(1 + decoys * share) for decoys in range(len(SECRETS))))


@cache
def _between(knots: tuple[int, ...], at: int) -> Terms:
    high = min(bisect_right(knots, at), len(knots) - 1)
    share = (at - knots[high - 1]) / (knots[high] - knots[high - 1])
    return [(knot, part) for knot, part in ((high - 1, 1 - share), (high, share)) if part]


def _grid(mine: int, theirs: int) -> Terms:
    return [
        (row * len(_FINE) + column, down * across)
        for row, down in _between(_FINE, mine)
        for column, across in _between(_FINE, theirs)
    ]


def _hand(table: int, digit_set: int, at: int) -> Terms:
    return [(table + digit_set * len(_COARSE) + knot, part) for knot, part in _between(_COARSE, at)]


def prior(mine: int, theirs: int) -> float:
    """The log-odds before learning, which positions that never came up fall back on."""
    return _PRIOR_SLOPE * (theirs - mine)


def terms(my_set: int, mine: int, their_set: int, theirs: int) -> Terms:
    """All that is added to the prior. Training uses this, and `Model` is its quick form."""
    return [
        *_grid(mine, theirs),
        *_hand(_MY_SETS, my_set, mine),
        *_hand(_THEIR_SETS, their_set, theirs),
    ]


class Model:
    """Weights, spread into tables as they are needed. Each gives a factor of the odds of losing."""

    def __init__(self, weights: Sequence[float]) -> None:
        self._weights = weights
        self.counts = cache(self._counts)
        self.my_hand = cache(self._my_hand)
        self.their_hand = cache(self._their_hand)

    def _sum(self, summed: Terms) -> float:
        return sum([self._weights[at] * part for at, part in summed])

    def _counts(self, mine: int) -> list[float]:
        """By their level. With one candidate left, they cannot miss."""
        at_knots = [self._sum(_grid(mine, knot)) + prior(mine, knot) for knot in _FINE]
        return [float("inf")] + [
            exp(-sum([at_knots[knot] * part for knot, part in _between(_FINE, theirs)]))
            for theirs in _LEVELS[1:]
        ]

    def _my_hand(self, digit_set: int, mine: int) -> float:
        return exp(-self._sum(_hand(_MY_SETS, digit_set, mine)))

    def _their_hand(self, digit_set: int) -> list[float]:
        return [exp(-self._sum(_hand(_THEIR_SETS, digit_set, theirs))) for theirs in _LEVELS]


def shaped_like(log_odds: Callable[[float, float], float]) -> Model:
    """A model of the two counts alone, from a formula."""
    grid = [
        log_odds(2 ** (a / STEPS), 2 ** (b / STEPS)) - prior(a, b) for a in _FINE for b in _FINE
    ]
    return Model(grid + [0.0] * (WEIGHTS - len(grid)))


def unpack(thousandths: str) -> list[float]:
    return [int(weight) / 1000 for weight in thousandths.split()]


@cache
def load(thousandths: str) -> Model:
    return Model(unpack(thousandths))

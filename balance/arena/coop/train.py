"""Learns the bot's winning chances by TD(0) with AdaGrad steps."""

from collections import deque
from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import fmean

from balance.arena.coop.selfplay import CoopBatch, CoopTrail, play_batch
from balance.arena.learned_module import module_of
from balance.arena.workers import in_order
from balance.engine.coop.bots.model import FIRST_GUESS, WEIGHTS, chance

_ROUND = 250
_BATCH = 125
_REMEMBERED = 12_000  # Trails. Studying one again is cheaper than playing another.
_REVIEWS = 2
_RATE = 0.12
_CAUTION = 2.0  # Keeps the first steps small, for weights that few positions touch.


def train(games: int, seed: int, workers: int, played: Callable[[int], None]) -> str:
    """The source of `learned.py`. `played` is told of each batch of games."""
    rng = Random(f"train coop {seed}")
    weights, squares = list(FIRST_GUESS), [_CAUTION] * WEIGHTS
    remembered: deque[CoopTrail] = deque(maxlen=_REMEMBERED)
    snapshots = []
    for first in range(0, games, _ROUND):
        batches = [
            CoopBatch(f"train coop {seed} {start}", min(_BATCH, games - start), weights[:])
            for start in range(first, min(first + _ROUND, games), _BATCH)
        ]
        fresh: list[CoopTrail] = []
        for trails, batch in zip(in_order(play_batch, batches, workers), batches, strict=True):
            fresh += trails
            played(batch.games)
        remembered += fresh
        for trail in fresh + rng.choices(list(remembered), k=_REVIEWS * len(fresh)):
            _study(trail, weights, squares)
        snapshots.append(weights[:])
    # The mean of the last third cancels the jitter of single steps.
    settled = [fmean(each) for each in zip(*snapshots[2 * len(snapshots) // 3 :], strict=True)]
    return module_of(f"balance train --game coop --games {games} --seed {seed}", {"ODDS": settled})


def _study(trail: CoopTrail, weights: list[float], squares: list[float]) -> None:
    """A seat learns from its own next position: a teammate's knows nothing of the cards it kept."""
    target = float(trail.won)
    for terms in reversed(trail.steps):
        estimate = chance(terms, weights)
        error = target - estimate
        for at, part in terms:
            slope = error * part
            squares[at] += slope * slope
            weights[at] += _RATE * slope / sqrt(squares[at])
        target = estimate

"""Learns Hard's tables and its choice of secret, and writes them as a module."""

from collections.abc import Callable
from random import Random
from statistics import fmean

from balance.arena.duel.fitting import Fit, result
from balance.arena.duel.selfplay import DuelBatch, DuelTrail, play_batch
from balance.arena.learned_module import module_of
from balance.arena.workers import in_order
from balance.engine.duel.secrets import DIGIT_SETS

_ROUNDS = 8
_BATCH = 250
_PASSES = 3
_SNAPSHOTS = 20
_SELF_PLAY_SHARE = 0.25  # Such a game leaves two long trails, which would drown out the others.


def train(games: int, seed: int, workers: int, played: Callable[[int], None]) -> str:
    """The source of `learned.py`. `played` is told of each batch of games."""
    fit, rng = Fit(), Random(f"train {seed}")
    kept: list[DuelTrail] = []
    for number in range(_ROUNDS):
        share = len(range(number, games, _ROUNDS))
        batches = [
            DuelBatch(f"train {seed} {number} {start}", min(_BATCH, share - start), fit.weights[:])
            for start in range(0, share, _BATCH)
        ]
        for trails, batch in zip(in_order(play_batch, batches, workers), batches, strict=True):
            for trail in trails:
                if not trail.against_itself or rng.random() < _SELF_PLAY_SHARE:
                    fit.study(trail)
            if number >= _ROUNDS // 4:  # Before that, the learner is still weak.
                kept += trails
            played(batch.games)

    # A review should not count on a weak opponent, so its table knows only self-play.
    even = [trail for trail in kept if trail.against_itself]
    mixed = [t for t in kept if not t.against_itself or rng.random() < _SELF_PLAY_SHARE]
    tables = {
        "FOR_PLAY": _settled(fit, mixed, rng),
        "FOR_REVIEW": _settled(Fit(), even, rng),
        "SECRET_MIX": _secret_mix(kept),
    }
    return module_of(f"balance train --games {games} --seed {seed}", tables)


def _settled(fit: Fit, trails: list[DuelTrail], rng: Random) -> list[float]:
    """The mean weights during a last pass, which cancels the jitter of single steps."""
    for _ in range(_PASSES):
        for trail in rng.sample(trails, len(trails)):
            fit.study(trail)
    shuffled, snapshots = rng.sample(trails, len(trails)), []
    for part in range(_SNAPSHOTS):
        for trail in shuffled[part::_SNAPSHOTS]:
            fit.study(trail)
        snapshots.append(fit.weights[:])
    return [fmean(values) for values in zip(*snapshots, strict=True)]


def _secret_mix(trails: list[DuelTrail]) -> list[float]:
    """Each set in proportion to its odds of winning.

    Halving an opponent's candidates about halves my odds. At that price for being predictable,
    this is the best mix against an opponent who knows it.
    """
    won, lost = [1.0] * len(DIGIT_SETS), [1.0] * len(DIGIT_SETS)
    for trail in trails:
        share, digit_set = result(trail), trail.steps[0].my_set
        won[digit_set] += share
        lost[digit_set] += 1 - share
    odds = [wins / losses for wins, losses in zip(won, lost, strict=True)]
    return [each / sum(odds) for each in odds]

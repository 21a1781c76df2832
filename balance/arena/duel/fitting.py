"""Fits a model to training games, by TD(lambda) with AdaGrad steps."""

from math import exp, sqrt

from balance.arena.duel.selfplay import DuelTrail, Step
from balance.engine.duel.bots.model import WEIGHTS, prior, terms

_LAMBDA = 0.6
_RATE = 0.3
_CAUTION = 0.3  # Keeps the first steps small, for weights that few positions touch.


class Fit:
    """One model's weights, as they are being learned."""

    def __init__(self) -> None:
        self.weights = [0.0] * WEIGHTS
        self._squares = [_CAUTION] * WEIGHTS

    def study(self, trail: DuelTrail) -> None:
        later = 0.0
        for step in reversed(trail.steps):
            target = _chance_at(step, later)
            later = _LAMBDA * target + (1 - _LAMBDA) * self._learn(step, target)

    def _learn(self, step: Step, target: float) -> float:
        """Move towards `target`, and return the estimate from before."""
        if not step.theirs:
            return 0.0
        weights, squares = self.weights, self._squares
        summed = terms(step.my_set, step.mine, step.their_set, step.theirs)
        odds = prior(step.mine, step.theirs) + sum([weights[at] * part for at, part in summed])
        estimate = 1 / (1 + exp(-odds))
        for at, part in summed:
            slope = (target - estimate) * part
            squares[at] += slope * slope
            weights[at] += _RATE * slope / sqrt(squares[at])
        return estimate


def result(trail: DuelTrail) -> float:
    """The learner's share of the game."""
    chance = 0.0
    for step in reversed(trail.steps):
        chance = _chance_at(step, chance)
    return chance


def _chance_at(step: Step, later: float) -> float:
    return (1 - step.they_hit) * (step.i_hit + (1 - step.i_hit) * later)

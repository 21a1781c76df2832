"""Fits the models to training games, by TD(lambda) with AdaGrad steps."""

from math import exp, sqrt

from balance.arena.selfplay import Step, Trail
from balance.engine.duel.bots.model import prior, terms, weight_count
from balance.engine.duel.bots.outlook import FEATURES

_LAMBDA = 0.6
_RATE = 0.15
_CAUTION = 0.5  # Keeps the first steps small, for weights that few positions touch.


class Fit:
    """One model's weights, as they are being learned."""

    def __init__(self, features: int) -> None:
        self._features = features
        self.weights = [0.0] * weight_count(features)
        self._squares = [_CAUTION] * len(self.weights)

    def learn(self, step: Step, target: float) -> float:
        """Move towards `target`, and return the estimate from before."""
        if not step.theirs:
            return 0.0
        weights, squares = self.weights, self._squares
        summed = terms(*step[:4], step.features[: self._features])
        odds = prior(step.mine, step.theirs) + sum([weights[at] * part for at, part in summed])
        estimate = 1 / (1 + exp(-odds))
        error = target - estimate
        for at, part in summed:
            slope = error * part
            squares[at] += slope * slope
            weights[at] += _RATE * slope / sqrt(squares[at])
        return estimate


class Learner:
    """The quick and the deep model, which learn from the deep one's returns."""

    def __init__(self) -> None:
        self.quick, self.deep = Fit(0), Fit(FEATURES)

    def study(self, trail: Trail) -> None:
        later = 0.0
        for step in reversed(trail.steps):
            target = chance_after(step, later)
            self.quick.learn(step, target)
            later = _LAMBDA * target + (1 - _LAMBDA) * self.deep.learn(step, target)


def chance_after(step: Step, later: float) -> float:
    """The winning chance at a step, given the one at the next."""
    return (1 - step.they_hit) * (step.i_hit + (1 - step.i_hit) * later)


def result(trail: Trail) -> float:
    """The learner's share of the game."""
    chance = 0.0
    for step in reversed(trail.steps):
        chance = chance_after(step, chance)
    return chance

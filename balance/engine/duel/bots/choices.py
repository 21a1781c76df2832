"""A bot's decision before the dice are thrown, which is what a mind reader works from."""

from collections.abc import Sequence
from random import Random

from balance.engine.duel.actions import Ask, Guess

Choices = dict[Ask | Guess, float]
"""The chance of each move that it might make."""


def evenly(moves: Sequence[Ask | Guess]) -> Choices:
    return dict.fromkeys(moves, 1 / len(moves))


def pick(choices: Choices, rng: Random) -> Ask | Guess:
    return rng.choices(list(choices), list(choices.values()))[0]

"""What follows from the answers. Nothing here is ever given the opponent's secret."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.moves import OPPOSITE, Answer, Clue
from balance.engine.duel.secrets import BIT, EVERY_SECRET, WEIGHT, Secret, SecretSet


class Exposure(NamedTuple):
    """How many of my secrets the opponent has left to choose from: at least, and at most."""

    min: int
    max: int


def _masks(weights: dict[Secret, int]) -> dict[Answer, dict[int, int]]:
    exactly = dict.fromkeys(sorted(set(weights.values())), 0)
    for secret, weight in weights.items():
        exactly[weight] |= BIT[secret]
    return {
        answer: {
            other: sum(bits for own, bits in exactly.items() if Answer.of(own, other) is answer)
            for other in exactly
        }
        for answer in Answer
    }


FITTING = {cards: _masks(weights) for cards, weights in WEIGHT.items()}
"""`FITTING["AD"][Answer.MORE][11]` is the secrets whose A+D is more than 11."""


def possible_secrets(
    secret: Secret, clues: Iterable[Clue], wrong_guesses: Iterable[Secret]
) -> SecretSet:
    """The opposing secrets that fit every clue, for the holder of `secret`."""
    bits = EVERY_SECRET
    for mine, theirs, answer in clues:
        bits &= FITTING[theirs][OPPOSITE[answer]][WEIGHT[mine][secret]]
    for guess in wrong_guesses:
        bits &= ~BIT[guess]
    return SecretSet(bits)


def exposure(possible: SecretSet, clues: Collection[Clue]) -> Exposure:
    """The range of the opponent's count, over every secret that they could hold."""
    # Opposing secrets that weigh the same in every clue see the same of me, so they share a group.
    groups = [(possible.bits, EVERY_SECRET)]
    for mine, theirs, answer in clues:
        mine_fitting = FITTING[mine][answer]
        by_weight = [
            (bits, mine_fitting[weight])
            for weight, bits in FITTING[theirs][Answer.EQUAL].items()
            if bits & possible.bits
        ]
        groups = [
            (part, left_to_them & fitting)
            for group, left_to_them in groups
            for bits, fitting in by_weight
            if (part := group & bits)
        ]
    counts = [left_to_them.bit_count() for _, left_to_them in groups]
    return Exposure(min(counts), max(counts))


def known_answers(secret: Secret, possible: SecretSet) -> dict[Ask, Answer]:
    """The questions to which every possible secret gives the same answer."""
    sample = next(iter(possible))
    known = {}
    for question in QUESTIONS:
        weight = WEIGHT[question.mine][secret]
        answer = Answer.of(weight, WEIGHT[question.theirs][sample])
        if possible.bits & FITTING[question.theirs][OPPOSITE[answer]][weight] == possible.bits:
            known[question] = answer
    return known

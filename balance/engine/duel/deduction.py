"""What follows from the answers. Nothing here is ever given the opponent's secret."""

from collections.abc import Iterable
from functools import cache
from operator import and_, itemgetter
from typing import NamedTuple

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.moves import OPPOSITE, Answer, Clue
from balance.engine.duel.secrets import BIT, EVERY_SECRET, SECRETS, WEIGHT, Secret, SecretSet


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


def exposure(possible: SecretSet, clues: Iterable[Clue]) -> Exposure:
    """The range of the opponent's count, over every secret that they could hold."""
    # Lazy maps keep the loop over those secrets out of Python. Naming the first twice is harmless,
    # and makes itemgetter return a tuple even when only one is left.
    tables = [_left_to_them(clue) for clue in clues]
    if not tables:
        return Exposure(len(SECRETS), len(SECRETS))
    places = possible.places()
    for_each_possible = itemgetter(places[0], *places)
    left = for_each_possible(tables.pop())
    for table in tables:
        left = map(and_, left, for_each_possible(table))
    counts = set(map(int.bit_count, left))
    return Exposure(min(counts), max(counts))


@cache
def _left_to_them(clue: Clue) -> tuple[int, ...]:
    """For each secret that the opponent might hold, the ones of mine that fit this clue."""
    fitting, weights = FITTING[clue.mine][clue.answer], WEIGHT[clue.theirs]
    return tuple(fitting[weights[theirs]] for theirs in SECRETS)


_RULED_OUT = {
    question: {
        weight: [
            (question, answer, EVERY_SECRET ^ FITTING[question.theirs][OPPOSITE[answer]][weight])
            for answer in Answer
        ]
        for weight in FITTING[question.mine][Answer.EQUAL]
    }
    for question in QUESTIONS
}


@cache
def _ruled_out_by_each_answer(secret: Secret) -> list[tuple[Ask, Answer, int]]:
    return [entry for q in QUESTIONS for entry in _RULED_OUT[q][WEIGHT[q.mine][secret]]]


def known_answers(secret: Secret, possible: SecretSet) -> dict[Ask, Answer]:
    """The questions to which every possible secret gives the same answer."""
    bits = possible.bits
    return {q: answer for q, answer, out in _ruled_out_by_each_answer(secret) if not bits & out}

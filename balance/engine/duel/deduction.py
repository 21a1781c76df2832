"""What follows from the answers. Nothing here is ever given the opponent's secret."""

from collections.abc import Collection, Iterable
from functools import cache
from operator import and_, getitem, itemgetter
from typing import NamedTuple

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.moves import OPPOSITE, Answer, Clue, FaceUp
from balance.engine.duel.secrets import BIT, EVERY_SECRET, SECRETS, WEIGHT, Secret, SecretSet
from balance.engine.game import Seat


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


def could_hold(seat: Seat, face_up: FaceUp | None) -> int:
    """The secrets that a seat could hold before any answer, as bits."""
    if face_up is None or face_up.seat != seat:
        return EVERY_SECRET
    return FITTING[face_up.card][Answer.EQUAL][face_up.digit]


def possible_secrets(
    secret: Secret,
    clues: Iterable[Clue],
    wrong_guesses: Iterable[Secret],
    among: int = EVERY_SECRET,
) -> SecretSet:
    """The opposing secrets that fit every clue, for the holder of `secret`.

    `among` is what the opponent `could_hold`.
    """
    bits = among
    for mine, theirs, answer in clues:
        bits &= FITTING[theirs][OPPOSITE[answer]][WEIGHT[mine][secret]]
    for guess in wrong_guesses:
        bits &= ~BIT[guess]
    return SecretSet(bits)


def exposure(possible: SecretSet, clues: Collection[Clue], among: int) -> Exposure:
    """The range of the opponent's count, over every secret that they could hold.

    `among` is what I `could_hold`.
    """
    if not clues:
        return Exposure(among.bit_count(), among.bit_count())
    # Opposing secrets that weigh the same in every clue see the same of me, so one stands for all.
    # Past two clues, finding them costs more than it saves.
    places = _one_of_each_kind(possible.bits, clues) if len(clues) <= 2 else possible.places()
    # Lazy maps keep the loop out of Python. Naming the first twice is harmless, and makes
    # itemgetter return a tuple even when only one is left.
    tables = list(map(left_to_them, clues))
    for_each_possible = itemgetter(places[0], *places)
    left = for_each_possible(tables.pop())
    for table in tables:
        left = map(and_, left, for_each_possible(table))
    if among != EVERY_SECRET:
        left = map(among.__and__, left)
    counts = set(map(int.bit_count, left))
    return Exposure(min(counts), max(counts))


def _one_of_each_kind(bits: int, clues: Iterable[Clue]) -> list[int]:
    kinds = [bits]
    for clue in clues:
        weights = FITTING[clue.theirs][Answer.EQUAL].values()
        kinds = [part for kind in kinds for alike in weights if (part := kind & alike)]
    return [kind.bit_length() - 1 for kind in kinds]


@cache
def left_to_them(clue: Clue) -> tuple[int, ...]:
    """For each secret that the opponent might hold, the ones of mine that fit this clue."""
    fitting, weights = FITTING[clue.mine][clue.answer], WEIGHT[clue.theirs]
    return tuple(fitting[weights[theirs]] for theirs in SECRETS)


@cache
def _answers_about(cards: str, own: int) -> list[tuple[Answer, int]]:
    """For each weight of their cards: the answer to `own`, and all secrets that give the same."""
    alike = {answer: (answer, FITTING[cards][OPPOSITE[answer]][own]) for answer in Answer}
    return [alike[Answer.of(own, other)] for other in range(max(WEIGHT[cards].values()) + 1)]


@cache
def _answers_for(secret: Secret) -> list[list[tuple[Answer, int]]]:
    """For each question: the answers that the holder of `secret` could get."""
    return [_answers_about(q.theirs, WEIGHT[q.mine][secret]) for q in QUESTIONS]


@cache
def _weights_asked_about(theirs: Secret) -> bytes:
    """For each question: what the pan of that opposing secret weighs."""
    return bytes(WEIGHT[q.theirs][theirs] for q in QUESTIONS)


def known_answers(secret: Secret, possible: SecretSet) -> dict[Ask, Answer]:
    """The questions to which every possible secret gives the same answer as any one of them."""
    bits, any_one = possible.bits, SECRETS[possible.bits.bit_length() - 1]
    answers = map(getitem, _answers_for(secret), _weights_asked_about(any_one))
    return {
        question: answer
        for question, (answer, alike) in zip(QUESTIONS, answers, strict=True)
        if alike & bits == bits
    }

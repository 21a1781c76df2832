"""How each question divides a set of secrets. Sets are bit masks, and secrets their places.

A question is its index in `DISTINCT`. An answer is 0, 1 or 2: less, equal or more.
"""

from functools import cache
from math import log2

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.deduction import FITTING
from balance.engine.duel.moves import Answer
from balance.engine.duel.secrets import CARDS, SECRETS, WEIGHT, Secret

Parts = tuple[int, int, int]
Cuts = tuple[tuple[int, int], ...]

_ANSWERS = (Answer.LESS, Answer.EQUAL, Answer.MORE)
_N_LOG_N = [0.0] + [n * log2(n) for n in range(1, len(SECRETS) + 1)]
_ROUNDING = 1e-9


def _spellings(question: Ask) -> tuple[Ask, ...]:
    if len(question.mine) == 1:
        return (question,)
    mine, theirs = (
        "".join(card for card in CARDS if card not in pan)
        for pan in (question.mine, question.theirs)
    )
    return question, Ask(mine, theirs)


DISTINCT = tuple(q for q in QUESTIONS if len(q.mine) == 1 or "A" in q.mine)
"""Both hands total 20, so weighing two pairs tells the same as weighing the other two."""

SPELLINGS = tuple(map(_spellings, DISTINCT))
INDEX = {ask: index for index, spellings in enumerate(SPELLINGS) for ask in spellings}
GUESS = len(DISTINCT)
"""In a list of moves, any guess comes after the questions."""


@cache
def my_cuts(secret: Secret) -> Cuts:
    """For each question, the opposing secrets that make my answer less, and more."""
    return tuple(
        (FITTING[q.theirs][Answer.MORE][weight], FITTING[q.theirs][Answer.LESS][weight])
        for q in DISTINCT
        for weight in [WEIGHT[q.mine][secret]]
    )


@cache
def their_cuts(secret: Secret) -> Cuts:
    """For each question put to its holder, the asker's secrets that answer less, and more."""
    return tuple(
        (FITTING[q.mine][Answer.LESS][weight], FITTING[q.mine][Answer.MORE][weight])
        for q in DISTINCT
        for weight in [WEIGHT[q.theirs][secret]]
    )


@cache
def outcomes(question: int, weight: int) -> tuple[bytes, tuple[int, ...]]:
    """For each opposing secret: the answer if my pan has `weight`, and my secrets that fit it."""
    ask = DISTINCT[question]
    weights = WEIGHT[ask.theirs].values()
    answer = {other: _ANSWERS.index(Answer.of(weight, other)) for other in set(weights)}
    fitting = {other: FITTING[ask.mine][_ANSWERS[answer[other]]][other] for other in answer}
    return bytes(map(answer.__getitem__, weights)), tuple(map(fitting.__getitem__, weights))


def sizes(bits: int, cuts: Cuts) -> list[Parts]:
    """For each question, how many of the set each answer leaves."""
    count = bits.bit_count()
    return [
        (less := (bits & low).bit_count(), count - less - (more := (bits & high).bit_count()), more)
        for low, high in cuts
    ]


def entropies(parts: list[Parts]) -> list[float]:
    """For each question, the bits that it is expected to teach."""
    count, table = sum(parts[0]), _N_LOG_N
    whole = table[count]
    return [(whole - table[a] - table[b] - table[c]) / count for a, b, c in parts]


def most_even(taught: list[float]) -> list[int]:
    """The questions that tie for the highest entropy."""
    enough = max(taught) - _ROUNDING
    return [question for question, bits in enumerate(taught) if bits >= enough]

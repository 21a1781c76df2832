"""Easy and Medium, which think only of their own candidates.

Each function gives the moves that its bot picks among, all equally likely.
"""

from collections.abc import Sequence

from balance.engine.duel.actions import Ask, Guess
from balance.engine.duel.bots.splits import SPELLINGS, entropies, most_even, my_cuts, sizes
from balance.engine.duel.secrets import Secret, SecretSet

Choices = Sequence[Ask | Guess]


def easy(secret: Secret, left: int) -> Choices:
    """Any question that teaches something, however little, until 2 or fewer are left."""
    if left.bit_count() <= 2:
        return _guesses(left)
    taught = entropies(sizes(left, my_cuts(secret)))
    useful = [ask for asks, bits in zip(SPELLINGS, taught, strict=True) if bits for ask in asks]
    return useful or _guesses(left)


def medium(secret: Secret, left: int, guesses_at: int = 8) -> Choices:
    """The most even split, and a guess at 8 or fewer or when no question helps."""
    if left.bit_count() <= guesses_at:
        return _guesses(left)
    taught = entropies(sizes(left, my_cuts(secret)))
    if not any(taught):
        return _guesses(left)
    return [ask for question in most_even(taught) for ask in SPELLINGS[question]]


def _guesses(left: int) -> Choices:
    return [Guess(secret) for secret in SecretSet(left)]

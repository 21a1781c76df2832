"""Easy and Medium, which think only of their own candidates."""

from balance.engine.duel.actions import Guess
from balance.engine.duel.bots.choices import Choices, evenly
from balance.engine.duel.bots.splits import SPELLINGS, entropies, most_even, my_cuts, sizes
from balance.engine.duel.secrets import Secret, SecretSet


def easy(secret: Secret, left: int) -> Choices:
    """Any question that teaches something, however little, until 2 or fewer are left."""
    if left.bit_count() <= 2:
        return guesses(left)
    taught = entropies(sizes(left, my_cuts(secret)))
    useful = [ask for asks, bits in zip(SPELLINGS, taught, strict=True) if bits for ask in asks]
    return evenly(useful) if useful else guesses(left)


def medium(secret: Secret, left: int, guesses_at: int = 8) -> Choices:
    """The most even split, and a guess at 8 or fewer or when no question helps."""
    if left.bit_count() <= guesses_at:
        return guesses(left)
    taught = entropies(sizes(left, my_cuts(secret)))
    if not any(taught):
        return guesses(left)
    return evenly([ask for question in most_even(taught) for ask in SPELLINGS[question]])


def guesses(left: int) -> Choices:
    """A guess at any of those candidates."""
    return evenly([Guess(secret) for secret in SecretSet(left)])

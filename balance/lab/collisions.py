"""Wendl's (2003) chance that two sets of independent draws share no value."""

from fractions import Fraction
from itertools import accumulate
from operator import mul

from balance.lab.errors import check_range

MOST_DRAWS = 200
MOST_VALUES = 1_000_000


def no_collision(hand: int, piles: int, values: int) -> Fraction:
    check_range("--hand", hand, 1, MOST_DRAWS)
    check_range("--piles", piles, 1, MOST_DRAWS)
    check_range("--values", values, 1, MOST_VALUES)
    falling = list(accumulate(range(values, values - hand - piles, -1), mul, initial=1))
    pile_partitions = _stirling_numbers(piles)
    ways = sum(
        of_hand * of_piles * falling[in_hand + on_piles]
        for in_hand, of_hand in enumerate(_stirling_numbers(hand))
        for on_piles, of_piles in enumerate(pile_partitions)
    )
    return Fraction(ways, values ** (hand + piles))


def _stirling_numbers(items: int) -> list[int]:
    """Of the second kind: the ways to split the items into 0, 1, 2, ... groups."""
    row = [1]
    for _ in range(items):
        pairs = zip([*row, 0], [0, *row], strict=True)
        row = [groups * joined + alone for groups, (joined, alone) in enumerate(pairs)]
    return row

"""Draws the helper's field: a row for each set of digits, and a dot for each order."""

from functools import lru_cache

from balance.engine.duel import SECRETS, SecretSet
from balance.engine.duel.secrets import DIGIT_SETS

ROWS = len(DIGIT_SETS)
COLUMNS = len(SECRETS) // ROWS
_ONE_ROW = (1 << COLUMNS) - 1


def lit_dots(possible: SecretSet) -> str:
    """An SVG path with a stroke of no length, and so a round cap, at each possible secret."""
    bits = possible.bits
    return "".join([_row(row, bits >> row * COLUMNS & _ONE_ROW) for row in range(ROWS)])


@lru_cache(maxsize=8192)
def _row(row: int, bits: int) -> str:
    return "".join([f"M{column} {row}h0" for column in range(COLUMNS) if bits >> column & 1])

"""A table of finished text, which the terminal and the report both draw."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    """Each begins with its label."""
    note: str = ""


def percent(chance: float, places: int = 4) -> str:
    """Only what is impossible shows as 0%."""
    if not chance:
        return "0%"
    smallest = 10.0**-places
    return f"{chance:.{places}%}" if 100 * chance >= smallest / 2 else f"<{smallest:.{places}f}%"

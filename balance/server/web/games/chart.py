"""Where things go in a review's chart, which has the turns along its bottom."""

from typing import NamedTuple


class TurnChart(NamedTuple):
    turns: int
    left: int
    right: int
    top: int = 14
    bottom: int = 150

    def x(self, turn: int) -> float:
        return round(self.left + (self.right - self.left) * turn / max(self.turns, 1), 1)

    def height(self, share: float) -> float:
        return round(self.bottom - (self.bottom - self.top) * share, 1)

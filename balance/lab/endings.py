"""When games end, and how: the chain's prediction and real play have this in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from math import fsum
from operator import add
from typing import Any

_ROUNDING = 1e-12


@dataclass(frozen=True)
class Endings:
    wins: tuple[float, ...]
    """The share of all games that are won on turn 1, on turn 2, and so on."""
    losses: tuple[float, ...]

    @property
    def ends(self) -> list[float]:
        return list(map(add, self.wins, self.losses))

    @property
    def win(self) -> float:
        return fsum(self.wins)

    def ended_by(self, turn: int) -> float:
        return fsum(self.ends[:turn])

    def turn_reaching(self, share: float) -> int | None:
        totals = enumerate(accumulate(self.ends), 1)
        return next((turn for turn, ended in totals if ended >= share - _ROUNDING), None)

    def summary(self) -> dict[str, Any]:
        return {
            "win": self.win,
            "loss": fsum(self.losses),
            "ended_by_20": self.ended_by(20),
            "ended_by_30": self.ended_by(30),
            "median_turn": self.turn_reaching(0.5),
            "turn_99pct": self.turn_reaching(0.99),
            "cum_loss_exceeds_win_turn": _turn_losses_pass(
                accumulate(self.wins), accumulate(self.losses)
            ),
            "per_turn_loss_exceeds_win_turn": _turn_losses_pass(self.wins, self.losses),
            "mean_turns": fsum(turn * share for turn, share in enumerate(self.ends, 1)),
        }

    def by_turn(self) -> list[dict[str, float]]:
        columns = {
            "turn": range(1, len(self.wins) + 1),
            "win": self.wins,
            "loss": self.losses,
            "end": self.ends,
            "won_by": accumulate(self.wins),
            "lost_by": accumulate(self.losses),
            "ended_by": accumulate(self.ends),
        }
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def to_json(self) -> dict[str, Any]:
        return {**self.summary(), "by_turn": self.by_turn()}


def _turn_losses_pass(wins: Iterable[float], losses: Iterable[float]) -> int | None:
    """For good: a freak run of discards can lose a game before any could be won."""
    passed = None
    for turn, (win, loss) in enumerate(zip(wins, losses, strict=True), 1):
        if win > loss:
            passed = None
        elif loss > win and passed is None:
            passed = turn
    return passed

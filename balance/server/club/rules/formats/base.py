"""What a night asks of its format."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from balance.server.club.rules.bracket import Bracket
from balance.server.club.rules.record import MemberId, NightRecord, Pair
from balance.server.club.rules.results import Mark
from balance.server.club.rules.standings import Standing, TieBreak

FormatName = Literal["swiss", "round_robin", "knockout"]


class FormatChoice(NamedTuple):
    """As it is stored with the night."""

    format: FormatName = "swiss"
    cut: int = 0
    """How many go on to a knockout after a Swiss or a round robin."""
    best_of: int = 1
    final_best_of: int = 0
    """0 for a final as long as the other matches."""
    third_place: bool = False


@dataclass(frozen=True)
class Format(ABC):
    choice: FormatChoice

    bye = Mark.FREE_ROUND

    @property
    @abstractmethod
    def label(self) -> str: ...

    @property
    @abstractmethod
    def fixed_rounds(self) -> int | None:
        """What `NightRecord.rounds` starts as, or None if the organiser chooses."""

    @property
    @abstractmethod
    def tie_break(self) -> TieBreak | None:
        """None where there are no points."""

    @abstractmethod
    def planned_rounds(self, night: NightRecord) -> int:
        """Not counting a knockout's, which depend on its results."""

    @abstractmethod
    def is_complete(self, night: NightRecord) -> bool:
        """Whether no round is left to start."""

    @abstractmethod
    def field(self, night: NightRecord) -> Hashable:
        """All that the next round's pairing depends on, as plain values."""

    @abstractmethod
    def pair(self, field: Any) -> list[Pair]:
        """The same field gives the same boards. It may be slow, so it runs in a worker process."""

    @abstractmethod
    def byes(self, night: NightRecord) -> set[MemberId]:
        """In the proposed round."""

    @abstractmethod
    def standings(self, night: NightRecord) -> list[Standing]: ...

    def league_standings(self, night: NightRecord) -> list[Standing]:
        """As they were before any knockout."""
        return self.standings(night)

    def next_format(self, night: NightRecord) -> "Format":
        return self

    def needs_ratings(self, night: NightRecord) -> bool:
        return False

    def bracket(self, night: NightRecord) -> Bracket | None:
        return None

    def choosers(self, night: NightRecord) -> dict[frozenset[MemberId], MemberId]:
        """Of the next round's games, those where a player chooses who starts."""
        return {}

    def start_round(self, night: NightRecord) -> None:
        """Fixes what must not change once the proposed round has started."""
        return

    def check_swap(self, night: NightRecord, pair: Pair) -> None:
        return

    def check_correction(self, night: NightRecord, after: NightRecord) -> None:
        """Refuses a corrected result that would undo what has been played since."""
        return

    def check_plan(self, night: NightRecord, after: NightRecord, new_format: "Format") -> None:
        """Refuses a change of plan that would undo what has been played."""
        return

"""What a game designer can vary."""

from dataclasses import dataclass
from itertools import cycle, islice
from typing import Self

from balance.engine.coop.cards import CARDS_A_TURN, COPIES, HAND_SIZE, MARKERS, VALUES, Cards
from balance.errors import CannotRun
from balance.lab.errors import check_range

MOST_COPIES = 1_000_000
MOST_PILES = 100
LARGEST_HAND = 30

Copies = tuple[int, ...] | None
"""How many cards there are of each value, lowest first. None is an infinite deck."""


def each_value(copies: int) -> tuple[int, ...]:
    return (copies,) * len(VALUES)


@dataclass(frozen=True)
class Setting:
    copies: Copies = (COPIES,) * len(VALUES)
    piles: int = len(MARKERS)
    hand: int = HAND_SIZE

    def __post_init__(self) -> None:
        check_range("--piles", self.piles, 2, MOST_PILES)
        check_range("--hand", self.hand, CARDS_A_TURN, LARGEST_HAND)
        if self.copies is None:
            return
        if len(self.copies) != len(VALUES):
            raise CannotRun(
                f"--copies takes one number, or {len(VALUES)}: one for each value. "
                f"It was given {len(self.copies)}."
            )
        for copies in self.copies:
            check_range("--copies", copies, 1, MOST_COPIES)
        self._check_deck(sum(self.copies))

    def _check_deck(self, size: int) -> None:
        if size < self.piles + self.hand:
            raise CannotRun(
                f"A deck of {size} cards cannot fill {self.piles} piles and a hand of {self.hand}."
            )

    @classmethod
    def parse(cls, copies: str, piles: int, hand: int = HAND_SIZE) -> Self:
        if copies.strip().lower() in ("infinite", "inf"):
            return cls(None, piles, hand)
        try:
            counts = tuple(map(int, copies.split(",")))
        except ValueError:
            raise CannotRun(
                f"--copies takes a whole number, {len(VALUES)} of them with commas between, "
                f"or the word infinite; not {copies!r}."
            ) from None
        return cls(each_value(counts[0]) if len(counts) == 1 else counts, piles, hand)

    @property
    def deck_size(self) -> int | None:
        return None if self.copies is None else sum(self.copies)

    @property
    def opening(self) -> Cards:
        """The markers: 1, 2, 3 and so on, starting again after the highest value."""
        return tuple(islice(cycle(VALUES), self.piles))

    @property
    def deck_name(self) -> str:
        if self.copies is None:
            return "infinite deck"
        if len(set(self.copies)) > 1:
            return f"copies {','.join(map(str, self.copies))}"
        return "1 copy" if self.copies[0] == 1 else f"{self.copies[0]:,} copies"

    def __str__(self) -> str:
        return f"{self.deck_name}, {self.piles} piles, hand of {self.hand}"


class PilesOnly(Setting):
    """For an analysis that deals no hand."""

    def _check_deck(self, size: int) -> None:
        if size < self.piles:
            raise CannotRun(f"A deck of {size} cards cannot fill {self.piles} piles.")


STANDARD = Setting()

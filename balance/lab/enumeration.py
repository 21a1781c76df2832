"""Every hand against every state of the piles, with its chance.

Order matters to neither, so both are multisets: rows of nine counts, one for each value.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, factorial

import numpy as np
from numpy.typing import NDArray

from balance.engine.coop.cards import VALUES
from balance.errors import CannotRun
from balance.lab.setting import Setting

Counts = NDArray[np.uint8]
Chances = NDArray[np.float64]
Integers = NDArray[np.uint32]

MOST_STEPS = 4_000_000_000
"""At most some 20 seconds of one core."""
_CELLS_A_BLOCK = 2_000_000


def check_size(setting: Setting, tables: int = 1, advice: str = "") -> None:
    """Refuses, before anything is enumerated, what would take too long."""
    hands, states = _multisets(setting.hand), _multisets(setting.piles)
    value_sets = sum(comb(len(VALUES), distinct) for distinct in distinct_counts(setting))
    # Weighing a hand against a state costs about four times as much as trying one of its pairs.
    steps = tables * (4 * states * (hands + 50) + value_sets * hands * comb(setting.hand, 2))
    if steps > MOST_STEPS:
        repeats = f" for each of {tables} decks" if tables > 1 else ""
        raise CannotRun(
            f"Too large to enumerate: {hands:,} hands against {states:,} pile states{repeats}. "
            f"Lower --hand or --piles{advice}."
        )


def distinct_counts(setting: Setting) -> range:
    return range(1, min(setting.piles, len(VALUES)) + 1)


def count_pile_states(setting: Setting) -> dict[int, int]:
    """By the number of distinct values, how many multisets of piles the deck can supply."""
    # ways[piles, distinct], over the values taken so far.
    ways = np.zeros((setting.piles + 1, len(VALUES) + 1), np.int64)
    ways[0, 0] = 1
    for copies in setting.copies or [setting.piles] * len(VALUES):
        before = ways.copy()
        for taken in range(1, min(copies, setting.piles) + 1):
            ways[taken:, 1:] += before[:-taken, :-1]
    return {d: int(ways[-1, d]) for d in distinct_counts(setting) if ways[-1, d]}


def value_set(counts: NDArray[np.bool_]) -> Integers:
    """Each row's true columns as one integer, in which bit v stands for the value v."""
    return np.asarray((counts << np.array(VALUES)).sum(axis=-1), np.uint32)


class Deals:
    def __init__(self, setting: Setting) -> None:
        check_size(setting)
        self._setting = setting
        cards = np.fromiter(
            combinations_with_replacement(VALUES, setting.hand), (np.uint8, setting.hand)
        )
        self.hands: Integers = np.ascontiguousarray(cards.T, np.uint32)
        """A column for each hand, lowest card first."""
        held = [(cards == value).sum(axis=1) for value in VALUES]
        # For each value: [copies on the piles, hand] -> the ways to pick the hand's share of it.
        self._hand_ways = [
            self._ways(index, setting.hand)[:, counts] for index, counts in enumerate(held)
        ]

    def pile_states(self, distinct: int) -> Iterator[tuple[int, Counts]]:
        """In blocks whose states all show the same values, each with that set of values."""
        splits = _splits(self._setting.piles, distinct)
        rows = max(1, _CELLS_A_BLOCK // self.hands.shape[1])
        for shown in combinations(range(len(VALUES)), distinct):
            states = np.zeros((len(splits), len(VALUES)), np.uint8)
            states[:, shown] = splits
            if self._setting.copies:
                states = states[(states <= self._setting.copies).all(axis=1)]
            for start in range(0, len(states), rows):
                yield sum(1 << VALUES[index] for index in shown), states[start : start + rows]

    def pile_chances(self, states: Counts) -> Chances:
        """The chance of dealing each state from the full deck."""
        chances = np.full(len(states), 1 / self._all_ways(0, self._setting.piles))
        for index in range(len(VALUES)):
            chances *= self._ways(index, self._setting.piles)[0, states[:, index]]
        return chances

    def hand_chances(self, states: Counts) -> Chances:
        """[state, hand]: the hand's chance once the state's cards have left the deck."""
        first, *others = self._hand_ways
        chances: Chances = first[states[:, 0]]
        for index, ways in enumerate(others, 1):
            chances *= ways[states[:, index]]
        chances /= self._all_ways(int(states[0].sum()), self._setting.hand)
        return chances

    def _ways(self, index: int, most: int) -> Chances:
        copies = self._setting.copies
        return _ways_to_take(copies[index] if copies else None, self._setting.piles, most)

    def _all_ways(self, gone: int, taken: int) -> float:
        deck = self._setting.deck_size
        if deck is None:
            return float(len(VALUES) ** taken / factorial(taken))
        return float(comb(deck - gone, taken))


@cache
def _ways_to_take(copies: int | None, most_gone: int, most_taken: int) -> Chances:
    """[gone, taken]. Without end to the copies, 1 / taken! makes the product a multinomial."""

    def ways(gone: int, taken: int) -> float:
        return 1 / factorial(taken) if copies is None else comb(max(copies - gone, 0), taken)

    takes = range(most_taken + 1)
    return np.array([[ways(gone, n) for n in takes] for gone in range(most_gone + 1)], np.float64)


def _multisets(cards: int) -> int:
    return comb(cards + len(VALUES) - 1, cards)


def _splits(total: int, parts: int) -> Counts:
    """Every way to write the total as that many positive numbers, in order."""
    cuts = ((0, *inner, total) for inner in combinations(range(1, total), parts - 1))
    return np.diff(np.fromiter(cuts, (np.uint8, parts + 1)))

"""The distributions of hands.py again, by dealing at random."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from balance.arena.workers import in_order
from balance.engine.coop.cards import VALUES
from balance.lab.enumeration import Integers
from balance.lab.errors import check_range
from balance.lab.scoring import outcomes, score
from balance.lab.setting import Setting

MOST_DEALS = 10_000_000_000
LARGEST_SEED = 2**64 - 1
# Both are part of what a seed means. A batch is small enough to stay in the processor's cache.
_DEALS_A_BATCH = 2**14
_DEALS_A_JOB = 2**18


@dataclass(frozen=True)
class Sample:
    deals: int
    counts: dict[str, dict[int, int]]
    """For each quantity, how often each value came up."""

    def z_score(self, quantity: str, value: int, chance: float) -> float | None:
        """How many standard errors the count is from that chance, unless it hardly varies."""
        variance = self.deals * chance * (1 - chance)
        if variance < 1e-4:
            return None
        return (self.counts[quantity].get(value, 0) - self.deals * chance) / sqrt(variance)


def check_sampling(deals: int, seed: int) -> None:
    check_range("--deals", deals, 0, MOST_DEALS)
    check_range("--seed", seed, 0, LARGEST_SEED)


def sample_hands(
    setting: Setting,
    deals: int,
    seed: int,
    workers: int,
    advance: Callable[[int], None] = lambda deals: None,
) -> Sample:
    check_sampling(deals, seed)
    jobs = list(enumerate(_shares(deals, _DEALS_A_JOB)))
    totals = _no_counts(setting)
    for counts in in_order(partial(_count, setting, seed), jobs, workers if jobs[1:] else 1):
        for name in totals:
            totals[name] += counts[name]
        advance(int(counts["matches"].sum()))
    return Sample(
        deals,
        {
            name: {value: count for value, count in enumerate(total.tolist()) if count}
            for name, total in totals.items()
        },
    )


def _count(setting: Setting, seed: int, job: tuple[int, int]) -> dict[str, NDArray[np.int64]]:
    number, deals = job
    rng = np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(number,)))
    counts = _no_counts(setting)
    for batch in _shares(deals, _DEALS_A_BATCH):
        cards = _deal(setting, batch, rng)
        showing = np.bitwise_or.reduce(1 << cards[setting.hand :], axis=0)
        for name, scores in score(cards[: setting.hand], showing).items():
            counts[name] += np.bincount(scores, minlength=len(counts[name]))
    return counts


def _deal(setting: Setting, deals: int, rng: np.random.Generator) -> Integers:
    """A column for each deal: the hand, and then the piles."""
    shape = setting.hand + setting.piles, deals
    if setting.copies is None:
        return rng.integers(VALUES.start, VALUES.stop, shape, np.uint32)
    # Nothing is shuffled. Each deal keeps where every value's run ends in its sorted deck, and a
    # card is a random place in that deck.
    deck = sum(setting.copies)
    place_type = np.uint16 if deck < 2**16 else np.uint32
    run_ends: NDArray[np.unsignedinteger] = np.empty((len(VALUES) - 1, deals), place_type)
    run_ends[:] = np.cumsum(setting.copies[:-1])[:, None]
    cards = np.empty(shape, np.uint32)
    for dealt in range(len(cards)):
        later_runs = rng.integers(0, deck - dealt, deals, place_type) < run_ends
        cards[dealt] = VALUES[-1] - later_runs.view(np.uint8).sum(axis=0, dtype=np.uint8)
        run_ends -= later_runs
    return cards


def _no_counts(setting: Setting) -> dict[str, NDArray[np.int64]]:
    return {name: np.zeros(size, np.int64) for name, size in outcomes(setting.hand).items()}


def _shares(total: int, most: int) -> list[int]:
    return [min(most, total - start) for start in range(0, total, most)]

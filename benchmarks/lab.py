"""Times the lab's exact tables, and its sampling against a plain loop.

Run it with `python -m benchmarks.lab`.
"""

import statistics
import sys
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from random import Random
from time import perf_counter, process_time

from balance.engine.coop.cards import CARDS_A_TURN, DECK, HAND_SIZE, MARKERS, MODULUS
from balance.lab.analysis import Analysis
from balance.lab.comparison import differences_table
from balance.lab.sampling import sample_hands
from balance.lab.setting import STANDARD

TARGET_SECONDS = 20
TARGET_RATIO = 25
ROUNDS = 5


def plain_loop(deals: int) -> Counter[tuple[str, int]]:
    rng, deck = Random(0), list(DECK)
    counts: Counter[tuple[str, int]] = Counter()
    for _ in range(deals):
        rng.shuffle(deck)
        hand, piles = deck[:HAND_SIZE], set(deck[-len(MARKERS) :])
        pairs = sum((one + other) % MODULUS in piles for one, other in combinations(hand, 2))
        matches = sum(card in piles for card in hand)
        discards = 0 if pairs else max(0, CARDS_A_TURN - matches)
        counts["sum_pairs", pairs] += 1
        counts["matches", matches] += 1
        counts["discards", discards] += 1
        counts["discard_value", sum(sorted(hand)[:discards])] += 1
    return counts


def sampler(deals: int) -> object:
    return sample_hands(STANDARD, deals, seed=0, workers=1)


def deals_a_cpu_second(deal: Callable[[int], object], deals: int) -> float:
    start = process_time()
    deal(deals)
    return deals / (process_time() - start)


def main() -> int:
    start = perf_counter()
    Analysis.of(STANDARD)
    differences_table()
    seconds = perf_counter() - start
    print(f"every exact table of the report: {seconds:.1f} s (target: under {TARGET_SECONDS})")

    rounds = [
        (deals_a_cpu_second(plain_loop, 30_000), deals_a_cpu_second(sampler, 5_000_000))
        for _ in range(ROUNDS)
    ]
    plain, sampled = map(statistics.median, zip(*rounds, strict=True))
    print(f"deals a second on one core: plain loop {plain:,.0f}, the lab {sampled:,.0f}")
    print(f"{sampled / plain:.0f} times as many (target: at least {TARGET_RATIO})")
    return 0 if seconds < TARGET_SECONDS and sampled / plain >= TARGET_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())

"""Times the helper and exposure over the positions of whole games.

Run it with `python -m benchmarks.engine`.
"""

import statistics
import sys
from random import Random
from time import perf_counter_ns

from benchmarks.games import play_out, random_start

GAMES = 1000
TARGET_MICROSECONDS = 100


def main() -> int:
    rng = Random(0)
    microseconds = []
    for duel in [duel for _ in range(GAMES) for _, duel in play_out(random_start(rng), rng)]:
        for seat in (0, 1):
            start = perf_counter_ns()
            duel.view(seat)
            microseconds.append((perf_counter_ns() - start) / 1000)
    median = statistics.median(microseconds)
    p99 = statistics.quantiles(microseconds, n=100)[-1]
    print(f"{len(microseconds):,} views from {GAMES:,} games, helper and exposure included")
    print(f"median {median:.1f} us, p99 {p99:.1f} us (target: median under {TARGET_MICROSECONDS})")
    return 0 if median < TARGET_MICROSECONDS else 1


if __name__ == "__main__":
    sys.exit(main())

"""Times the helper and exposure over the positions of whole games.

Run it with `python -m benchmarks.engine`.
"""

import statistics
import sys
from collections.abc import Iterator
from random import Random
from time import perf_counter_ns

from balance.engine.duel import QUESTIONS, SECRETS, Duel, Guess

GAMES = 1000
GUESS_AT = 8
TARGET_MICROSECONDS = 100


def positions(rng: Random) -> Iterator[Duel]:
    """One game between players who ask what they don't know, and guess when few are left."""
    duel = Duel.between(rng.choice(SECRETS), rng.choice(SECRETS))
    while (seat := duel.turn) is not None:
        view = duel.view(seat)
        assert view.possible is not None
        known = view.known_answers()
        useful = [question for question in QUESTIONS if question not in known]
        if useful and len(view.possible) > GUESS_AT:
            duel = duel.play(seat, rng.choice(useful))
        else:
            duel = duel.play(seat, Guess(rng.choice(list(view.possible))))
        yield duel


def main() -> int:
    rng = Random(0)
    microseconds = []
    for duel in [duel for _ in range(GAMES) for duel in positions(rng)]:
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

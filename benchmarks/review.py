"""Times a duel's review, analysis and page together, and measures the noise behind its marks.

Run it with `python -m benchmarks.review`.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import median, quantiles
from time import process_time

from balance.engine.duel import SECRETS, Ask, Asked, Duel, Guess
from balance.engine.duel.bots import choose, learned
from balance.engine.duel.bots.model import load
from balance.engine.duel.bots.position import Position
from balance.engine.duel.bots.search import Search
from balance.engine.duel.bots.splits import INDEX
from tests.support.reviews import played, review_page, seeded_game

GAMES = 300
TARGET_MS = 150
TARGET_GROWTH = 13


def milliseconds(duel: Duel, bot: str | None = None) -> float:
    start = process_time()
    review_page(duel, 0, (None, bot))
    return 1000 * (process_time() - start)


def against_master(seed: int) -> Duel:
    rng = Random(seed)
    duel = Duel.between(rng.choice(SECRETS), rng.choice(SECRETS), seed % 2)
    while duel.turn is not None:
        duel = duel.play(
            duel.turn, choose(("hard", "master")[duel.turn], duel.view(duel.turn), rng)
        )
    return duel


def long_game(turns: int, repeat: int) -> Duel:
    """It stays as dear as a turn can be. No position recurs, so none is found in a cache."""
    moves = [Guess(secret) for secret in SECRETS[repeat : repeat + turns]]
    duel: Duel = played(SECRETS[-1], SECRETS[-2 - repeat], moves)
    return duel


def disagreements(duel: Duel) -> Iterator[float]:
    """Between Hard's two tables, on the gap from the best question to each one that was asked."""
    for index, move in enumerate(duel.history):
        if isinstance(move, Asked):
            view = replace(duel, history=duel.history[:index], outcome=None).view(move.seat)
            position, asked = Position.seen_in(view), INDEX[Ask(move.mine, move.theirs)]
            one, other = (Search(position, load(t)) for t in (learned.FOR_REVIEW, learned.FOR_PLAY))
            if (best := max(one.useful, key=one.ask)) != asked:
                yield abs(one.ask(best) - one.ask(asked) - other.ask(best) + other.ask(asked))


def main() -> int:
    games = [seeded_game(seed, sloppy=False) for seed in range(GAMES)]
    first, *times = map(milliseconds, games)
    p95 = quantiles(times, n=20)[-1]
    print(f"{GAMES} games between bots, of {median(game.turns for game in games):.0f} turns")
    print(f"median {median(times):.0f} ms, p95 {p95:.0f} ms (target: under {TARGET_MS})")
    print(f"the first, which compiles the templates: {first:.0f} ms")
    read = [milliseconds(against_master(seed), "master") for seed in range(GAMES // 5)]
    print(f"against Master: median {median(read):.0f} ms, p95 {quantiles(read, n=20)[-1]:.0f} ms")
    pairs = [[milliseconds(long_game(turns, repeat)) for turns in (20, 200)] for repeat in range(5)]
    growth = median(long / short for short, long in pairs)
    print(f"200 turns: {median(long for _, long in pairs):.0f} ms", end=", ")
    print(f"{growth:.1f} times the cost of 20 (target: at most {TARGET_GROWTH})")
    noise = [each for game in games for each in disagreements(game)]
    cuts = quantiles(noise, n=20)
    print(f"noise in {len(noise):,} gaps: p75 {cuts[14]:.3f}, p95 {cuts[18]:.3f}")
    return 0 if p95 < TARGET_MS and growth <= TARGET_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())

"""Times the slowest round to pair in whole nights of every format.

Run it with `python -m benchmarks.pairing`.
"""

import sys
from collections.abc import Iterator
from importlib import import_module
from random import Random
from time import perf_counter, process_time
from typing import NamedTuple

from balance.server.club.rules.formats import FormatChoice, FormatName, format_of
from balance.server.club.rules.night import MOST_PLAYERS, Night
from balance.server.club.rules.results import Result

SIZES = 23, 200, MOST_PLAYERS
ROUNDS: dict[FormatName, int] = {"swiss": 9, "round_robin": MOST_PLAYERS, "knockout": 0}
TARGET_SECONDS = 2
RESULTS = {Result.FIRST: 45, Result.SECOND: 40, Result.DRAW: 13, Result.FIRST_BY_FORFEIT: 2}


class Timing(NamedTuple):
    cpu: float
    wall: float
    field_cpu: float


def play_night(name: FormatName, players: int, rng: Random) -> Iterator[Timing]:
    """A no-show misses one round, which makes odd fields and breaks a round robin's schedule."""
    format_ = format_of(FormatChoice(name))
    night = Night(1, "BENCH", 0, ROUNDS[name], options={}, wait_seconds=60, format=format_)
    for member in range(1, players + 1):
        night.check_in(member)
    night.begin()
    while night.status == "running":
        start = process_time()
        field = format_.field(night)
        cpu, wall = process_time(), perf_counter()
        pairs = format_.pair(field)
        yield Timing(process_time() - cpu, perf_counter() - wall, cpu - start)
        night.propose(pairs, basis="")
        night.start_round(night.round + 1, ["ROOM"] * len(pairs))
        for member in night.entries:
            night.check_in(member)
        for board in night.unfinished:
            [result] = rng.choices(list(RESULTS), list(RESULTS.values()))
            night.record(board, result, played=result.rated)


def main() -> int:
    import_module("networkx")  # A worker pays for this once, and not in each round.
    slowest = 0.0
    for format_ in ROUNDS:
        for players in SIZES:
            timings = list(play_night(format_, players, Random(0)))
            cpu, wall, field_cpu = map(max, zip(*timings, strict=True))
            slowest = max(slowest, cpu)
            print(
                f"{format_:11} {players:3} players, slowest of {len(timings):3} rounds: "
                f"{cpu:.3f} s CPU, {wall:.3f} s wall; reading the field {field_cpu * 1000:.1f} ms"
            )
    print(f"slowest {slowest:.2f} s CPU (target: under {TARGET_SECONDS})")
    return 0 if slowest < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())

"""Measures the server over real sockets, on loopback, and says which targets it meets.

Run it with `python -m benchmarks.server`. docs/performance.md has the method and the figures.
"""

import argparse
import gc
import os
import shutil
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import httpx
import uvloop

from balance.server.identity.tokens import hash_token, new_token
from balance.server.runtime.network import allow_many_sockets
from balance.server.web.http.context import DEVICE_COOKIE
from benchmarks import archive
from benchmarks.load import (
    NewTable,
    cost_ratio,
    moves_per_cpu_second,
    questions_per_cpu_second,
    steady,
)
from benchmarks.processes import check_out, running
from benchmarks.tables import DuelTable, QuestionTable, RelayTable, scripts

CLIENTS: dict[str, NewTable] = {
    "relay": RelayTable,
    "JSON": DuelTable,
    "HTML": partial(DuelTable, html=True),
    "JSON, questions alone": QuestionTable,
}
TARGETS = {"JSON": 0.5, "HTML": 0.3, "JSON, questions alone": 0.5}
"""As a share of the relay's moves per CPU second."""


class Size(NamedTuple):
    repeats: int = 5
    seconds: float = 4
    busy_rooms: int = 200
    live_rooms: int = 5000
    rate: int = 500
    steady_seconds: float = 40
    stored_games: int = 10_000
    turnover_seconds: float = 240
    paired_moves: int = 51


QUICK = Size(1, 0.6, 4, 20, 100, 0.5, 100, 0.5)

Finding = tuple[str, bool]


def _throughput(kind: str, database: Path, size: Size) -> tuple[float, float]:
    measure = questions_per_cpu_second if "questions" in kind else moves_per_cpu_second
    with running(kind, database) as server:
        load = measure(server, CLIENTS[kind], size.busy_rooms, size.seconds)
        return uvloop.run(load), server.start_seconds


def _spread(values: list[float], style: str) -> str:
    return f"{statistics.median(values):{style}} ({min(values):{style}} to {max(values):{style}})"


def cost(folder: Path, size: Size) -> Iterator[Finding]:
    rates = defaultdict(list)
    for repeat in range(size.repeats):  # Interleaved, so that drift touches all alike.
        for kind in CLIENTS:
            rates[kind].append(_throughput(kind, folder / f"{kind}{repeat}", size)[0])
    for kind, found in rates.items():
        share = statistics.median(found) / statistics.median(rates["relay"])
        text = f"{kind}: {_spread(found, ',.0f')} moves per CPU second"
        if target := TARGETS.get(kind, 0):
            text += f", {share:.2f} x the relay (target {target})"
        yield text, share >= target


def paired(revision: str, folder: Path, size: Size) -> Iterator[Finding]:
    """The working tree against a revision."""
    source = check_out(revision, folder)
    clients = {kind: CLIENTS[kind] for kind in TARGETS}
    clients["HTML in Korean"] = partial(DuelTable, html=True, language="ko")
    for kind, client in clients.items():
        ratios = []
        for repeat in range(size.repeats):
            with (
                running(kind, folder / f"{kind}{repeat}old", source) as old,
                running(kind, folder / f"{kind}{repeat}new") as new,
            ):
                load = client, size.busy_rooms, size.paired_moves
                ratio = cost_ratio(old, new, *load, only_questions="questions" in kind)
                ratios.append(uvloop.run(ratio))
        text = f"{kind}: {_spread(ratios, '.2f')} x the moves per CPU second of {revision}"
        yield text, statistics.median(ratios) >= 1


def crowd(folder: Path, size: Size) -> Iterator[Finding]:
    for kind in ("JSON", "HTML"):
        with running(kind, folder / f"crowd{kind}") as server:
            load = steady(server, CLIENTS[kind], size.live_rooms, size.rate, size.steady_seconds)
            seen = uvloop.run(load)
        yield (
            f"{kind}, {size.live_rooms:,} rooms, {seen.moves_per_second:.0f} moves a second: "
            f"p50 {seen.p50_ms:.1f} ms, p99 {seen.p99_ms:.1f} ms (target 25), "
            f"worst {seen.worst_ms:.0f} ms, "
            f"{seen.megabytes:.0f} MB (target 600), {seen.cpu_share:.0%} of a core",
            seen.p99_ms < 25 and seen.megabytes < 600 and seen.moves_per_second > 0.99 * size.rate,
        )


def turnover(folder: Path, size: Size) -> Iterator[Finding]:
    """Half the crowd, all of whom are replaced during the run."""
    rooms, seconds = size.live_rooms // 2, size.turnover_seconds
    with running("balance", folder / "turnover") as server:
        load = steady(
            server, CLIENTS["HTML"], rooms, size.rate // 2, seconds, None, rooms / seconds
        )
        seen = uvloop.run(load)
    yield (
        f"HTML, {rooms:,} rooms that come and go, {seen.moves_per_second:.0f} moves a second: "
        f"p50 {seen.p50_ms:.1f} ms, p99 {seen.p99_ms:.1f} ms (target 25), "
        f"worst {seen.worst_ms:.0f} ms, {seen.megabytes:.0f} MB, {seen.cpu_share:.0%} of a core",
        seen.p99_ms < 25,
    )


def growth(folder: Path, size: Size) -> Iterator[Finding]:
    counts, token = (size.stored_games, 10 * size.stored_games), new_token()
    for games in counts:
        _throughput("JSON", folder / f"{games}", size)
        archive.fill(folder / f"{games}", games, size.stored_games // 5, hash_token(token))
    with (
        running("balance", folder / f"{counts[1]}") as server,
        httpx.Client(base_url=server.url, cookies={DEVICE_COOKIE: token}, trust_env=False) as http,
    ):
        for path in ("/games", "/"):
            times = (http.get(path).raise_for_status().elapsed.total_seconds() for _ in range(11))
            ms = 1000 * statistics.median(times)
            own = size.stored_games // 5
            yield f"{path} for a browser with {own:,} games: {ms:.0f} ms (target 50)", ms < 50
    runs = defaultdict(list)
    for repeat in range(size.repeats):
        for games in counts:
            copy = shutil.copyfile(folder / f"{games}", folder / f"{games}-{repeat}")
            os.sync()  # Or the server's first commit would pay for writing the copy.
            runs[games].append(_throughput("JSON", copy, size))
            copy.unlink()
    (few_rate, few_start), (rate, start) = (
        map(statistics.median, zip(*runs[games], strict=True)) for games in counts
    )
    compared = f"with {counts[1]:,} stored games against {counts[0]:,}"
    yield f"A move {compared}: {few_rate / rate:.2f} x the cost (target 1.2)", few_rate < 1.2 * rate
    yield (
        f"Start-up {compared}: {start:.2f} s (target 2), {start / few_start:.2f} x (target 1.2)",
        start < min(2, 1.2 * few_start),
    )


def main() -> int:
    measures = {measure.__name__: measure for measure in (cost, crowd, turnover, growth)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=measures)
    parser.add_argument("--against", metavar="REVISION", help="only compare costs with that one's")
    parser.add_argument("--repeats", type=int, help="runs or pairs for each figure")
    parser.add_argument("--quick", action="store_true", help="a tiny run that judges nothing")
    parser.add_argument("--folder", default=".", help="for the databases: a real disk, not tmpfs")
    arguments = parser.parse_args()

    size = QUICK if arguments.quick else Size()
    size = size._replace(repeats=arguments.repeats or size.repeats)
    chosen = [measures[arguments.only]] if arguments.only else [*measures.values()]
    if arguments.against:
        chosen = [partial(paired, arguments.against)]
    allow_many_sockets()
    scripts()
    gc.disable()  # A pause in the clients would be counted against the server.
    missed = False
    with tempfile.TemporaryDirectory(dir=arguments.folder, prefix=".benchmark-") as folder:
        for measure in chosen:
            for text, met in measure(Path(folder).resolve(), size):
                failed = not (met or arguments.quick)
                print(f"{'MISSED ' if failed else ''}{text}", flush=True)
                missed |= failed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

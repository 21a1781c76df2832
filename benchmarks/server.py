"""Measures the server under load, over real sockets on loopback.

Run it with `python -m benchmarks.server`. docs/performance.md has the method.
"""

import argparse
import gc
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import uvloop

from balance.server.runtime.network import allow_many_sockets
from benchmarks.cluster import cluster
from benchmarks.load import FULL, QUICK, Load, NewTable, cost_ratio, moves_per_cpu_second, steady
from benchmarks.processes import check_out, running
from benchmarks.slow import slow
from benchmarks.tables import DuelTable, RelayTable, scripts

CLIENTS: dict[str, NewTable] = {
    "JSON": DuelTable,
    "HTML": partial(DuelTable, html=True),
    "HTML in Korean": partial(DuelTable, html=True, language="ko"),
}


def cost(folder: Path, load: Load) -> Iterator[str]:
    """Moves per CPU second, beside those of a relay that has no rules."""
    rates = defaultdict(list)
    for repeat in range(load.repeats):  # Interleaved, so that drift touches all alike.
        for kind, client in {"relay": RelayTable, **CLIENTS}.items():
            with running(kind, folder / f"{kind}{repeat}") as server:
                rate = moves_per_cpu_second(server, client, load.busy_rooms, load.busy_seconds)
                rates[kind].append(uvloop.run(rate))
    for kind, found in rates.items():
        share = statistics.median(found) / statistics.median(rates["relay"])
        yield f"{kind}: {_spread(found, ',.0f')} moves per CPU second, {share:.2f} x the relay"


def against(revision: str, folder: Path, load: Load) -> Iterator[str]:
    """The working tree's moves per CPU second, beside a revision's."""
    source = check_out(revision, folder)
    for kind, client in CLIENTS.items():
        ratios = []
        for repeat in range(load.repeats):
            with (
                running(kind, folder / f"{kind}{repeat}old", source) as old,
                running(kind, folder / f"{kind}{repeat}new") as new,
            ):
                ratio = cost_ratio(old, new, client, load.busy_rooms, load.paired_moves)
                ratios.append(uvloop.run(ratio))
        yield f"{kind}: {_spread(ratios, '.2f')} x the moves per CPU second of {revision}"


def crowd(folder: Path, load: Load) -> Iterator[str]:
    """How long a move takes to reach the opponent, in a crowd that comes and goes."""
    for kind in ("JSON", "HTML"):
        with running(kind, folder / f"crowd{kind}") as server:
            run = steady(server, CLIENTS[kind], load, arrivals_per_second=load.arrivals_per_second)
            yield f"{kind}, {load.live_rooms:,} rooms: {uvloop.run(run)}"


def _spread(values: list[float], style: str) -> str:
    return f"{statistics.median(values):{style}} ({min(values):{style}} to {max(values):{style}})"


def main() -> None:
    measures = {measure.__name__: measure for measure in (cost, crowd, cluster, slow)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=measures)
    parser.add_argument("--against", metavar="REVISION", help="only compare costs with that one's")
    parser.add_argument("--repeats", type=int, help="runs or pairs for each figure")
    parser.add_argument("--quick", action="store_true", help="a tiny run, to check that it works")
    parser.add_argument("--folder", default=".", help="for the databases: a real disk, not tmpfs")
    arguments = parser.parse_args()

    load = QUICK if arguments.quick else FULL
    load = load._replace(repeats=arguments.repeats or load.repeats)
    chosen = [measures[arguments.only]] if arguments.only else [*measures.values()]
    if arguments.against:
        chosen = [partial(against, arguments.against)]
    allow_many_sockets()
    scripts()
    gc.disable()  # A pause in the clients would be counted against the server.
    with tempfile.TemporaryDirectory(dir=arguments.folder, prefix=".benchmark-") as folder:
        for measure in chosen:
            for line in measure(Path(folder).resolve(), load):
                print(line, flush=True)


if __name__ == "__main__":
    main()

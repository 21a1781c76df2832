"""Measures one and two servers on a PostgreSQL of its own, with SQLite beside them.

Run it with `python -m benchmarks.cluster`. docs/performance.md has the method and the figures.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil
import uvloop
from websockets import ConnectionClosed

from balance.server.runtime.network import allow_many_sockets
from benchmarks.load import steady
from benchmarks.processes import Server, running
from benchmarks.tables import DuelTable, scripts
from tests.support.nginx import free_port, nginx
from tests.support.postgres import running_postgres
from tests.support.remote import RemoteServer

TARGET_MS, TARGET_FAILOVER_SECONDS = 50, 5
FAILOVER_GAMES = 100
PAGES_FIRST_WAIT_SECONDS = 0.25


def _cpu_of_tree(root: psutil.Process) -> float:
    total = root.cpu_times().children_user + root.cpu_times().children_system
    for process in [root, *root.children()]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


async def _load(
    servers: Sequence[Server], database_cpu: Callable[[], float], size: argparse.Namespace
) -> tuple[str, float]:
    def cpu() -> tuple[float, float]:
        return sum(server.cpu_seconds() for server in servers), database_cpu()

    timing = asyncio.Event()
    new = partial(DuelTable, html=size.html, servers=[server.url for server in servers])
    load = asyncio.create_task(steady(servers[0], new, size.rooms, size.rate, size.seconds, timing))
    await timing.wait()
    before = cpu()
    await asyncio.sleep(size.seconds)
    after, seen = cpu(), await load
    moves = seen.moves_per_second * size.seconds
    ours, theirs = ((end - start) / moves * 1000 for start, end in zip(before, after, strict=True))
    return (
        f"{seen.moves_per_second:.0f} moves a second, p50 {seen.p50_ms:.1f} ms, "
        f"p99 {seen.p99_ms:.1f} ms, worst {seen.worst_ms:.0f} ms; "
        f"CPU a move {ours:.2f} ms in servers + {theirs:.2f} ms in PostgreSQL; "
        f"{seen.megabytes:.0f} MB in the first server",
        seen.p99_ms,
    )


def _failover(url: str, folder: Path) -> float:
    """From a kill -9 until every game has had a move that the opponent saw."""
    with running("balance", url) as one, running("balance", url) as two, ExitStack() as stack:
        port, (upstream, other) = free_port(), (int(s.url.rpartition(":")[2]) for s in (one, two))
        stack.enter_context(nginx(folder, port, upstream, others=[other]))
        site = stack.enter_context(RemoteServer(f"http://127.0.0.1:{port}"))
        games = [site.in_play() for _ in range(FAILOVER_GAMES)]

        def reconnected(player: Any) -> Any:
            with suppress(ConnectionClosed):
                return player.sync()
            return site.connect(player.code, player.token)

        def carry_on(game: Sequence[Any]) -> None:
            mover, opponent = map(reconnected, game)
            mover.do("ask", mine="A", theirs="A")
            opponent.until(lambda client: client.view["history"])

        killed = time.perf_counter()
        one.process.kill()
        time.sleep(PAGES_FIRST_WAIT_SECONDS)
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(carry_on, games))
        return time.perf_counter() - killed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=4500)
    parser.add_argument("--rate", type=int, default=300, help="moves a second")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--html", action="store_true", help="as pages get it, and not JSON")
    size = parser.parse_args()

    allow_many_sockets()
    scripts()
    gc.disable()  # A pause in the clients would be counted against the server.
    with (
        running_postgres(fsync=True) as postgres,
        tempfile.TemporaryDirectory(dir=".", prefix=".benchmark-") as folder,
    ):
        with running("balance", Path(folder, "sqlite")) as server:
            print("SQLite:", uvloop.run(_load([server], lambda: 0, size))[0], flush=True)
        for count in (1, 2):
            with ExitStack() as stack:
                url = postgres.new_database()
                servers = [stack.enter_context(running("balance", url)) for _ in range(count)]
                database_cpu = partial(_cpu_of_tree, postgres.process)
                text, p99 = uvloop.run(_load(servers, database_cpu, size))
            print(f"PostgreSQL, {count} server{'s' * (count > 1)}: {text}", flush=True)
        failover = _failover(postgres.new_database(), Path(folder).absolute())
    print(f"{FAILOVER_GAMES} games carried on {failover:.1f} s after a server was killed")
    return int(p99 >= TARGET_MS or failover >= TARGET_FAILOVER_SECONDS)


if __name__ == "__main__":
    sys.exit(main())

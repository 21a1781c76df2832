"""The part of `benchmarks.server` that measures two servers on a PostgreSQL of its own."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

import uvloop
from websockets import ConnectionClosed

from benchmarks.load import Load, steady
from benchmarks.processes import running
from benchmarks.tables import DuelTable
from tests.support.nginx import free_port, nginx
from tests.support.postgres import running_postgres
from tests.support.remote import RemoteServer

PAGES_FIRST_WAIT_SECONDS = 0.25


def cluster(folder: Path, load: Load) -> Iterator[str]:
    """A crowd whose every game has a player on each server, and then the death of a server."""
    with running_postgres(fsync=True) as postgres:
        url = postgres.new_database()
        with running("balance", url) as one, running("balance", url) as two:
            client = partial(DuelTable, html=True, servers=[one.url, two.url])
            seen = uvloop.run(steady(one, client, load))
        yield f"Two servers, {load.live_rooms:,} rooms, with one server's memory and CPU: {seen}"
        seconds = _failover(postgres.new_database(), folder, load.failover_games)
    yield f"{load.failover_games} games carried on {seconds:.1f} s after a server was killed"


def _failover(url: str, folder: Path, game_count: int) -> float:
    """From a kill -9 until every game has had a move that the opponent saw."""
    with running("balance", url) as one, running("balance", url) as two, ExitStack() as stack:
        port, (upstream, other) = free_port(), (int(s.url.rpartition(":")[2]) for s in (one, two))
        stack.enter_context(nginx(folder, port, upstream, others=[other]))
        site = stack.enter_context(RemoteServer(f"http://127.0.0.1:{port}"))
        games = [site.in_play() for _ in range(game_count)]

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

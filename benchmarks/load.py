"""The two kinds of load: as fast as the server goes, and at a steady rate."""

import asyncio
import math
import statistics
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count
from time import perf_counter
from typing import NamedTuple

import httpx

from benchmarks.processes import Server
from benchmarks.tables import Table

OPENED_AT_ONCE = 4
HEARTBEAT_SECONDS = 10
WARM_UP_MOVES = 17
"""About one game."""

NewTable = Callable[[], Table]


class Load(NamedTuple):
    repeats: int = 3
    busy_rooms: int = 200
    """They move as fast as the server answers."""
    busy_seconds: float = 4
    paired_moves: int = 51
    live_rooms: int = 5000
    """They move at a steady rate."""
    moves_per_second: int = 400
    steady_seconds: float = 30
    arrivals_per_second: float = 5
    failover_games: int = 100
    slow_games: int = 100_000
    deadlines: int = 10_000
    deadline_seconds: float = 60


FULL = Load()
QUICK = Load(1, 4, 0.6, 2, 20, 100, 0.5, 10, 2, slow_games=5, deadlines=0)


class Steady(NamedTuple):
    p50_ms: float
    p99_ms: float
    worst_ms: float
    moves_per_second: float
    cpu_share: float
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.moves_per_second:.0f} moves a second, p50 {self.p50_ms:.1f} ms, "
            f"p99 {self.p99_ms:.1f} ms, worst {self.worst_ms:.0f} ms, "
            f"{self.megabytes:.0f} MB, {self.cpu_share:.0%} of a core"
        )


@asynccontextmanager
async def _tables(server: Server, new: NewTable, rooms: int) -> AsyncIterator[list[Table]]:
    tables = [new() for _ in range(rooms)]
    async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
        for start in range(0, rooms, OPENED_AT_ONCE):
            await asyncio.gather(*(t.open(http) for t in tables[start : start + OPENED_AT_ONCE]))
    await asyncio.sleep(0.2)  # For the last pushes about presence.
    yield tables
    for table in tables:
        table.stop_at = 0
    await _drain(tables)
    for table in tables:
        table.close()


async def _drain(tables: Sequence[Table]) -> None:
    async with asyncio.timeout(60):
        while any(table.busy for table in tables):
            if failure := next((table.failure for table in tables if table.failure), None):
                raise SystemExit(f"The server refused a move: {failure.decode()}")
            await asyncio.sleep(0.01)


def _start(tables: Sequence[Table], moves: float) -> None:
    for table in tables:
        table.stop_at = table.moves + moves
        table.move()


async def moves_per_cpu_second(server: Server, new: NewTable, rooms: int, seconds: float) -> float:
    """Each room moves again as soon as both players have the last move."""
    async with _tables(server, new, rooms) as tables:
        _start(tables, math.inf)
        await asyncio.sleep(seconds / 3)
        cpu, moves = server.cpu_seconds(), sum(table.moves for table in tables)
        await asyncio.sleep(seconds)
        return (sum(table.moves for table in tables) - moves) / (server.cpu_seconds() - cpu)


async def cost_ratio(one: Server, other: Server, new: NewTable, rooms: int, moves: int) -> float:
    """The servers take turns at each move, so that a drift in the machine's speed touches both."""
    async with _tables(one, new, rooms) as ones, _tables(other, new, rooms) as others:
        sides, cpu = [(0, one, ones), (1, other, others)], [0.0, 0.0]
        for move in range(-WARM_UP_MOVES, moves):
            sides.reverse()
            for side, server, tables in sides:
                before = server.cpu_seconds()
                _start(tables, 1)
                await _drain(tables)
                if move >= 0:
                    cpu[side] += server.cpu_seconds() - before
    return cpu[0] / cpu[1]


async def _turn_over(
    server: Server, new: NewTable, tables: list[Table], everyone: list[Table], per_second: float
) -> None:
    if not per_second:
        return
    began, fresh_each_time = perf_counter(), httpx.Limits(max_keepalive_connections=0)  # As nginx.
    async with httpx.AsyncClient(
        base_url=server.url, trust_env=False, limits=fresh_each_time
    ) as http:
        for arrived in count():
            await asyncio.sleep(began + arrived / per_second - perf_counter())
            (await http.get("/")).raise_for_status()
            everyone.append(table := new())
            await table.open(http)
            await _drain([leaving := tables[arrived % len(tables)]])
            tables[arrived % len(tables)] = table
            leaving.close()


async def steady(
    server: Server,
    new: NewTable,
    load: Load,
    arrivals_per_second: float = 0,
) -> Steady:
    """Rooms move in rotation, by the clock, while every socket sends a page's heartbeat.

    A pair who arrive open the home page, make a room, and take the place of a pair who leave.
    """
    rooms, rate, seconds = load.live_rooms, load.moves_per_second, load.steady_seconds
    async with _tables(server, new, rooms) as tables:
        # Spread over the stages of a game, from the first lock to the tenth turn.
        for depth in range(14):
            for start in range(0, rooms, 200):
                group = [t for n, t in enumerate(tables[start : start + 200]) if depth < 2 + n % 13]
                for table in group:
                    table.move()
                await _drain(group)
        for table in tables:
            table.latencies.clear()

        everyone = tables.copy()
        turnover = asyncio.create_task(
            _turn_over(server, new, tables, everyone, arrivals_per_second)
        )
        moved = pinged = 0
        cpu, began = server.cpu_seconds(), perf_counter()
        while (elapsed := perf_counter() - began) < seconds:
            while moved < elapsed * rate:
                moved += 1
                if not (table := tables[moved % rooms]).busy:
                    table.move()
            while pinged < elapsed * 2 * rooms / HEARTBEAT_SECONDS:
                pinged += 1
                tables[pinged // 2 % rooms].send(pinged % 2, b'{"type":"ping"}')
            await asyncio.sleep(1 / rate)
        turnover.cancel()
        with suppress(asyncio.CancelledError):
            await turnover
        await _drain(tables)
        latencies = [latency * 1000 for table in everyone for latency in table.latencies]
        return Steady(
            statistics.median(latencies),
            statistics.quantiles(latencies, n=100)[-1],
            max(latencies),
            len(latencies) / seconds,
            (server.cpu_seconds() - cpu) / seconds,
            server.peak_bytes() / 1e6,
        )

"""The two kinds of load: as fast as the server goes, and at a steady rate."""

import asyncio
import statistics
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import cycle
from time import perf_counter
from typing import NamedTuple

import httpx

from benchmarks.processes import Server
from benchmarks.tables import DuelTable, RelayTable, Table

OPENED_AT_ONCE = 4
HEARTBEAT_SECONDS = 10

NewTable = Callable[[], DuelTable | RelayTable]


class Steady(NamedTuple):
    p50_ms: float
    p99_ms: float
    worst_ms: float
    moves_per_second: float
    cpu_share: float
    megabytes: float


@asynccontextmanager
async def _tables(server: Server, new: NewTable, rooms: int) -> AsyncIterator[Sequence[Table]]:
    tables = [new() for _ in range(rooms)]
    async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
        for start in range(0, rooms, OPENED_AT_ONCE):
            await asyncio.gather(*(t.open(http) for t in tables[start : start + OPENED_AT_ONCE]))
    await asyncio.sleep(0.2)  # For the last pushes about presence.
    yield tables
    await _drain(tables)
    for table in tables:
        table.close()


async def _drain(tables: Sequence[Table]) -> None:
    for table in tables:
        table.flat_out = False
    async with asyncio.timeout(60):
        while any(table.busy for table in tables):
            if failure := next((table.failure for table in tables if table.failure), None):
                raise SystemExit(f"The server refused a move: {failure.decode()}")
            await asyncio.sleep(0.01)


async def moves_per_cpu_second(server: Server, new: NewTable, rooms: int, seconds: float) -> float:
    """Each room moves again as soon as both players have the last move."""
    async with _tables(server, new, rooms) as tables:
        for table in tables:
            table.flat_out = True
            table.move()
        await asyncio.sleep(seconds / 3)
        cpu, moves = server.cpu_seconds(), sum(table.moves for table in tables)
        await asyncio.sleep(seconds)
        return (sum(table.moves for table in tables) - moves) / (server.cpu_seconds() - cpu)


async def steady(
    server: Server,
    new: NewTable,
    rooms: int,
    rate: int,
    seconds: float,
    timing: asyncio.Event | None = None,
) -> Steady:
    """Rooms move in rotation, by the clock, while every socket sends a page's heartbeat.

    `timing` is set once the rooms are ready, and the measured seconds begin.
    """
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

        movers = cycle(tables)
        sockets = cycle([(table, seat) for table in tables for seat in (0, 1)])
        moved = pinged = 0
        if timing:
            timing.set()
        cpu, began = server.cpu_seconds(), perf_counter()
        while (elapsed := perf_counter() - began) < seconds:
            while moved < elapsed * rate:
                moved += 1
                if not (table := next(movers)).busy:
                    table.move()
            while pinged < elapsed * 2 * rooms / HEARTBEAT_SECONDS:
                pinged += 1
                table, seat = next(sockets)
                table.send(seat, b'{"type":"ping"}')
            await asyncio.sleep(1 / rate)
        await _drain(tables)
        latencies = [latency * 1000 for table in tables for latency in table.latencies]
        return Steady(
            statistics.median(latencies),
            statistics.quantiles(latencies, n=100)[-1],
            max(latencies),
            len(latencies) / seconds,
            (server.cpu_seconds() - cpu) / seconds,
            server.peak_bytes() / 1e6,
        )

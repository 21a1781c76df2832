"""Times other people's games while a night of 200 phones is paired, started and played.

Run it with `python -m benchmarks.night`.
"""

import asyncio
import gc
import json
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from time import perf_counter

import httpx
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from balance.server.club.commands import sign_in_link
from balance.server.identity.tokens import new_token
from balance.server.web.http.context import DEVICE_COOKIE
from balance.settings import Settings
from benchmarks.load import Steady, steady
from benchmarks.processes import Server, running
from benchmarks.tables import DuelTable, scripts

PLAYERS, ROUNDS = 200, 3
OTHER_ROOMS, OTHER_MOVES_PER_SECOND = 100, 100
ROUND_SECONDS, SECONDS = 10, 45
"""A round's results are spread over the first. A real round takes some sixty times as long."""


def _socket(url: str, device: str) -> connect:
    address = f"ws{url.removeprefix('http')}/socket"
    return connect(address, additional_headers={"Cookie": f"{DEVICE_COOKIE}={device}"}, proxy=None)


async def _wait_for(socket: ClientConnection, text: str) -> str:
    while text not in (frame := str(await socket.recv())):
        pass
    return frame


async def _phone(server: Server, door: str, device: str, number: int) -> None:
    """Follows the standings throughout, which costs the server more than a real phone does."""
    async with _socket(f"{server.url}{door}/phone", device) as feed:
        await feed.send('{"type":"hello"}')
        played = {None}
        async with asyncio.TaskGroup() as games:
            while "You finished" not in (frame := str(await feed.recv())):
                if (go := json.loads(frame)["go"]) not in played:
                    played.add(go)
                    room = f"{server.url}/api/rooms/{go.rpartition('/')[2]}"
                    games.create_task(_play(room, device, number / PLAYERS))


async def _play(room: str, device: str, lateness: float) -> None:
    await asyncio.sleep(lateness)
    async with _socket(room, device) as game:
        await game.send('{"type":"hello"}')
        await game.send('{"type":"act","id":"1","step":0,"action":{"type":"ready"}}')
        if json.loads(await _wait_for(game, '"status":"playing"'))["room"]["you"]:
            await asyncio.sleep(lateness * ROUND_SECONDS)
            await game.send('{"type":"act","id":"2","step":0,"action":{"type":"resign"}}')
        await _wait_for(game, '"status":"over"')


async def measure(server: Server, key: str) -> tuple[Steady, float]:
    """The other games' latency, and the longest wait from a round's end to the next pairings."""
    async with AsyncExitStack() as stack:
        http = httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=30)
        await stack.enter_async_context(http)
        await http.post("/club/sign-in", data={"secret": key})
        await http.post("/club/console/nights", data={"rounds": str(ROUNDS)})
        door = (await http.get("/club/tonight")).headers["location"]
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        for number in range(PLAYERS):
            cookie = {"Cookie": f"{DEVICE_COOKIE}={(device := new_token())}"}
            await http.post(door, data={"name": f"Player {number}"}, headers=cookie)
            tasks.create_task(_phone(server, door, device, number))
        # The club is for members only, so the projector is on the last player's device.
        projector = await stack.enter_async_context(
            _socket(f"{server.url}{door}/projector", device)
        )
        await projector.send('{"type":"hello"}')

        timing, waits = asyncio.Event(), []
        load = steady(server, DuelTable, OTHER_ROOMS, OTHER_MOVES_PER_SECOND, SECONDS, timing)
        others = tasks.create_task(load)
        await timing.wait()
        async with asyncio.timeout(SECONDS):
            await http.post("/club/console/nights/1/pair")
            for round_ in range(1, ROUNDS + 1):
                await http.post(f"/club/console/nights/1/rounds/{round_}/start")
                if round_ < ROUNDS:
                    await _wait_for(projector, "is over")
                    ended = perf_counter()
                    await _wait_for(projector, "is about to start")
                    waits.append(perf_counter() - ended)
            await _wait_for(projector, "Final")
        return await others, max(waits)


def main() -> int:
    scripts()
    gc.disable()  # A pause in the clients would be counted against the server.
    with tempfile.TemporaryDirectory(dir=".", prefix=".benchmark-") as folder:
        database = Path(folder) / "night.sqlite3"
        key = sign_in_link(Settings(database=str(database))).partition("#")[2]
        with running("balance", database) as server:
            others, wait = uvloop.run(measure(server, key))
    print(f"{PLAYERS} players: the next pairings are shown within {wait:.2f} s (target 2)")
    print(
        f"Other games meanwhile: p50 {others.p50_ms:.1f} ms, p99 {others.p99_ms:.0f} ms, "
        f"worst {others.worst_ms:.0f} ms; {others.cpu_share:.0%} of a core"
    )
    return 0 if wait < 2 else 1


if __name__ == "__main__":
    sys.exit(main())

"""Measures a server that has many slow games open, beside one that has none."""

import asyncio
import sqlite3
import statistics
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import httpx
import orjson
import uvloop
from websockets.sync.client import ClientConnection, connect

from balance.engine.game import Json
from benchmarks.history import copy_room
from benchmarks.load import Load, steady
from benchmarks.processes import Server, running
from benchmarks.tables import DuelTable

TURN_MS = 3 * 24 * 3600_000
GRACE_SECONDS = 35
"""No clock runs out in a server's first 30 seconds."""
MOVES_TIMED = 200


def slow(folder: Path, load: Load) -> Iterator[str]:
    """Start-up and idle memory, a move in a room that is only a row, and a wave of deadlines."""
    full, empty = folder / "slow", folder / "no-slow"
    with running("JSON", empty), running("JSON", full) as server:
        code, token = _begin_a_game(server)
    copy_room(full, code, own=min(MOVES_TIMED, load.slow_games), others=load.slow_games)

    starts: dict[Path, list[tuple[float, float]]] = {empty: [], full: []}
    for _ in range(load.repeats):
        for database, found in starts.items():
            with running("JSON", database) as server:
                time.sleep(load.busy_seconds)
                found.append((server.start_seconds, server.process.memory_info().rss / 1e6))
    for name, found in zip(("No", f"{load.slow_games:,}"), starts.values(), strict=True):
        seconds, megabytes = map(statistics.median, zip(*found, strict=True))
        yield f"{name} slow games: it starts in {seconds:.2f} s, and idles at {megabytes:.0f} MB"

    codes = _sql(full, "SELECT code FROM rooms WHERE id <= ?", min(MOVES_TIMED, load.slow_games))
    with running("JSON", full) as server:
        times = [_time_a_move(server, code, token) for (code,) in codes]
    yield f"Connecting and moving in a room that is only a row: {statistics.median(times):.1f} ms"
    if load.deadlines:
        yield _wave_of_deadlines(full, load)


def _begin_a_game(server: Server) -> tuple[str, str]:
    """Plays a slow duel up to its creator's first turn. Returns its code, and their token."""
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        room = {"name": "Ana", "options": {"turn_seconds": TURN_MS // 1000}}
        seats = [http.post("/api/rooms", json=room).json()]
        seats.append(http.post(f"/api/rooms/{seats[0]['code']}/join", json={"name": "Sam"}).json())
    for seat in seats:
        with _socket(server, seat["code"], seat["token"]) as socket:
            state = _act(socket, orjson.loads(socket.recv()), type="ready")
            state = _act(socket, state, type="lock", digits=state["view"]["secret"])
    if state["view"]["turn"] == 1:
        _time_a_move(server, seats[1]["code"], seats[1]["token"])
    return seats[0]["code"], seats[0]["token"]


def _time_a_move(server: Server, code: str, token: str) -> float:
    began = time.perf_counter()
    with _socket(server, code, token) as socket:
        _act(socket, orjson.loads(socket.recv()), type="ask", mine="A", theirs="A")
        return 1000 * (time.perf_counter() - began)


def _wave_of_deadlines(database: Path, load: Load) -> str:
    """Makes some of the games three days older, so that they run out while others are played."""
    wave_at, wave_ms = time.time() + GRACE_SECONDS, round(1000 * load.deadline_seconds)
    chosen = f"BETWEEN {MOVES_TIMED + 1} AND {MOVES_TIMED + load.deadlines}"
    spread = f"{round(1000 * wave_at)} + {{}} * {wave_ms} / {load.deadlines}"
    _sql(database, f"UPDATE rooms SET deadline = {spread.format('id')} WHERE id {chosen}")
    aged = f"json_set(body, '$.at', {spread.format('room_id')} - {TURN_MS})"
    _sql(database, f"UPDATE events SET body = {aged} WHERE room_id {chosen}")
    _sql(database, "DELETE FROM heartbeats")

    async def play_through_it(server: Server) -> str:
        await asyncio.sleep(wave_at - time.time())
        crowd = load._replace(live_rooms=500, steady_seconds=load.deadline_seconds + 5)
        return str(await steady(server, DuelTable, crowd))

    with running("JSON", database) as server:
        live = uvloop.run(play_through_it(server))
    ((done,),) = _sql(database, "SELECT count(*) FROM events WHERE body LIKE '%timed_out%'")
    return f"Live games, while {done:,} of {load.deadlines:,} slow clocks ran out: {live}"


@contextmanager
def _socket(server: Server, code: str, token: str) -> Iterator[ClientConnection]:
    url = f"ws{server.url.removeprefix('http')}/api/rooms/{code}/socket"
    with connect(url, proxy=None) as socket:
        socket.send(orjson.dumps({"type": "hello", "token": token}).decode())
        yield socket


def _act(socket: ClientConnection, state: Json, **action: object) -> Json:
    act = {"type": "act", "id": f"timed {action['type']}", "step": state["step"], "action": action}
    socket.send(orjson.dumps(act).decode())
    while (state := orjson.loads(socket.recv(10))).get("ack") != act["id"]:
        if state["type"] == "error":
            raise SystemExit(f"The server refused a move: {state['message']}")
    return state


def _sql(database: Path, statement: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement, values).fetchall()

"""The yardstick: a FastAPI relay with no rules, which stores each message before it is pushed.

It does the least that a durable two-player server can: SQLite in WAL mode with synchronous=FULL,
group commit on a thread, and a small state to both players. Run as `relay.py PORT DATABASE`.
"""

import asyncio
import json
import sqlite3
import sys
import threading
from collections import defaultdict
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

import uvicorn
from fastapi import FastAPI, WebSocket

MOVES_PER_GAME = 12

Pending = tuple[tuple[str, int, str], asyncio.Future[None]]


@dataclass
class Room:
    seq: int = 0
    history: list[dict[str, Any]] = field(default_factory=list)
    sockets: dict[int, WebSocket] = field(default_factory=dict)


app = FastAPI()
rooms: defaultdict[str, Room] = defaultdict(Room)
waiting: SimpleQueue[Pending] = SimpleQueue()
compact = json.JSONEncoder(separators=(",", ":")).encode


def commit_for_ever(path: str) -> None:
    database = sqlite3.connect(path)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        "CREATE TABLE log (room TEXT, seq INTEGER, body TEXT, UNIQUE (room, seq))"
    )
    while True:
        batch = [waiting.get()]
        batch += [waiting.get() for _ in range(min(waiting.qsize(), 511))]
        with database:
            database.executemany("INSERT INTO log VALUES (?, ?, ?)", [row for row, _ in batch])
        batch[0][1].get_loop().call_soon_threadsafe(wake, batch)


def wake(batch: list[Pending]) -> None:
    for _, stored in batch:
        if not stored.cancelled():
            stored.set_result(None)


@app.websocket("/{name}/{seat}")
async def relay(socket: WebSocket, name: str, seat: int) -> None:
    await socket.accept()
    room = rooms[name]
    room.sockets[seat] = socket
    await socket.send_text(compact({"seq": room.seq}))
    async for text in socket.iter_text():
        move = json.loads(text)["move"]
        stored = asyncio.get_running_loop().create_future()
        waiting.put(((name, room.seq, text), stored))
        await stored
        if room.seq % MOVES_PER_GAME == 0:
            room.history.clear()
        room.seq += 1
        room.history.append({"seat": seat, "move": move})
        for viewer, receiver in room.sockets.items():
            await receiver.send_text(compact({"seq": room.seq, "you": viewer, "log": room.history}))


if __name__ == "__main__":
    threading.Thread(target=commit_for_ever, args=[sys.argv[2]], daemon=True).start()
    uvicorn.run(app, port=int(sys.argv[1]), log_level="warning", ws_per_message_deflate=False)

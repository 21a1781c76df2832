"""Pairs of clients that play over real sockets, on loopback."""

import asyncio
import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count, cycle
from random import Random
from time import perf_counter

import httpx
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from balance.engine.duel import Duel, Lock
from benchmarks.games import play_out, random_start

_STEP = re.compile(rb'"step":(\d+)')
_SCRIPTS = 500


class _Client(WSListener):
    def __init__(self, on_message: Callable[[bytes], None]) -> None:
        self.on_message = on_message

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.on_message(frame.get_payload_as_bytes())


class Table:
    """Two sockets. A move is done once both have been sent the state after it."""

    def __init__(self) -> None:
        self.moves = 0
        self.latencies: list[float] = []
        self.stop_at: float = 0
        """It moves again at once until it has made this many moves."""
        self.failure: bytes | None = None
        self.frames = [b"", b""]
        self._sockets: list[WSTransport] = []
        self._awaited: set[int] = set()
        self._mover = 0
        self._sent_at = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._awaited)

    def move(self) -> None:
        self._mover, message = self.next_message()
        self._awaited = {0, 1}
        self._sent_at = perf_counter()
        self.send(self._mover, message)

    async def open(self, http: httpx.AsyncClient) -> None:
        raise NotImplementedError

    def next_message(self) -> tuple[int, bytes]:
        raise NotImplementedError

    def send(self, seat: int, message: bytes) -> None:
        self._sockets[seat].send(WSMsgType.TEXT, message)

    def close(self) -> None:
        for socket in self._sockets:
            socket.disconnect()

    async def _connect(self, url: str, hello: bytes | None = None) -> None:
        seat, greeted = len(self._sockets), asyncio.Event()

        def on_message(frame: bytes) -> None:
            greeted.set()
            self._receive(seat, frame)

        socket, _ = await ws_connect(lambda: _Client(on_message), url)
        self._sockets.append(socket)
        if hello:
            self.send(seat, hello)
        await greeted.wait()

    def _receive(self, seat: int, frame: bytes) -> None:
        if frame.startswith(b'{"type":"pong"'):
            return
        if frame.startswith(b'{"type":"error"'):
            self.failure = frame
            return
        self.frames[seat] = frame
        if seat not in self._awaited:
            return
        if seat != self._mover:
            self.latencies.append(perf_counter() - self._sent_at)
        self._awaited.remove(seat)
        if not self._awaited:
            self.moves += 1
            if self.moves < self.stop_at:
                self.move()


class RelayTable(Table):
    async def open(self, http: httpx.AsyncClient) -> None:
        for seat in (0, 1):
            await self._connect(f"ws://127.0.0.1:{http.base_url.port}/{id(self)}/{seat}")

    def next_message(self) -> tuple[int, bytes]:
        return self.moves % 2, b'{"move":"%d"}' % (1000 + self.moves % 9000)


class DuelTable(Table):
    """Plays whole duels, one rematch after another: ready, lock, questions and guesses."""

    _numbers = count()

    def __init__(
        self, html: bool = False, servers: Sequence[str] = (), language: str = "en"
    ) -> None:
        """Given two servers, the players are on one each."""
        super().__init__()
        self._html, self._servers, self._language = html, servers, language
        self._number = next(self._numbers)
        self._actions = self._play(Random(self._number))

    async def open(self, http: httpx.AsyncClient) -> None:
        room = {"game": "duel", "name": f"Ana {self._number}", "options": {"setup_seconds": 600}}
        made = (await http.post("/api/rooms", json=room)).raise_for_status().json()
        path = f"/api/rooms/{made['code']}"
        guest = {"name": f"Sam {self._number}"}
        joined = (await http.post(f"{path}/join", json=guest)).raise_for_status().json()
        for seat, url in zip((made, joined), cycle(self._servers or [str(http.base_url)])):
            hello = json.dumps(
                {
                    "type": "hello",
                    "token": seat["token"],
                    "html": self._html,
                    "language": self._language,
                }
            )
            await self._connect(f"ws{url.removeprefix('http')}{path}/socket", hello.encode())

    def next_message(self) -> tuple[int, bytes]:
        seat, action = next(self._actions)
        step = _STEP.search(self.frames[seat])
        assert step
        return seat, b'{"type":"act","id":"%d","step":%s,"action":%s}' % (
            self.moves,
            step[1],
            action,
        )

    def _play(self, rng: Random) -> Iterator[tuple[int, bytes]]:
        while True:
            locks, by_first_player = rng.choice(scripts())
            yield from ((seat, b'{"type":"ready"}') for seat in (0, 1))
            yield from enumerate(locks)
            first = 0 if (b"data-your-turn" if self._html else b'"turn":0') in self.frames[0] else 1
            for turn, action in enumerate(by_first_player[first]):
                yield (first + turn) % 2, action


@cache
def scripts() -> list[tuple[list[bytes], list[list[bytes]]]]:
    """For each game, its two locks, and its moves for either result of the coin."""
    rng = Random(0)
    made = []
    for _ in range(_SCRIPTS):
        zero, one = random_start(rng).secrets
        games = [play_out(Duel.between(zero, one, first), rng) for first in (0, 1)]
        locks = [json.dumps(Lock(secret).to_json()).encode() for secret in (zero, one)]
        made.append((locks, [[json.dumps(m.to_json()).encode() for m, _ in g] for g in games]))
    return made

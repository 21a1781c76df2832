"""kill -9 at random moments under load: nothing acknowledged is lost, doubled or half applied."""

import asyncio
import json
import multiprocessing
import sqlite3
import sys
from contextlib import closing, suppress
from itertools import count, groupby
from random import Random

import pytest
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from balance.engine.duel import QUESTIONS
from balance.server.rooms.replay import replay
from balance.server.serve import serve
from balance.server.store.records import StoredRoom
from balance.settings import Settings
from tests.support.remote import ONE, ZERO
from tests.support.waiting import PATIENCE_SECONDS

KILLS = 100
ROOMS = 8


class Banner:
    """Stands in for stdout, to hand the server's address to the test."""

    def __init__(self, pipe):
        self.pipe = pipe

    def write(self, text):
        if "http://" in text:
            self.pipe.send(text.partition("http://")[2])

    def flush(self):
        pass


def serve_and_report(database, pipe):
    sys.stdout = Banner(pipe)
    serve(Settings(database=str(database), host="127.0.0.1", port=0, rate_limit=False))


class Table:
    """Two players, who resend whatever was not acknowledged and expect to find the rest."""

    def __init__(self, players, rng):
        self.code, self.tokens, self.rng = players[0].code, [p.token for p in players], rng
        self.state = players[0].state
        self.ids = map(str, count())
        self.unanswered = None
        self.acknowledged = []
        self.resent = 0

    def choose(self):
        view, players = self.state["view"], self.state["room"]["players"]
        if view is None or view["phase"] == "over":
            return int(players[0]["ready"]), {"type": "ready"}
        if view["phase"] == "setup":
            seat = view["locked"].index(False)
            return seat, {"type": "lock", "digits": [ZERO, ONE][seat]}
        if self.rng.random() < 0.15:
            return view["turn"], {"type": "guess", "digits": [ONE, ZERO][view["turn"]]}
        return view["turn"], self.rng.choice(QUESTIONS).to_json()

    async def play(self, address, on_ack):
        url = f"ws://{address}/api/rooms/{self.code}/socket"
        with suppress(ConnectionClosed):
            async with connect(url, proxy=None) as zero, connect(url, proxy=None) as one:
                for socket, token in zip((zero, one), self.tokens, strict=True):
                    await socket.send(json.dumps({"type": "hello", "token": token}))
                    seq = json.loads(await socket.recv())["seq"]
                # Each act is at most two events, so only the one in flight may have been added.
                assert 0 <= seq - self.state["seq"] <= 2
                self.resent += self.unanswered is not None
                await on_ack(None)
                while True:
                    await self.move((zero, one))
                    await on_ack(self)

    async def move(self, sockets):
        if self.unanswered is None:
            seat, action = self.choose()
            act = {"type": "act", "id": next(self.ids), "step": self.state["step"]}
            self.unanswered = seat, act | {"action": action}
        seat, act = self.unanswered
        await sockets[seat].send(json.dumps(act))
        while (reply := json.loads(await sockets[seat].recv())).get("ack") != act["id"]:
            assert reply["type"] == "state", reply
        self.state, self.unanswered = reply, None
        self.acknowledged.append([seat, act["id"]])


async def play_until_killed(tables, address, process, rng):
    connected, acks_left = asyncio.Barrier(len(tables)), rng.randrange(1, 80)

    async def on_ack(table):
        nonlocal acks_left
        if table is None:
            await connected.wait()
        elif (acks_left := acks_left - 1) == 0:
            asyncio.get_running_loop().call_later(rng.random() / 200, process.kill)

    async with asyncio.timeout(PATIENCE_SECONDS):
        await asyncio.gather(*(table.play(address, on_ack) for table in tables))


@pytest.mark.slow
def test_a_hundred_kills_lose_and_double_nothing(server):
    rng = Random(0)
    tables = [Table([p.sync() for p in server.lobby()], rng) for _ in range(ROOMS)]
    server.stop()
    # Forked from a process that is ready to serve, or starting would take most of the time.
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__, "tests.support.preloaded"])
    for _ in range(KILLS):
        ours, theirs = processes.Pipe()
        process = processes.Process(target=serve_and_report, args=(server.database, theirs))
        process.start()
        try:
            assert ours.poll(PATIENCE_SECONDS)
            asyncio.run(play_until_killed(tables, ours.recv(), process, rng))
        finally:
            process.kill()
            process.join()

    with closing(sqlite3.connect(server.database)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = database.execute(
            "SELECT code, status, deadline, body FROM rooms JOIN events ON id = room_id "
            "ORDER BY id, seq"
        )
        logs = {key: [row[3] for row in log] for key, log in groupby(rows, lambda row: row[:3])}
    assert len(logs) == ROOMS
    for (code, status, deadline), bodies in logs.items():
        (table,) = [table for table in tables if table.code == code]
        stored = [act for body in bodies if (act := json.loads(body)["act"])]
        in_flight = [[table.unanswered[0], table.unanswered[1]["id"]]]
        assert stored in (table.acknowledged, table.acknowledged + in_flight)
        state, _ = replay(code, StoredRoom(0, bodies, dict.fromkeys([0, 1])))
        assert (state.status, state.deadline) == (status, deadline)
        assert state.games_started > 5
        assert table.resent == KILLS - 1

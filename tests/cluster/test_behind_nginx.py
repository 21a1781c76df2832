"""Real processes behind a round-robin nginx, with players who reconnect and resend as pages do."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count
from threading import Event, Semaphore

import pytest
from websockets import ConnectionClosed, InvalidHandshake

from tests.support.nginx import free_port, nginx
from tests.support.postgres import PASSWORD, sql
from tests.support.process import serving
from tests.support.remote import RemoteServer
from tests.support.waiting import PATIENCE_SECONDS, wait_for

GAMES = 6


@pytest.fixture
def site(postgres, tmp_path):
    """Two servers, started together on an empty database."""
    url, port = postgres.new_database(), free_port()
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        starting = [serving("--database", url, "--no-rate-limit") for _ in range(2)]
        servers = list(pool.map(stack.enter_context, starting))
        one, two = (int(server.url.rpartition(":")[2]) for server in servers)
        stack.enter_context(nginx(tmp_path, port, one, others=[two]))
        site = stack.enter_context(RemoteServer(f"http://127.0.0.1:{port}"))
        site.servers, site.database = servers, url
        yield site
        for server in servers:
            server.kill()
            said = server.banner + server.stdout.read()
            assert (PASSWORD in said, "Traceback" in said) == (False, False), said


class Game:
    """Both players ask, turn about, and each waits to be told of the other's move."""

    def __init__(self, site):
        self.site, self.players = site, list(site.in_play())
        self.acknowledged = []

    def play(self, moved, stop):
        for turn in count():
            act_id = f"turn-{turn}"
            wait_for(partial(self.attempt, turn, act_id))
            self.acknowledged.append(act_id)
            moved.release()
            if stop.is_set() or turn == 198:
                return

    def attempt(self, turn, act_id):
        player = self.players[turn % 2]
        try:
            player.until(lambda client: len(client.view["history"]) >= turn)
            reply = player.attempt("ask", act_id=act_id, mine="A", theirs="A")
        except ConnectionClosed:
            with suppress(ConnectionClosed, InvalidHandshake):
                self.players[turn % 2] = self.site.connect(player.code, player.token)
            return False
        assert reply.get("code") in (None, "unavailable"), reply
        return reply["type"] == "state"


def play_through(site, trouble):
    games, moved, stop = [Game(site) for _ in range(GAMES)], Semaphore(0), Event()

    def after_some_moves():
        while moved.acquire(blocking=False):
            pass
        assert all(moved.acquire(timeout=PATIENCE_SECONDS) for _ in range(10 * GAMES))

    with ThreadPoolExecutor(GAMES) as pool:
        playing = [pool.submit(game.play, moved, stop) for game in games]
        try:
            after_some_moves()
            trouble()
            after_some_moves()
        finally:
            stop.set()
        for each in playing:
            each.result()
    for game in games:
        log = "SELECT body FROM events JOIN rooms ON id = room_id WHERE code = %s ORDER BY seq"
        events = [json.loads(body) for (body,) in sql(site.database, log, game.players[0].code)]
        asks = [event["act"][1] for event in events if event.get("action", {}).get("type") == "ask"]
        assert asks == game.acknowledged
    return games


def test_opponents_land_on_different_servers_and_carry_on_when_one_is_killed(site):
    def kill_one():
        split = "SELECT room_id FROM presence GROUP BY room_id HAVING count(*) = 2"
        assert sql(site.database, split)
        site.servers[0].kill()

    for game in play_through(site, kill_one):
        watcher = site.connect(game.players[0].code)
        for player in game.players:
            player.close()
        watcher.until(lambda client: not any(p["connected"] for p in client.room["players"]))


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_play_goes_on_through_a_restart_of_the_database(site, postgres, mode):
    def restart():
        with postgres.down(mode):
            assert [site.http.get("/healthz").status_code for _ in range(2)] == [503, 503]

    play_through(site, restart)
    assert site.http.get("/healthz").status_code == 200


def test_the_same_move_sent_to_both_servers_counts_once(site):
    first, second = site.in_play()
    first.close()
    tabs = [site.connect(first.code, first.token) for _ in range(2)]
    holding = "SELECT count(*) FROM presence WHERE seats >> %s & 1 = 1"
    wait_for(lambda: sql(site.database, holding, first.room["you"]) == [(2,)])  # One on each.
    ask = {"type": "ask", "mine": "A", "theirs": "A"}
    for tab in tabs:
        tab.send(type="act", id="same", step=first.state["step"], action=ask)
    assert [len(tab.reply_to("same")["view"]["history"]) for tab in tabs] == [1, 1]
    assert len(site.connect(second.code).view["history"]) == 1

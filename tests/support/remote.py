"""Any running server, through its public routes."""

import re
from contextlib import ExitStack

import httpx

from tests.support.client import Client
from tests.support.waiting import PATIENCE_SECONDS

ZERO, ONE = [9, 1, 4, 6], [2, 5, 6, 7]
PLAIN_HTTP = httpx.create_ssl_context(verify=False)  # Loading certificates is slow.


class RemoteServer:
    def __init__(self, url):
        self.url = url
        self._running = ExitStack()
        self.http = self.browser()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._running.close()

    def browser(self):
        """An HTTP client with a cookie jar of its own."""
        client = httpx.Client(
            base_url=self.url,
            follow_redirects=True,
            trust_env=False,
            verify=PLAIN_HTTP,
            timeout=PATIENCE_SECONDS,
        )
        return self._running.enter_context(client)

    def gauge(self, name):
        """From /metrics, which the server must have turned on."""
        return float(re.search(rf"(?m)^balance_{name} (.+)", self.http.get("/metrics").text)[1])

    def create(self, name="Ana", game="duel", **options):
        body = {"game": game, "name": name, "options": options}
        return self.http.post("/api/rooms", json=body).raise_for_status().json()

    def join(self, code, name="Sam"):
        reply = self.http.post(f"/api/rooms/{code}/join", json={"name": name})
        return reply.raise_for_status().json()

    def socket(self, code, **options):
        """A socket that has not said hello."""
        return self.socket_at(f"/api/rooms/{code}/socket", **options)

    def socket_at(self, path, **options):
        client = Client(f"ws{self.url.removeprefix('http')}{path}", **options)
        self._running.callback(client.close)
        return client

    def connect(self, code, token=None, browser=None, html=False, **hello):
        cookies = "; ".join(map("=".join, browser.cookies.items())) if browser else ""
        client = self.socket(code, additional_headers={"Cookie": cookies})
        client.code, client.token = code, token
        return client.hello(token=token, html=html, **hello)

    def lobby(self, **options):
        ana = self.create(**options)
        sam = self.join(ana["code"])
        return [self.connect(ana["code"], seat["token"]) for seat in (ana, sam)]

    def in_setup(self, **options):
        players = self.lobby(**options)
        for player in players:
            player.do("ready")
        return [player.until(lambda client: client.view).sync() for player in players]

    def in_play(self, **options):
        """The player who starts, and the other. Seat 0 holds ZERO and seat 1 holds ONE."""
        players = self.in_setup(**options)
        for player, digits in zip(players, (ZERO, ONE), strict=True):
            player.do("lock", digits=digits)
        for player in players:
            player.until(lambda client: client.view["phase"] == "play").sync()
        first = players[0].view["turn"]
        return players[first], players[1 - first]

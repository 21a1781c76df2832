"""A real uvicorn on a real database, on a thread so that tests can move its clock."""

import asyncio
import logging
import threading
from contextlib import ExitStack

import httpx

from balance.server.network import listen
from balance.server.serve import web_server
from balance.server.store.database import open_database
from balance.server.web.app import create_app
from tests.support.client import Client
from tests.support.clock import ManualClock

ZERO, ONE = [9, 1, 4, 6], [2, 5, 6, 7]
_PLAIN_HTTP = httpx.create_ssl_context(verify=False)  # Loading certificates is slow.


class LiveServer:
    def __init__(self, database, **app_options):
        self.database = database
        self.clock = ManualClock()
        self.port = 0
        self._app_options = app_options
        self._running = ExitStack()

    def start(self):
        engine = self._running.enter_context(open_database(self.database))
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.app = create_app(engine, self.clock, **self._app_options)
        server = web_server(self.app)

        async def run():
            self._loop = asyncio.get_running_loop()
            await server.serve([listener])

        thread = threading.Thread(target=asyncio.run, args=[run()], daemon=True)
        thread.start()
        self._running.callback(thread.join)
        self._running.callback(setattr, server, "should_exit", True)
        self.http = self.browser()
        self.http.get("/healthz").raise_for_status()
        return self

    def stop(self):
        self._running.close()

    def restart(self, down_for=0):
        self.stop()
        self.clock.advance(down_for * 1000)
        self.start()

    def on_loop(self, function):
        async def call():
            return function()

        return asyncio.run_coroutine_threadsafe(call(), self._loop).result(10)

    def advance(self, seconds):
        self.on_loop(lambda: self.clock.advance(round(seconds * 1000)))

    def browser(self):
        """An HTTP client with a cookie jar of its own."""
        client = httpx.Client(
            base_url=self.url, follow_redirects=True, trust_env=False, verify=_PLAIN_HTTP
        )
        return self._running.enter_context(client)

    def create(self, name="Ana", **options):
        body = {"game": "duel", "name": name, "options": options}
        return self.http.post("/api/rooms", json=body).raise_for_status().json()

    def join(self, code, name="Sam"):
        reply = self.http.post(f"/api/rooms/{code}/join", json={"name": name})
        return reply.raise_for_status().json()

    def socket(self, code, **options):
        """A socket that has not said hello."""
        client = Client(f"ws://127.0.0.1:{self.port}/api/rooms/{code}/socket", **options)
        self._running.callback(client.close)
        return client

    def connect(self, code, token=None, browser=None, html=False):
        cookies = "; ".join(map("=".join, browser.cookies.items())) if browser else ""
        client = self.socket(code, additional_headers={"Cookie": cookies})
        client.code, client.token = code, token
        return client.hello(token=token, html=html)

    def lobby(self, **options):
        ana = self.create(**options)
        sam = self.join(ana["code"])
        return [self.connect(ana["code"], seat["token"]) for seat in (ana, sam)]

    def in_setup(self, **options):
        players = self.lobby(**options)
        for player in players:
            player.do("ready")
        return [player.sync() for player in players]

    def in_play(self, **options):
        """The player who starts, and the other. Seat 0 holds ZERO and seat 1 holds ONE."""
        players = self.in_setup(**options)
        for player, digits in zip(players, (ZERO, ONE), strict=True):
            player.do("lock", digits=digits)
        first = players[0].sync().view["turn"]
        return players[first], players[1 - first].sync()


class Faults(logging.Handler):
    """Collects the tracebacks that the server logs."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        if record.exc_info:
            self.seen.append(self.format(record))

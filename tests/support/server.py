"""A real uvicorn on a real database, on a thread so that tests can move its clock."""

import asyncio
import logging
import socket
import threading
from contextlib import ExitStack, contextmanager

from sqlalchemy import text

from balance.server.errors import Unavailable
from balance.server.rooms import registry
from balance.server.runtime.network import listen
from balance.server.runtime.stopping import StopRequest
from balance.server.serve import web_server
from balance.server.store.database import open_database, share_database
from balance.server.store.location import locate
from balance.server.web.app import create_app
from balance.settings import Settings
from tests.support.clock import ManualClock
from tests.support.remote import RemoteServer
from tests.support.shortcuts import shared_routes
from tests.support.waiting import PATIENCE_SECONDS, wait_for


class LiveServer(RemoteServer):
    def __init__(self, database, network_url=None, small_buffers=False, starts_at=None, **settings):
        self._small_buffers = small_buffers
        self.database = database
        self.clock = ManualClock()
        if starts_at:
            self.clock.advance(starts_at - self.clock.now())
        self.port = 0
        # No test may reach the real releases page, or keep a file in the real data folder.
        nowhere = {"cloudflared_release": "http://127.0.0.1:9", "database": str(database)}
        self.settings = Settings(**nowhere | settings)
        self.network_urls = [network_url] if network_url else []
        self._running = ExitStack()

    def start(self, healthy=True):
        engine = self._running.enter_context(open_database(locate(str(self.database))))
        listener = listen(self.settings.host, self.port)
        if self._small_buffers:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.app = create_app(
            engine, self.clock, self.settings, lambda: self.network_urls, self.url
        )
        self.app.routes[:] = shared_routes()
        self.connection_clock = ManualClock()  # Apart, so that a test's long wait drops no client.
        server = web_server(self.app, self.settings, listener, StopRequest(), self.connection_clock)
        self.uvicorn = server
        self.connections = server.server_state.connections

        async def run():
            self._loop = asyncio.get_running_loop()
            await server.serve([listener])

        thread = threading.Thread(target=asyncio.run, args=[run()], daemon=True)
        thread.start()

        def shut_down():
            server.should_exit = True
            thread.join(PATIENCE_SECONDS)
            assert not thread.is_alive()

        self.shut_down = self._running.callback(shut_down)
        self.http = self.browser()
        health = self.http.get("/healthz")
        assert health.is_success or not healthy, health.text
        return self

    def restart(self, down_for=0):
        self.stop()
        self.clock.advance(down_for * 1000)
        self.start()

    def kill(self):
        """Stops it, and leaves the database as it was: nothing of the stop is stored."""
        self.until_quiet()

        async def refuse(_):
            raise Unavailable("It has been killed.")

        store = self.app.state.context.store
        store.write = store.append = refuse
        self.stop()

    def sleep(self, seconds):
        self.on_loop(lambda: self.clock.sleep(round(seconds * 1000)))

    def same_browser(self, old):
        """A restart closes the clients that were open."""
        browser = self.browser()
        browser.cookies = old.cookies
        return browser

    def sql(self, statement, **values):
        """On its database, as another program would."""
        with share_database(locate(str(self.database))) as engine, engine.begin() as connection:
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    def on_loop(self, function):
        async def call():
            return function()

        return self.run(call())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE_SECONDS)

    def until_quiet(self):
        """Waits for what the clock set off, before a test moves it again or expects no change."""
        wait_for(lambda: self.on_loop(lambda: self.clock.is_quiet))

    def let_idle_rooms_go(self):
        """In two steps, since a room is spared while news of a departure is being read into it."""
        for wait_ms in (registry.IDLE_MS, registry.TIDY_EVERY_MS):
            self.advance(wait_ms / 1000)
            self.until_quiet()

    @contextmanager
    def frozen(self):
        """The server answers nothing meanwhile, and then finds all that arrived at once."""
        stopped, thawed = threading.Event(), threading.Event()
        self._loop.call_soon_threadsafe(lambda: (stopped.set(), thawed.wait()))
        try:
            assert stopped.wait(PATIENCE_SECONDS)
            yield
        finally:
            thawed.set()

    def advance(self, seconds):
        self.on_loop(lambda: self.clock.advance(round(seconds * 1000)))

    def keep_connections_waiting(self, seconds):
        self.on_loop(lambda: self.connection_clock.advance(seconds * 1000))


class Faults(logging.Handler):
    """Collects the tracebacks that the server logs."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        if record.exc_info:
            self.seen.append(self.format(record))

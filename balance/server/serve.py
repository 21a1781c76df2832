"""Runs the app on uvicorn, and tells whoever started it where it is."""

import asyncio
import logging
import os
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError
from starlette.applications import Starlette

from balance.server.club.storage.settings import remember_addresses
from balance.server.runtime.clock import Clock, SystemClock
from balance.server.runtime.garbage import collect_garbage
from balance.server.runtime.http_protocol import HttpProtocol
from balance.server.runtime.network import (
    allow_many_sockets,
    is_loopback,
    listen,
    network_urls,
    url_of,
)
from balance.server.runtime.output import queue_output
from balance.server.runtime.stopping import StopRequest, stop_requests
from balance.server.runtime.transport import SocketProtocol, WebServer
from balance.server.sharing.failures import INSTALL_BY_HAND
from balance.server.sharing.tunnel import Status
from balance.server.store.database import open_database
from balance.server.web.http.limits import LARGEST_FRAME_BYTES
from balance.server.web.render.qr import print_qr
from balance.settings import Settings

SHUTDOWN_SECONDS = 1
LAST_THREADS_SECONDS = 5
PING_SECONDS = 20


def serve(settings: Settings, on_listening: Callable[[], None] = lambda: None) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("balance").setLevel(logging.INFO)
    allow_many_sockets()
    with (
        stop_requests() as stop,
        open_database(settings.location) as engine,
        listen(settings.bind_host, settings.port) as listener,
    ):
        host, port = listener.getsockname()[:2]

        def find_urls() -> list[str]:
            # A container's own addresses are of no use outside it, unless --lan says that they are.
            return [] if _in_container() and not settings.lan else network_urls(host, port)

        urls, public_url, local_url = find_urls(), settings.public_url, _local_url(listener)
        _leave_addresses(engine, [] if public_url else urls, public_url or local_url)
        from balance.server.web.app import create_app  # Slow, so a refusal to start comes first.

        app = create_app(engine, SystemClock(), settings, find_urls, local_url, announce_sharing)
        announce(settings, listener, urls)
        queue_output()
        on_listening()
        print("Press Ctrl+C to stop.", flush=True)
        server = web_server(app, settings, listener, stop, SystemClock())
        loop = server.config.get_loop_factory()
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop) as runner:
            runner.run(_run(app, server))


async def _run(app: Starlette, server: WebServer) -> None:
    def rooms_and_sockets() -> int:
        rooms: int = app.state.context.rooms.in_memory() if server.started else 0
        return rooms + len(server.server_state.tasks)  # A socket is held until its task ends.

    collector = asyncio.create_task(collect_garbage(rooms_and_sockets))
    try:
        await server.serve([server.listener])
    finally:
        collector.cancel()
        # Python would wait for a thread that a frozen database holds. All that was acked is stored.
        last_resort = threading.Timer(LAST_THREADS_SECONDS, os._exit, [1])
        last_resort.daemon = True
        last_resort.start()


def web_server(
    app: Starlette, settings: Settings, listener: socket.socket, stop: StopRequest, clock: Clock
) -> WebServer:
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.proxy_networks),
        forwarded_allow_ips=settings.proxy_networks,  # Given, so FORWARDED_ALLOW_IPS is not read.
        http=HttpProtocol,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        ws=SocketProtocol,
        ws_max_size=LARGEST_FRAME_BYTES,
        ws_per_message_deflate=False,  # It costs a third more CPU and doubles a socket's memory.
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,  # Or a stalled download would hold it for ever.
    )
    return WebServer(config, listener, stop, clock)


def _in_container() -> bool:
    return "container" in os.environ  # Our Dockerfile sets it, as Podman does.


def _local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def _leave_addresses(engine: Engine, for_phones: list[str], local: str) -> None:
    with suppress(DBAPIError), engine.begin() as connection:  # A full disk must not stop a start.
        remember_addresses(connection, for_phones, local)


def announce(settings: Settings, listener: socket.socket, urls: list[str]) -> None:
    print(f"Balance is at {_local_url(listener)}")
    print(f"Games are kept in {settings.location}")
    if settings.public_url:
        print(f"Players reach it at {settings.public_url}/")
    elif urls:
        print(f"Other devices on this network: {' or '.join(urls)}")
        print_qr(urls[0])
    elif _in_container() and not settings.lan:
        print("In a container, players reach it at the host's address and published port.")
    elif settings.lan and is_loopback(listener.getsockname()[0]):
        print("No network address is open, so only this computer can connect.")
    elif not settings.share:
        print("Only this computer can connect. Add --lan for your network, or --share for anyone.")


def announce_sharing(before: Status, status: Status) -> None:
    if status.stage == before.stage:
        return
    if status.stage == "up" and status.url:
        if status.is_new_address:
            print("The public address has changed. Send everyone the new one.")
        print(f"Anyone can reach it, through Cloudflare, at this temporary address: {status.url}")
        print_qr(status.url)
    elif status.stage == "reconnecting":
        print("The connection to Cloudflare is lost, and is being tried again.")
    elif status.stage == "needs_download":
        print(f"Sharing needs the program cloudflared. Install it yourself: {INSTALL_BY_HAND}")
        print("Or run `balance start`, and let its page download it.")
    elif status.stage == "failed":
        print(f"It is not public. {status.failure}")
    elif before.url:
        print("That public address no longer works.")

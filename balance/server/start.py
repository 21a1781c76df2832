"""`balance start`: serves unless a server is running, and opens it for its owner.

Only the link signs anyone in. Where a request comes from proves nothing, since a proxy's all come
from this computer.
"""

import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from balance.errors import CannotRun
from balance.server.club.commands import owners_link
from balance.server.runtime.network import listen
from balance.server.serve import serve
from balance.server.store.database import has_a_server
from balance.server.store.sqlite.file import NeedsRestore
from balance.server.store.sqlite.locks import turn_to_open
from balance.settings import Settings

PORTS_TRIED = 20


def start(settings: Settings, *, browser: bool, with_club: bool) -> None:
    """`with_club` founds a club if there is none. With a club, it is the console that opens."""

    def open_page(link: str) -> None:
        if browser:
            webbrowser.open(link)

    def open_offer(link: str) -> None:
        print(f"Choose what to do on this private page: {link}")
        print("Press Ctrl+C to stop.", flush=True)
        _in_background(lambda: open_page(link))

    try:
        _serve_or_join(settings, open_page, with_club)
    except NeedsRestore as problem:
        from balance.server.recovery import offer_restore  # Slow, and seldom needed.

        print(problem.summary)
        with offer_restore(problem, open_offer) as send_page_on:
            _serve_or_join(settings, send_page_on, with_club)


def _serve_or_join(settings: Settings, open_page: Callable[[str], None], with_club: bool) -> None:
    def open_as_owner() -> None:
        link = owners_link(settings, with_club=with_club)
        print(f"This private link opens it as its owner, once: {link}", flush=True)
        open_page(link)

    def on_listening() -> None:
        starting.close()
        print("Keep this window open. Closing it stops Balance, and loses nothing.")
        _in_background(open_as_owner)

    with ExitStack() as starting:
        # A second launcher waits here until the first is listening.
        if isinstance(settings.location, Path):
            starting.enter_context(turn_to_open(settings.location))
        if has_a_server(settings.location):
            starting.close()
            print("Balance is already running.")
            if settings.share:
                print("To share it, tap Invite over the internet there, or stop it first.")
            open_as_owner()
        else:
            serve(_on_a_free_port(settings), on_listening)


def _in_background(work: Callable[[], None]) -> None:
    """Some browsers do not return until they are closed."""
    threading.Thread(target=work, daemon=True).start()


def _on_a_free_port(settings: Settings) -> Settings:
    if "port" not in settings.model_fields_set:
        for port in range(settings.port, settings.port + PORTS_TRIED):
            with suppress(CannotRun), listen(settings.bind_host, port):
                return settings.model_copy(update={"port": port})
    return settings

"""`balance club start`: serves unless a server is running, and opens the console.

Only the link signs anyone in. Where a request comes from proves nothing, since a proxy's all come
from this computer.
"""

import threading
import webbrowser
from contextlib import suppress

from balance.errors import CannotRun
from balance.server.club.commands import console_link
from balance.server.runtime.network import listen
from balance.server.serve import serve
from balance.server.store.database import has_a_server
from balance.settings import Settings

PORTS_TRIED = 20


def start(settings: Settings, *, browser: bool) -> None:
    def open_console() -> None:
        link = console_link(settings)
        print(f"This private link opens the console, once: {link}", flush=True)
        if browser:
            webbrowser.open(link)

    def on_listening() -> None:
        print("Keep this window open. Closing it stops Balance, and loses nothing.")
        threading.Thread(target=open_console, daemon=True).start()  # Some browsers do not return.

    if has_a_server(settings.location):
        print("Balance is already running.")
        open_console()
    else:
        serve(_on_a_free_port(settings), on_listening)


def _on_a_free_port(settings: Settings) -> Settings:
    if "port" not in settings.model_fields_set:
        for port in range(settings.port, settings.port + PORTS_TRIED):
            with suppress(CannotRun), listen(settings.bind_host, port):
                return settings.model_copy(update={"port": port})
    return settings

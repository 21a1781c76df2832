"""The page on which the launcher offers a backup, when the database is lost or damaged.

It has a small server of its own, on this computer alone, and a secret address.
"""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from balance.errors import CannotRun
from balance.server.identity.tokens import new_token
from balance.server.runtime.network import listen, url_of
from balance.server.store.backup import contents_of, restore, set_aside
from balance.server.store.sqlite.backups import last_good_backup
from balance.server.store.sqlite.file import NeedsRestore, open_file, share_file
from balance.server.store.sqlite.locks import turn_to_open
from balance.server.web.render.assets import STATIC_PATH, Assets
from balance.server.web.render.languages import negotiate
from balance.server.web.render.templating import template

ShowLink = Callable[[str], None]

LAST_REPLY_SECONDS = 2

_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
}


@contextmanager
def offer_restore(problem: NeedsRestore, show_link: ShowLink) -> Iterator[ShowLink]:
    """Waits until a choice is made and carried out. What it yields sends that page on to a link."""
    offer, secret = _Offer(problem), new_token()
    routes = [
        Route(f"/{secret}", offer.respond, methods=["GET", "POST"]),
        Mount(STATIC_PATH, Assets()),
    ]
    config = uvicorn.Config(Starlette(routes=routes), log_config=None, lifespan="off")
    server, listener = uvicorn.Server(config), listen("127.0.0.1", 0)
    serving = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    serving.start()
    show_link(f"{url_of(*listener.getsockname())}/{secret}")
    while not offer.settled.wait(timeout=0.5):  # On Windows, Ctrl+C cannot end an endless wait.
        pass
    try:
        yield offer.owners_link.set_result
    finally:
        # Another launcher's server may be the one that runs, and then this process is about to end.
        server.should_exit = True
        serving.join(timeout=LAST_REPLY_SECONDS)


class _Offer:
    def __init__(self, problem: NeedsRestore) -> None:
        self.settled = threading.Event()
        self.owners_link: Future[str] = Future()
        self._problem = problem
        self._backup = last_good_backup(problem.path)

    async def respond(self, request: Request) -> Response:
        if request.method != "POST":
            return self._page(request)
        afresh = (await request.form()).get("choice") == "afresh"
        try:
            await asyncio.to_thread(self._settle, afresh)
        except (CannotRun, OSError) as error:
            return self._page(request, failure=str(error))
        link = await asyncio.shield(asyncio.wrap_future(self.owners_link))
        return RedirectResponse(link, 303, _HEADERS)

    def _settle(self, afresh: bool) -> None:
        """Does nothing if a second tap, or another launcher, has already mended the database."""
        database = self._problem.path
        with turn_to_open(database):
            try:
                with share_file(database):
                    pass
            except NeedsRestore:
                if afresh:
                    set_aside(database)
                    with open_file(database, afresh=True):
                        pass
                elif self._backup:
                    restore(self._backup.path, database)
                else:
                    raise
        self.settled.set()

    def _page(self, request: Request, failure: str = "") -> Response:
        with negotiate(request.headers.get("accept-language", "")).in_use():
            html = template("recovery.html").render(
                static=STATIC_PATH,
                database=str(self._problem.path),
                damaged=self._problem.damaged,
                backup=self._backup,
                contents=self._backup and contents_of(self._backup.path),
                failure=failure,
            )
        return HTMLResponse(html, headers=_HEADERS)

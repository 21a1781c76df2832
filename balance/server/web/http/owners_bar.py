"""The bar on all the owner's pages, which starts and stops sharing and says how it stands."""

import re

from starlette.requests import HTTPConnection

from balance.server.sharing.failures import INSTALL_BY_HAND
from balance.server.web.http.access import is_owner
from balance.server.web.http.context import context_of
from balance.server.web.render.parts import Macros, Part

SHARING = Macros("sharing.html")

_ROOM = re.compile(r"/r/[A-Z0-9]{6}")


def owners_bar(connection: HTTPConnection, page: str) -> Part | None:
    """Makes the bar for the page at that path, or returns None for anyone but the owner."""
    context = context_of(connection)
    if context.tunnel is None or not is_owner(connection):
        return None
    path, view = "/", context.club.cache.view
    if room := _ROOM.match(page):
        path = room[0]
    elif page.startswith("/club") and view and view.night.status != "final":
        path = f"/n/{view.night.code}"
    return SHARING.bar(
        status=context.tunnel.status,
        was_public=context.tunnel.was_lately_public,
        path=path,
        in_console=page == "/club/console",
        install_by_hand=INSTALL_BY_HAND,
    )

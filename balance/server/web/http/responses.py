"""Whole pages, and redirects to them."""

import asyncio
import re
from time import perf_counter
from typing import Any

from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from balance.engine import Refused
from balance.engine.messages import gettext
from balance.server.errors import NotFound
from balance.server.web.http.access import is_organiser, is_owner
from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import keep_device, options_of
from balance.server.web.http.identity import player_of
from balance.server.web.http.owners_bar import owners_bar
from balance.server.web.http.site import Site
from balance.server.web.render.assets import STATIC_PATH
from balance.server.web.render.languages import READERS_LANGUAGE
from balance.server.web.render.parts import render
from balance.server.web.render.templating import render_in_pieces

SLICE_SECONDS = 0.002
"""How long a page is rendered before games get their turn."""
PAUSE_SECONDS = 0.001
"""Unless the event loop really rests, the thread that stores moves seldom gets the GIL."""

_STATUS = {
    "bad_token": 401,
    "not_seated": 403,
    "forbidden": 403,
    "not_found": 404,
    "full": 409,
    "stale": 409,
    "near_match": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}
_NO_NUMBER = {
    "page": gettext("That is not the number of a page. They count from 1."),
    "turn": gettext("That is not the number of a turn. They count from 1."),
    "member": gettext("That is not the number of a member. They count from 1."),
    "night": gettext("That is not the number of a night. They count from 1."),
}


def status_of(refusal: Refused | None) -> int:
    return _STATUS.get(refusal.code, 422) if refusal else 200


def page(
    request: HTTPConnection, file: str, /, refusal: Refused | None = None, **values: Any
) -> Response:
    """Makes the response for a template, with the values that every page needs.

    A form's page is shown again with the `refusal`, so that what was typed is kept.
    """
    context = context_of(request)
    site, cache, player = context.site(request), context.club.cache, player_of(request)
    bar = owners_bar(request, request.scope["path"])
    shared = {
        "refusal": refusal.message if refusal else "",
        "site": site,
        "base": site.base,
        "static": site.base + STATIC_PATH,
        "once": options_of(request).get("once", "first"),
        "player": player,
        "preferences": player.preferences,
        "club_name": cache.header.name,
        "zone": cache.header.time_zone,
        "organising": is_organiser(request),
        "owner": is_owner(request),
        "owners_bar": bar and Markup(render(bar)),
        "push": _push_state(request, site),
        "night_code": cache.night_code_for(player.id),
    }
    return keep_device(request, _Page(file, shared | values, status_of(refusal), context.rendering))


def _push_state(request: HTTPConnection, site: Site) -> str:
    """Says how this device's notifications stand, as far as the server knows."""
    if site.through_tunnel:
        return "temporary"
    if context_of(request).push is None:
        return "not-installed"
    return "on" if player_of(request).is_notified else "available"


class _Page(HTMLResponse):
    """A page that is rendered when it is sent, in slices, so that no game waits for all of it.

    A slice cannot end inside a macro, a `set` block or `super()`, so keep long loops out of those.
    """

    def __init__(self, file: str, values: dict[str, Any], status: int, turn: asyncio.Lock) -> None:
        super().__init__(status_code=status)
        self._file, self._values, self._turn = file, values, turn
        self._language = READERS_LANGUAGE.get()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._language.in_use():
            self.body = await self._render()
        self.headers["content-length"] = str(len(self.body))
        await super().__call__(scope, receive, send)

    async def _render(self) -> bytes:
        pieces, slice_ends = [], perf_counter() + SLICE_SECONDS
        for piece in render_in_pieces(self._file, self._values):
            pieces.append(piece)
            if perf_counter() >= slice_ends:
                async with self._turn:
                    await asyncio.sleep(PAUSE_SECONDS)
                slice_ends = perf_counter() + SLICE_SECONDS
        return "".join(pieces).encode()


def number_in(typed: str, of_what: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,8}", typed):
        raise NotFound(_NO_NUMBER[of_what])
    return int(typed)


def redirect(request: HTTPConnection, path: str) -> Response:
    if request.headers.get("accept") == "application/json":  # A live page, which stays put.
        return Response(status_code=204)
    return RedirectResponse(context_of(request).site(request).base + path, 303)

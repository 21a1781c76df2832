"""Checks that come before any route, and headers that go on every response."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from balance.engine.messages import gettext
from balance.server.errors import Forbidden
from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import renew_cookies
from balance.server.web.http.hosts import is_addressed_to_us
from balance.server.web.http.identity import identify, language_of, player_of
from balance.server.web.http.refusals import largest_body, refuse, refuse_host, too_large
from balance.server.web.http.site import is_for_tunnel
from balance.server.web.render.assets import STATIC_PATH
from balance.server.web.render.languages import READERS_LANGUAGE

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; connect-src 'self'"
)
# All that a policy can name, which leaves out IPv6 addresses.
_PLAIN_HOST = re.compile(r"[a-zA-Z0-9.-]{1,253}(:[0-9]{1,5})?")
_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",  # Pages hold secrets, which Back must not bring up again.
}
_SAME_FOR_ALL = "/static/", "/healthz"
_INDEXED_ROUTES = "start_page", "rules"  # Any other page may name a person.
# A site under /club has pages of its own that start the same way. Only its query tells a member's
# link from that site's /me.
_CLUB_PAGE = re.compile(
    r"/club(\?|/me\?(link|sent)"
    r"|/(console|device|members|nights|projector|seasons|sign-\w+|tonight|\w+\.(csv|xlsx))\b)"
)
_FOREIGN = gettext(
    "That request came from another site. "
    "If you run this server behind a proxy, give it the proxy's address with --public-url."
)


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        public_site, tunnel = context_of(connection).public_site, context_of(connection).tunnel_host
        if public_site:
            _mount_under(public_site.base, scope)
        if not is_addressed_to_us(connection, public_site.host if public_site else tunnel):
            READERS_LANGUAGE.set(language_of(connection))
            refusal = refuse_host(connection)
            refusal.headers.update(_HEADERS)
            return await refusal(scope, receive, send)
        if is_for_tunnel(connection, tunnel):
            _believe_tunnel(connection)
        if scope["type"] == "websocket":
            if _is_foreign(connection):
                return await send({"type": "websocket.close"})  # An HTTP 403, this early.
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("content-security-policy", _policy(connection))
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if is_for_tunnel(connection, tunnel) or not _may_be_indexed(scope):
                    headers["x-robots-tag"] = "noindex"
                if _is_private_page_or_download(headers) and not _is_a_refresh(connection):
                    renew_cookies(connection, headers, is_stored=player_of(connection).is_stored)
            await send(message)

        if not scope["path"].removeprefix(scope["root_path"]).startswith(_SAME_FOR_ALL):
            await identify(connection)
        READERS_LANGUAGE.set(language_of(connection))  # Each request is a task of its own.
        context_of(connection).addresses.note_visit(scope)
        respond = self._app
        if scope["method"] == "HEAD":
            scope = {**scope, "method": "GET"}  # uvicorn keeps its own, and leaves the body out.
        if scope["method"] != "GET" and _is_foreign(connection):
            respond = refuse(connection, Forbidden(_FOREIGN))
        elif scope["path"] == "/metrics" and is_for_tunnel(connection, tunnel):
            respond = Response(status_code=404)
        elif int(connection.headers.get("content-length", 0)) > largest_body(connection):
            respond = refuse(connection, too_large(connection))
        return await respond(scope, receive, send_with_headers)


def _believe_tunnel(connection: HTTPConnection) -> None:
    """Takes the visitor's address from the tunnel, which is on this computer and speaks HTTPS."""
    scope = connection.scope
    if scope["client"] and scope["client"][0] == scope["server"][0]:
        # Cloudflare adds the last one. Any before it are the visitor's own words.
        forwarded = ",".join(connection.headers.getlist("x-forwarded-for"))
        scope["client"] = forwarded.rpartition(",")[2].strip() or scope["client"][0], 0
        scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"


def _may_be_indexed(scope: Scope) -> bool:
    """Tells whether the request was routed to a start page, the rules or a static file."""
    is_static = scope["root_path"].endswith(STATIC_PATH)
    return is_static or getattr(scope.get("route"), "name", None) in _INDEXED_ROUTES


def _is_private_page_or_download(headers: MutableHeaders) -> bool:
    """Tells whether the response is a page or a download that may not be cached.

    Only these renew cookies. A picture or a poll that came late could undo a newer cookie.
    """
    is_page = headers.get("content-type", "").startswith("text/html")
    return headers["cache-control"] == "no-store" and (is_page or "content-disposition" in headers)


def _is_a_refresh(connection: HTTPConnection) -> bool:
    """Tells whether a page is fetching itself again. See static/js/lists.js."""
    return "x-refresh" in connection.headers


def _policy(connection: HTTPConnection) -> str:
    """Builds the Content-Security-Policy header.

    It names the socket's address, which Safari 15 does not count as 'self'.
    """
    hosts = {connection.headers.get("host", "")}
    if site := context_of(connection).public_site:
        hosts.add(site.host)
    plain = sorted(filter(_PLAIN_HOST.fullmatch, hosts))
    return _POLICY + "".join(f" ws://{host} wss://{host}" for host in plain)


def _mount_under(base: str, scope: Scope) -> None:
    """Makes `base` the request's root path, and puts it before a path that lacks it.

    Routes then match whether or not the proxy took the prefix off.
    """
    address = f"{scope['path']}?{scope['query_string'].decode('latin-1')}"
    is_ambiguous = base == "/club" and _CLUB_PAGE.match(address)
    if is_ambiguous or not f"{scope['path']}/".startswith(f"{base}/"):
        scope["path"] = base + scope["path"]
    scope["root_path"] = base


def _is_foreign(connection: HTTPConnection) -> bool:
    """Tells whether the request came from another site's page.

    Browsers name the page behind a socket or a post. Programs name none, and are let in.
    """
    origin = connection.headers.get("origin")
    if origin is None:
        return False
    site = context_of(connection).public_site
    if site and origin == site.origin:
        return False
    scheme, _, host = origin.lower().partition("://")
    if scheme != "https" and context_of(connection).site(connection).secure:
        return True
    return host != connection.headers.get("host", "").lower()

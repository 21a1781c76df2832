"""Checks that come before any route, and headers that go on every response."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from balance.server.errors import Forbidden, TooLarge
from balance.server.web.limits import LARGEST_BODY_BYTES
from balance.server.web.refusals import BODY_TOO_LARGE, refuse

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",  # Pages hold secrets, which Back must not bring up again.
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        if scope["type"] == "websocket":
            if _is_foreign(connection):
                return await send({"type": "websocket.close"})  # An HTTP 403, this early.
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        respond = self._app
        if scope["method"] not in ("GET", "HEAD") and _is_foreign(connection):
            respond = refuse(connection, Forbidden("That request came from another site."))
        elif int(connection.headers.get("content-length", 0)) > LARGEST_BODY_BYTES:
            respond = refuse(connection, TooLarge(BODY_TOO_LARGE))
        return await respond(scope, receive, send_with_headers)


def _is_foreign(connection: HTTPConnection) -> bool:
    """Browsers name the page behind a socket or a post. Programs name none, and are let in."""
    origin = connection.headers.get("origin")
    host = connection.headers.get("host", "").lower()
    return origin is not None and origin.lower().partition("://")[2] != host

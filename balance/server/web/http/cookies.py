"""What a browser remembers: its token, an organiser's key, and what its forms last had."""

from http.cookies import SimpleCookie
from urllib.parse import parse_qsl, urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from balance.server.errors import Forbidden
from balance.server.identity.tokens import hash_token, looks_like_token, new_token
from balance.server.players.devices import Device
from balance.server.web.http.context import DEVICE_COOKIE, context_of
from balance.server.web.http.site import Site

ORGANISER = "balance_organiser"
PREFERENCES = "balance_preferences"
"""Where earlier releases kept a name and settings. It goes once the server has stored them."""
OPTIONS = "balance_options"
_ALL_COOKIES = DEVICE_COOKIE, ORGANISER, PREFERENCES, OPTIONS
LIFETIME_SECONDS = 400 * 24 * 3600  # The most that browsers allow.


def device_of(connection: HTTPConnection) -> Device:
    user_agent = connection.headers.get("user-agent", "")
    preferences = connection.cookies.get(PREFERENCES, "")
    return Device.with_token(_device_token(connection), user_agent, preferences)


def has_token(connection: HTTPConnection) -> bool:
    return looks_like_token(connection.cookies.get(DEVICE_COOKIE, ""))


def keep_device(request: HTTPConnection, response: Response) -> Response:
    """Sets the cookie that holds the device's token.

    Every page sets it, so that a double tap on a form takes one seat.
    """
    return _set(request, response, DEVICE_COOKIE, _device_token(request))


async def check_cookies_work(request: Request) -> None:
    """Refuses a form from a browser that blocks cookies.

    A form with the field `cookie` was on a page that set one. A script's post need not be.
    """
    if "cookie" in await request.form() and DEVICE_COOKIE not in request.cookies:
        raise Forbidden(
            "This browser is blocking cookies, and it takes one to keep your place. "
            "Nothing was changed. Allow cookies for this site, and open its link again."
        )


def options_of(connection: HTTPConnection) -> dict[str, str]:
    """Reads what was last chosen in each form that starts a game."""
    return dict(parse_qsl(connection.cookies.get(OPTIONS, "")))


def keep_options(request: HTTPConnection, response: Response, chosen: dict[str, str]) -> Response:
    return _set(request, response, OPTIONS, urlencode(options_of(request) | chosen))


def link_secret(connection: HTTPConnection, nonce: str) -> str:
    """Derives a private link's secret from the device's token and a nonce.

    Only this browser can work it out again, so a private link's page can have an address.
    """
    return hash_token(f"{_device_token(connection)} {nonce}")[:43]


def organiser_hash(connection: HTTPConnection) -> str:
    return hash_token(organiser_key(connection))


def organiser_key(connection: HTTPConnection) -> str:
    return connection.cookies.get(ORGANISER, "")


def keep_organiser_key(request: HTTPConnection, response: Response, key: str) -> Response:
    return _set(request, response, ORGANISER, key)


def renew_cookies(request: HTTPConnection, headers: MutableHeaders, *, is_stored: bool) -> None:
    """Gives each of our cookies that came with the request its whole lifetime again.

    It leaves alone those that the response sets or clears, and a key that is no organiser's.
    `is_stored` says that the server has this device's preferences.
    """
    context = context_of(request)
    names = {name for name in _ALL_COOKIES if request.cookies.get(name)}
    names -= {cookie.partition("=")[0] for cookie in headers.getlist("set-cookie")}
    if ORGANISER in names and organiser_hash(request) not in context.club.cache.organiser_keys:
        names.remove(ORGANISER)
    if names:
        site = context.site(request)
        for name in names:
            value = "" if name == PREFERENCES and is_stored else request.cookies[name]
            headers.append("set-cookie", _cookie_header(site, name, value))


def _device_token(connection: HTTPConnection) -> str:
    if has_token(connection):
        return connection.cookies[DEVICE_COOKIE]
    issued: str = connection.scope.setdefault("balance.new_device", new_token())
    return issued


def _set(request: HTTPConnection, response: Response, name: str, value: str) -> Response:
    site = context_of(request).site(request)
    response.headers.append("set-cookie", _cookie_header(site, name, value))
    return response


def _cookie_header(site: Site, name: str, value: str) -> str:
    _, quoted = SimpleCookie().value_encode(value)
    lifetime = LIFETIME_SECONDS if value else 0
    flags = f"HttpOnly; Max-Age={lifetime}; Path={site.cookie_path}; SameSite=lax"
    return f"{name}={quoted}; {flags}; Secure" if site.secure else f"{name}={quoted}; {flags}"

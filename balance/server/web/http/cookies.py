"""What a browser remembers: the token that holds its seats, an organiser's key, and preferences."""

from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from balance.server.errors import Forbidden
from balance.server.identity.tokens import hash_token, looks_like_token, new_token
from balance.server.web.http.context import DEVICE_COOKIE, context_of
from balance.server.web.http.site import Site
from balance.server.web.render.languages import LANGUAGES, Language, negotiate

ORGANISER = "balance_organiser"
PREFERENCES = "balance_preferences"
OPTIONS = "balance_options"
_ALL_COOKIES = DEVICE_COOKIE, ORGANISER, PREFERENCES, OPTIONS
LIFETIME_SECONDS = 400 * 24 * 3600  # The most that browsers allow.

CHOICES: dict[str, tuple[str, ...]] = {"theme": ("auto", "light", "dark")}
CHOICES |= dict.fromkeys(("helper", "sound", "reactions"), ("on", "off"))


class Preferences(NamedTuple):
    helper: str = "on"
    sound: str = "on"
    reactions: str = "on"
    theme: str = "auto"
    language: str = "auto"
    name: str = ""

    def with_choices(self, fields: dict[str, str]) -> "Preferences":
        """Returns a copy with those fields applied that name a setting and one of its choices."""
        choices = CHOICES | {"language": ("auto", *LANGUAGES)}
        return self._replace(**{k: v for k, v in fields.items() if v in choices.get(k, ())})


def preferences_of(connection: HTTPConnection) -> Preferences:
    fields = dict(parse_qsl(connection.cookies.get(PREFERENCES, "")))
    return Preferences(name=fields.get("name", "")).with_choices(fields)


def language_of(connection: HTTPConnection) -> Language:
    chosen = LANGUAGES.get(preferences_of(connection).language)
    return chosen or negotiate(connection.headers.get("accept-language", ""))


def keep_preferences(request: HTTPConnection, response: Response, chosen: Preferences) -> Response:
    return _set(request, response, PREFERENCES, urlencode(chosen._asdict()))


def device_hash(connection: HTTPConnection) -> str:
    return hash_token(_device_token(connection))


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


def renew_cookies(request: HTTPConnection, headers: MutableHeaders) -> None:
    """Gives each of our cookies that came with the request its whole lifetime again.

    It leaves alone those that the response sets or clears, and a key that is no organiser's.
    """
    context = context_of(request)
    names = {name for name in _ALL_COOKIES if request.cookies.get(name)}
    names -= {cookie.partition("=")[0] for cookie in headers.getlist("set-cookie")}
    if ORGANISER in names and organiser_hash(request) not in context.club.cache.organiser_keys:
        names.remove(ORGANISER)
    if names:
        site = context.site(request)
        for name in names:
            headers.append("set-cookie", _cookie_header(site, name, request.cookies[name]))


def _device_token(connection: HTTPConnection) -> str:
    token = connection.cookies.get(DEVICE_COOKIE, "")
    if looks_like_token(token):
        return token
    issued: str = connection.scope.setdefault("balance.new_device", new_token())
    return issued


def _set(request: HTTPConnection, response: Response, name: str, value: str) -> Response:
    site = context_of(request).site(request)
    response.headers.append("set-cookie", _cookie_header(site, name, value))
    return response


def _cookie_header(site: Site, name: str, value: str) -> str:
    _, quoted = SimpleCookie().value_encode(value)
    flags = f"HttpOnly; Max-Age={LIFETIME_SECONDS}; Path={site.base or '/'}; SameSite=lax"
    return f"{name}={quoted}; {flags}; Secure" if site.secure else f"{name}={quoted}; {flags}"

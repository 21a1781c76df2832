"""The Jinja environment, and whole pages made with it."""

from datetime import datetime
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response

from balance.server.club.storage.transactions import FORMER_MEMBER
from balance.server.identity.names import MAX_CODE_POINTS
from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import device_hash, organiser_hash, preferences_of
from balance.server.web.render.assets import PACKAGE, SCRIPTS, STATIC_PATH

RULES_PATHS = {"duel": "/rules", "coop": "/coop/rules"}

TEMPLATES = Environment(
    loader=FileSystemLoader(PACKAGE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals.update(longest_name=MAX_CODE_POINTS, scripts=SCRIPTS, former_member=FORMER_MEMBER)


def _local(ms: int) -> datetime:
    return datetime.fromtimestamp(ms / 1000)


def _points(points: float) -> str:
    return f"{points:g}".replace(".5", "½").removeprefix("0") or "0"


TEMPLATES.filters.update(
    day=lambda ms: f"{_local(ms):%d %b %Y}".removeprefix("0"),
    time=lambda ms: f"{_local(ms):%H:%M}",
    points=_points,
)


def page(request: HTTPConnection, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    context = context_of(request)
    base, cache = context.site(request).base, context.club.cache
    game = values.get("game", "duel")  # It chooses the page's look, and where Rules leads.
    shared = {
        "game": game,
        "rules_path": RULES_PATHS[game],
        "base": base,
        "static": base + STATIC_PATH,
        "preferences": preferences_of(request),
        "club_name": cache.header.name,
        "organising": organiser_hash(request) in cache.organiser_keys,
        "night_code": cache.night_code_for(device_hash(request)),
    }
    return HTMLResponse(TEMPLATES.get_template(template).render(shared | values), status)


def redirect(request: HTTPConnection, path: str) -> Response:
    if request.headers.get("accept") == "application/json":  # A live page, which stays put.
        return Response(status_code=204)
    return RedirectResponse(context_of(request).site(request).base + path, 303)
